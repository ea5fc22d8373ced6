/** Kafka Connect. The defaults and the order of overrides are those of `Worker.baseProducerConfigs`. */

import { SETTINGS } from '../../../engine/experiment/settings.ts';
import type { ClientFile, Evidence, ProducerFile } from '../evidence.ts';
import { type Entry, entryOf, lastOf, under } from '../properties.ts';
import { placeOf } from '../report.ts';

const DEFAULTS: ProducerFile['defaults'] = {
  'enable.idempotence': false,
  'max.in.flight.requests.per.connection': 1,
  'delivery.timeout.ms': SETTINGS.producer['delivery.timeout.ms'].max,
};
/** MirrorMaker's `REPLICATION_FACTOR_DEFAULT`, which it uses whatever the brokers' default is. */
const MIRRORED_COPIES = '2';

/** A worker's settings, or a connector's. */
export function readConnect(file: ClientFile, found: Evidence): void {
  found.recognise(file.place);
  if (lastOf(file.entries, 'connector.class')) {
    readConnector(file, found);
    return;
  }
  // A worker has no such setting, though many a sample gives it.
  for (const entry of file.entries) if (entry.name === 'replication.factor') found.report.account(entry);
  const entries = under(file.entries, /^producer\./);
  const exactlyOnce = lastOf(file.entries, 'exactly.once.source.support');
  const forced: Entry[] =
    exactlyOnce && /^enabled$/i.test(exactlyOnce.value)
      ? [{ ...exactlyOnce, name: 'enable.idempotence', value: 'true' }]
      : [];
  const worker: ProducerFile = { ...file, client: 'connect', defaults: DEFAULTS, entries: [...entries, ...forced] };
  found.workers.push(worker);
  found.addProducer(worker);
}

function readConnector(file: ClientFile, found: Evidence): void {
  const isSource = /source|mirror|replicator/i.test(lastOf(file.entries, 'connector.class')?.value ?? '');
  if (!isSource && (lastOf(file.entries, 'topics') ?? lastOf(file.entries, 'topics.regex'))) {
    found.report.note({ code: 'consumer-settings', ...placeOf(file.place) });
    return;
  }
  const entries = under(file.entries, /^producer\.override\./);
  found.connectors.push({ ...file, client: 'connect', defaults: DEFAULTS, entries });
  if (/MirrorSourceConnector$/.test(lastOf(file.entries, 'connector.class')?.value ?? '')) {
    const factor =
      lastOf(file.entries, 'replication.factor') ?? entryOf('replication.factor', MIRRORED_COPIES, file.place);
    found.addTopic({ name: `${file.name}.mirrored`, place: placeOf(factor), factor, entries: [] });
  }
  const creation = under(file.entries, /^topic\.creation\./);
  for (const group of new Set(creation.flatMap(({ name }) => /^([\w-]+)\./.exec(name)?.[1] ?? []))) {
    const own = ['default', group].flatMap((name) => under(creation, new RegExp(`^${name}\\.`)));
    const [partitions, factor] = [lastOf(own, 'partitions'), lastOf(own, 'replication.factor')];
    const settings = own.filter(({ name }) => !/^(partitions|replication\.factor|include|exclude)$/.test(name));
    const place = placeOf(factor ?? file.place);
    found.addTopic({ name: `${file.name}.${group}`, place, partitions, factor, entries: settings });
  }
}

/** Each source connector on each worker. Call it when all files have been read. */
export function addConnectors(found: Evidence): void {
  for (const connector of found.connectors) {
    for (const worker of found.workers.length > 0 ? found.workers : [undefined]) {
      found.addProducer({ ...connector, entries: [...(worker?.entries ?? []), ...connector.entries] });
    }
  }
}
