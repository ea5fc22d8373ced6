import { ACTIVE_CONTROLLER, type Experiment, stepsAndActions } from '@offset-zero/sim';
import { Admin } from './admin.ts';
import type { Agent } from './agent.ts';
import type { Clock } from './clock.ts';
import type { Cluster } from './cluster.ts';
import { Consumer } from './consumer.ts';
import type { Network } from './network.ts';
import { PageCache } from './page-cache.ts';
import { LOOPBACK } from './ports.ts';
import { Producers } from './producers.ts';

/** Everything that one run's steps act on. */
export interface Rig extends Cluster {
  experiment: Experiment;
  clock: Clock;
  network: Network;
  agent: Agent;
  bootstrap: string;
  admin: Admin;
  producers: Producers;
  consumers: Map<string, Consumer>;
  /** For the brokers that will lose power. */
  pageCaches: Map<number, PageCache>;
}

export function assembleRig(
  experiment: Experiment,
  cluster: Cluster,
  network: Network,
  agent: Agent,
  clock: Clock,
): Rig {
  const bootstrap = `${LOOPBACK}:${cluster.hub.plan.clientPort}`;
  const losingPower = stepsAndActions(experiment).flatMap((step) => (step.type === 'power-off' ? step.brokers : []));
  const watched = [...cluster.brokers].filter(
    ([id]) => losingPower.includes(id) || losingPower.includes(ACTIVE_CONTROLLER),
  );
  const isSlow = (name: string): boolean =>
    stepsAndActions(experiment).some((step) => step.type === 'consume' && step.by === name && step.everyMs > 0);
  return {
    ...cluster,
    ...{ experiment, clock, network, agent, bootstrap },
    admin: new Admin(agent, cluster.hub.plan.clientPort),
    producers: new Producers(agent, clock, bootstrap),
    consumers: new Map(
      experiment.consumers.map((spec) => [spec.name, new Consumer(spec, agent, clock, bootstrap, isSlow(spec.name))]),
    ),
    pageCaches: new Map(watched.map(([id, { folder }]) => [id, new PageCache(folder)])),
  };
}

/** Reading an experiment checks every name in it, so a miss here is a bug. */
export function named<Key, Item>(items: Map<Key, Item>, key: Key): Item {
  const item = items.get(key);
  if (item === undefined) throw new Error(`The run has no ${String(key)}`);
  return item;
}
