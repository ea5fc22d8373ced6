import { randomBytes } from 'node:crypto';
import {
  type Experiment,
  nodeIdsOf,
  OFFSETS_TOPIC,
  type Step,
  stepsAndActions,
  TRANSACTIONS_TOPIC,
} from '@offset-zero/sim';
import type { Destination, Network } from './network.ts';
import { KafkaNode } from './node.ts';
import { LOOPBACK, type PortBlock } from './ports.ts';
import type { Supply } from './spares.ts';

export interface Cluster {
  /** No fault touches it. It is the controller, and holds the groups' offsets, unless the experiment places them. */
  hub: KafkaNode;
  brokers: Map<number, KafkaNode>;
  /** The brokers again, and the nodes that are only controllers. */
  nodes: Map<number, KafkaNode>;
}

export interface Site {
  scratch: string;
  ports: PortBlock;
  network: Network;
  options: Supply;
  onFailure(error: Error): void;
}

/** Two listeners and their proxies on each broker and the hub, and each controller's with its proxy. */
export const portsNeeded = ({ brokers, controllers }: Experiment): number =>
  4 * (brokers.length + 1) + 2 * (controllers?.length ?? 1);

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

interface Ends {
  port: number;
  advertised: number;
}

/** Opens the proxies and writes each node's settings. Nothing is started. */
export async function layOutCluster(experiment: Experiment, site: Site): Promise<Cluster> {
  const { scratch, ports, network, options, onFailure } = site;
  const steps = stepsAndActions(experiment);
  const has = (type: Step['type']): boolean => steps.some((step) => step.type === type);
  const listener = async (proxied: Destination | undefined): Promise<Ends> => {
    const port = ports.take();
    if (proxied === undefined) return { port, advertised: port };
    const advertised = ports.take();
    await network.proxy(advertised, port, proxied);
    return { port, advertised };
  };
  const offsets = experiment.topics.find(({ name }) => name === OFFSETS_TOPIC);
  const hubId = Math.max(...nodeIdsOf(experiment)) + 1;
  network.outsider = hubId;
  const voters = new Map<number, Ends>();
  for (const { id } of experiment.controllers ?? []) voters.set(id, await listener(id));
  if (voters.size === 0) voters.set(hubId, await listener(has('isolate') ? 'controller' : undefined));
  const clusterId = `A${randomBytes(16).toString('base64url').slice(1)}`;
  const features = Object.entries(experiment.features ?? {}).map(([name, level]) => `${name}=${level}`);
  // Under flush.messages, a power cut is emulated from Kafka's record of its flushes, which must then be recent.
  const watchesFlushes = has('power-off') && JSON.stringify(experiment).includes('"flush.messages"');

  const node = async (
    id: number,
    name: string,
    role: 'broker' | 'controller',
    rack?: string | null,
  ): Promise<KafkaNode> => {
    const controller = voters.get(id);
    const silences = has('crash') && (id === hubId || offsets !== undefined);
    const own =
      role === 'broker'
        ? {
            CLIENTS: await listener(silences || (id !== hubId && has('drop-response')) ? 'clients' : undefined),
            PEERS: await listener(has('cut') || has('slow') || has('isolate') ? id : undefined),
          }
        : undefined;
    const listeners = Object.entries({ ...own, ...(controller && { CONTROLLER: controller }) });
    const addresses = (side: 'port' | 'advertised'): string =>
      listeners.map(([label, ends]) => `${label}://${LOOPBACK}:${ends[side]}`).join(',');
    const settings = {
      ...SMALL_NODE,
      'offsets.topic.num.partitions': offsets?.replicas.length ?? 1,
      'transaction.state.log.num.partitions':
        experiment.topics.find(({ name }) => name === TRANSACTIONS_TOPIC)?.replicas.length ?? 1,
      ...(watchesFlushes && { 'log.flush.offset.checkpoint.interval.ms': 200 }),
      ...experiment.config,
      'process.roles': role === 'broker' && controller ? 'broker,controller' : role,
      ...(rack && { 'broker.rack': rack }),
      'node.id': id,
      listeners: addresses('port'),
      'advertised.listeners': addresses('advertised'),
      'listener.security.protocol.map': 'CLIENTS:PLAINTEXT,PEERS:PLAINTEXT,CONTROLLER:PLAINTEXT',
      'inter.broker.listener.name': 'PEERS',
      'controller.listener.names': 'CONTROLLER',
      'controller.quorum.voters': [...voters]
        .map(([voter, { advertised }]) => `${voter}@${LOOPBACK}:${advertised}`)
        .join(','),
    };
    return new KafkaNode(
      { id, name, clusterId, features, clientPort: own?.CLIENTS.port ?? 0, controllerPort: controller?.port, settings },
      scratch,
      options,
      onFailure,
    );
  };

  const hub = await node(hubId, experiment.controllers ? 'hub' : 'controller', 'broker');
  const brokers = new Map<number, KafkaNode>();
  for (const { id, rack } of experiment.brokers) brokers.set(id, await node(id, `broker-${id}`, 'broker', rack));
  const nodes = new Map(brokers);
  for (const { id } of experiment.controllers ?? []) {
    if (!nodes.has(id)) nodes.set(id, await node(id, `controller-${id}`, 'controller'));
  }
  return { hub, brokers, nodes };
}
