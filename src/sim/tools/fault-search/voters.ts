import type { BrokerSpec, Experiment } from '../../engine/experiment/types.ts';

/** Where a setup's voters are, beside its brokers. */

type Nodes = Pick<Experiment, 'brokers' | 'controllers'>;

/** A voter that is a broker too has that broker's rack. */
export function votersOf({ brokers, controllers = [] }: Nodes): BrokerSpec[] {
  return controllers.map(({ id, rack }) => ({ id, rack: brokers.find((broker) => broker.id === id)?.rack ?? rack }));
}

/** The brokers, and then the voters that are no brokers. */
export function nodesOf({ brokers, controllers = [] }: Nodes): BrokerSpec[] {
  return [...brokers, ...controllers.filter(({ id }) => !brokers.some((broker) => broker.id === id))];
}

/** The quorum for a run with only some brokers. A voter whose broker is left out stays, in its rack. */
export function controllersBeside(whole: Nodes, kept: readonly BrokerSpec[]): Pick<Experiment, 'controllers'> {
  if (!whole.controllers) return {};
  const isKept = (id: number): boolean => kept.some((broker) => broker.id === id && broker.rack !== null);
  return { controllers: votersOf(whole).map(({ id, rack }) => ({ id, rack: isKept(id) ? null : rack })) };
}

export function withoutVoters({ controllers: _, ...setup }: Experiment): Experiment {
  return setup;
}

/**
 * Ranks partitions by how much of the quorum fails with them: the most voters that share a rack or a node with one
 * replica, then with the leader, then the replicas that vote. It only chooses where to strike; runs decide what follows.
 */
export function exposureIn(nodes: Nodes): (replicas: readonly number[]) => number {
  const voters = votersOf(nodes);
  const beside = new Map(
    nodes.brokers.map(({ id, rack }) => [
      id,
      voters.filter((voter) => voter.id === id || (rack !== null && voter.rack === rack)).length,
    ]),
  );
  const base = voters.length + 1;
  return (replicas) => {
    const counts = replicas.map((id) => beside.get(id) ?? 0);
    const voting = voters.filter(({ id }) => replicas.includes(id)).length;
    return (Math.max(...counts) * base + (counts[0] ?? 0)) * base + voting;
  };
}
