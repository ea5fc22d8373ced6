import { randomBytes } from 'node:crypto';
import { type Experiment, OFFSETS_TOPIC, type SettingValue, type Step } from '@offset-zero/sim';
import { stepsAndActions } from '../steps.ts';
import type { Destination, Network } from './network.ts';
import { KafkaNode } from './node.ts';
import { LOOPBACK, type PortBlock } from './ports.ts';
import type { Supply } from './spares.ts';

export interface Cluster {
  /** The controller, and a broker that holds the groups' offsets unless the experiment places them. No fault touches it. */
  hub: KafkaNode;
  brokers: Map<number, KafkaNode>;
}

export interface Site {
  scratch: string;
  ports: PortBlock;
  network: Network;
  options: Supply;
  onFailure(error: Error): void;
}

/** Two listeners and their proxies on each broker and the hub, and the controller's with its proxy. */
export const portsNeeded = ({ brokers }: Experiment): number => 4 * (brokers.length + 1) + 2;

/** These make a node small, or spare a wait at its start. None changes what becomes of a record. */
const SMALL_NODE = {
  'num.network.threads': 1,
  'num.io.threads': 2,
  'background.threads': 2,
  'group.coordinator.threads': 1,
  'log.cleaner.dedupe.buffer.size': 2 ** 21,
  'log.initial.task.delay.ms': 1000,
  'metadata.max.idle.interval.ms': 0,
  'auto.create.topics.enable': false,
  'offsets.topic.replication.factor': 1,
  'group.initial.rebalance.delay.ms': 0,
};

/** Opens the proxies and writes each node's settings. Nothing is started. */
export async function layOutCluster(experiment: Experiment, site: Site): Promise<Cluster> {
  const { scratch, ports, network, options, onFailure } = site;
  const steps = stepsAndActions(experiment);
  const has = (type: Step['type']): boolean => steps.some((step) => step.type === type);
  const listener = async (proxied: Destination | undefined): Promise<{ port: number; advertised: number }> => {
    const port = ports.take();
    if (proxied === undefined) return { port, advertised: port };
    const advertised = ports.take();
    await network.proxy(advertised, port, proxied);
    return { port, advertised };
  };
  const offsets = experiment.topics.find(({ name }) => name === OFFSETS_TOPIC);
  const hubId = Math.max(...experiment.brokers.map(({ id }) => id)) + 1;
  const controller = await listener(has('isolate') ? 'controller' : undefined);
  const clusterId = `A${randomBytes(16).toString('base64url').slice(1)}`;
  const features = Object.entries(experiment.features ?? {}).map(([name, level]) => `${name}=${level}`);
  // Under flush.messages, a power cut is emulated from Kafka's record of its flushes, which must then be recent.
  const watchesFlushes = has('power-off') && JSON.stringify(experiment).includes('"flush.messages"');

  const node = async (id: number, name: string, own: Record<string, SettingValue>): Promise<KafkaNode> => {
    const silences = has('crash') && (id === hubId || offsets !== undefined);
    const clients = await listener(silences || (id !== hubId && has('drop-response')) ? 'clients' : undefined);
    const peers = await listener(has('cut') || has('slow') || has('isolate') ? id : undefined);
    const listeners = Object.entries({
      CLIENTS: clients,
      PEERS: peers,
      ...(id === hubId && { CONTROLLER: controller }),
    });
    const addresses = (side: 'port' | 'advertised'): string =>
      listeners.map(([label, ends]) => `${label}://${LOOPBACK}:${ends[side]}`).join(',');
    const settings = {
      ...SMALL_NODE,
      'offsets.topic.num.partitions': offsets?.replicas.length ?? 1,
      ...(watchesFlushes && { 'log.flush.offset.checkpoint.interval.ms': 200 }),
      ...experiment.config,
      ...own,
      'node.id': id,
      listeners: addresses('port'),
      'advertised.listeners': addresses('advertised'),
      'listener.security.protocol.map': 'CLIENTS:PLAINTEXT,PEERS:PLAINTEXT,CONTROLLER:PLAINTEXT',
      'inter.broker.listener.name': 'PEERS',
      'controller.listener.names': 'CONTROLLER',
      'controller.quorum.voters': `${hubId}@${LOOPBACK}:${controller.advertised}`,
    };
    return new KafkaNode(
      { id, name, clusterId, features, clientPort: clients.port, settings },
      scratch,
      options,
      onFailure,
    );
  };

  const hub = await node(hubId, 'controller', { 'process.roles': 'broker,controller' });
  const brokers = new Map<number, KafkaNode>();
  for (const { id, rack } of experiment.brokers) {
    brokers.set(
      id,
      await node(id, `broker-${id}`, { 'process.roles': 'broker', ...(rack && { 'broker.rack': rack }) }),
    );
  }
  return { hub, brokers };
}
