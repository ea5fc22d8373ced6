/** What a checker gets: one run, and a view of it at every moment at which something happened. */
export function observe(sim, file) {
  const experiment = sim.readExperiment(file);
  const timeline = new sim.Timeline(experiment, { maxEvents: 200_000 });
  const { facts } = timeline;
  // A producer that keeps knocking on a closed door changes nothing that the checkers look at.
  const knocks = ['request-sent', 'append-refused', 'attempt-failed'];
  const changes = facts.filter((fact) => !knocks.includes(fact.type));
  const moments = [...new Set([...changes.map((fact) => fact.atMs), timeline.endMs])];
  let views: unknown[] | undefined;
  let stepped: unknown;
  return {
    sim,
    experiment,
    timeline,
    facts,
    get views() {
      views ??= moments.map((atMs) => timeline.viewAt(atMs));
      return views;
    },
    /** The same run, with no idle time skipped. */
    get stepped() {
      stepped ??= new sim.Timeline(experiment, { stepIdleTime: true });
      return stepped;
    },
  };
}

/**
 * Below the minimum, a replica that a reassignment drops goes into the ELR (PartitionChangeBuilder.maybePopulateTargetElr).
 * If another one adds it again, it can be elected with an empty log.
 */
export function electsDroppedReplica(facts, { id, basis, partition, leader }) {
  if (basis !== 'elr') return false;
  const entry = facts.findLast(
    (fact) =>
      fact.id < id && fact.type === 'elr-changed' && fact.partition === partition && fact.added.includes(leader),
  );
  return entry?.reason === 'reassigned';
}

/** The last known leader may have lost its log, so Kafka counts its election as unclean too. So may the last of an ISR. */
export function firstUncleanElectionMs(facts, partition) {
  const isUnclean = (fact) =>
    fact.type === 'leader-elected' &&
    fact.partition === partition &&
    (['unclean', 'last-known-leader', 'last-in-isr'].includes(fact.basis) || electsDroppedReplica(facts, fact));
  return facts.find(isUnclean)?.atMs ?? Number.POSITIVE_INFINITY;
}

/** The replica that the controller names as leader, once it has taken up that epoch. */
export function servingLeader({ replicas, leader, leaderEpoch }) {
  return replicas.find((one) => one.broker === leader && one.actsAsLeader && one.epochs.at(-1)?.epoch === leaderEpoch);
}

/** When retention or compaction first removed each record from any replica. */
export function cleanUpTimes(facts) {
  const cleanUps = facts.filter((fact) => fact.type === 'segment-deleted' || fact.type === 'log-compacted');
  return new Map(cleanUps.reverse().flatMap(({ records, atMs }) => records.map((record) => [record, atMs])));
}

export function firstDifference(left, right, path = '') {
  if (left === right) return undefined;
  if (typeof left !== 'object' || typeof right !== 'object' || !left || !right) {
    return `${path} is ${JSON.stringify(left)} and ${JSON.stringify(right)}`;
  }
  for (const key of new Set([...Object.keys(left), ...Object.keys(right)])) {
    const difference = firstDifference(left[key], right[key], `${path}.${key}`);
    if (difference) return difference;
  }
  return undefined;
}
