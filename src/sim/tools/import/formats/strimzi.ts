import type { Evidence } from '../evidence.ts';
import { type Entry, entryOf } from '../properties.ts';
import { placeOf } from '../report.ts';
import { at, entryAt, flatten, itemsOf, partsOf, type Tree, textAt } from '../tree.ts';
import { readConnect } from './connect.ts';
import { versionOf } from './container.ts';

const KINDS = /^Kafka(Topic|User|Connect(or)?|MirrorMaker2?|Bridge|Rebalance)?$/;

export function isStrimzi(resource: Tree): boolean {
  const version = textAt(resource, 'apiVersion');
  return version === undefined
    ? /^Kafka/.test(textAt(resource, 'kind') ?? '')
    : version.startsWith('kafka.strimzi.io/');
}

const nameOf = (resource: Tree): string => textAt(resource, 'metadata', 'name') ?? '';
const hasRole = (pool: Tree, role: string): boolean =>
  itemsOf(at(pool, 'spec', 'roles')).some(({ text }) => text === role);
const countOf = (spec: Tree | undefined): number | undefined =>
  at(spec, 'replicas') ? Number(textAt(spec, 'replicas')) : undefined;

export function readStrimzi(resources: readonly Tree[], found: Evidence): void {
  const of = (kind: string): Tree[] => resources.filter((resource) => textAt(resource, 'kind') === kind);
  const isKnown = (resource: Tree): boolean =>
    textAt(resource, 'kind') === 'KafkaNodePool'
      ? hasRole(resource, 'broker') || hasRole(resource, 'controller')
      : KINDS.test(textAt(resource, 'kind') ?? '');
  for (const resource of resources)
    if (!isKnown(resource)) found.report.refuse({ code: 'unrecognised', ...placeOf(resource) });
  const [kafka, second] = of('Kafka');
  const other = [...of('KafkaNodePool'), ...of('KafkaTopic')].find((resource) => {
    const cluster = textAt(resource, 'metadata', 'labels', 'strimzi.io/cluster');
    return kafka && cluster !== undefined && cluster !== nameOf(kafka);
  });
  if (second ?? other) found.report.refuse({ code: 'two-clusters', ...placeOf((second ?? other) as Tree) });
  readNodes(kafka, of('KafkaNodePool'), found);

  for (const topic of of('KafkaTopic')) {
    const spec = at(topic, 'spec');
    found.addTopic({
      name: textAt(spec, 'topicName') ?? nameOf(topic),
      place: placeOf(topic),
      partitions: entryAt(spec, 'partitions'),
      factor: entryAt(spec, 'replicas'),
      entries: flatten(at(spec, 'config')),
      isEnforced: true,
    });
  }
  for (const resource of [...of('KafkaBridge'), ...of('KafkaMirrorMaker')]) {
    const entries = flatten(at(resource, 'spec', 'producer', 'config'));
    found.addProducer({ name: nameOf(resource), place: placeOf(resource), client: 'java', entries });
  }
  for (const resource of [...of('KafkaConnect'), ...of('KafkaConnector'), ...of('KafkaMirrorMaker2')]) {
    const type = entryAt(at(resource, 'spec'), 'class');
    const entries = [
      ...flatten(at(resource, 'spec', 'config')),
      ...(type ? [{ ...type, name: 'connector.class' }] : []),
    ];
    readConnect({ name: nameOf(resource), place: placeOf(resource), entries }, found);
    for (const mirror of itemsOf(at(resource, 'spec', 'mirrors'))) {
      const source = at(mirror, 'sourceConnector');
      if (!source) continue;
      const own = [...flatten(at(source, 'config')), entryOf('connector.class', 'MirrorSourceConnector', source)];
      readConnect({ name: nameOf(resource), place: placeOf(source), entries: own }, found);
    }
  }
}

function readNodes(kafka: Tree | undefined, pools: readonly Tree[], found: Evidence): void {
  const spec = at(kafka, 'spec', 'kafka');
  const shared = flatten(at(spec, 'config'));
  const zooKeeper = at(kafka, 'spec', 'zookeeper');
  if (zooKeeper) shared.push(entryOf('zookeeper.connect', 'given', zooKeeper));
  const version = versionOf(textAt(spec, 'version'));
  const brokers = pools.filter((pool) => hasRole(pool, 'broker'));
  // A pool's storage replaces the cluster's.
  const ephemeral = (brokers.length > 0 ? brokers.map((pool) => at(pool, 'spec')) : [spec])
    .flatMap((own) => partsOf(at(own, 'storage')))
    .find((volume) => textAt(volume, 'type') === 'ephemeral');
  if (ephemeral) found.report.note({ code: 'ephemeral-storage', ...placeOf(ephemeral) });
  for (const pool of pools) {
    const isBroker = brokers.includes(pool);
    const roles = entryOf('process.roles', isBroker ? 'broker,controller' : 'controller', pool);
    const own = [...(hasRole(pool, 'controller') ? [roles] : []), ...zoneOf(pool, textAt(spec, 'rack', 'topologyKey'))];
    const node = { place: placeOf(pool), count: countOf(at(pool, 'spec')), version };
    // Controllers have the brokers' settings, so they add only where they are.
    if (isBroker) found.addNode({ ...node, origin: 'file', entries: [...shared, ...own] });
    else found.nodes.push({ ...node, origin: 'identity', entries: own });
  }
  if (kafka && brokers.length === 0) {
    const entries = [...shared, ...zoneOf(spec, textAt(spec, 'rack', 'topologyKey'))];
    found.addNode({ origin: 'file', place: placeOf(kafka), entries, count: countOf(spec), version });
  }
}

/** A broker's rack is the zone that its pod lands in, which is known only where the pods are tied to one. */
function zoneOf(pool: Tree | undefined, topologyKey: string | undefined): Entry[] {
  return partsOf(pool)
    .flatMap((part) => partsOf(at(part, 'nodeAffinity', 'requiredDuringSchedulingIgnoredDuringExecution')))
    .filter(
      (term) =>
        textAt(term, 'operator') === 'In' && textAt(term, 'key') === (topologyKey ?? 'topology.kubernetes.io/zone'),
    )
    .flatMap((term) => itemsOf(at(term, 'values')))
    .flatMap((zone, _, zones) => (zones.length === 1 ? [entryOf('broker.rack', zone.text ?? '', zone)] : []));
}
