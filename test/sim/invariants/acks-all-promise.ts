import { cleanUpTimes, electsDroppedReplica, firstUncleanElectionMs, servingLeader } from '../support/observe.ts';

/** Without an ELR, the last member of the ISR is elected whatever became of its log, and one crash is enough. */
const UNCHECKED = ['unclean', 'last-in-isr'];

/**
 * Every leader holds every record acknowledged under acks=all, while no unclean election is enabled or forced and
 * fewer replicas than the effective minimum have shut down uncleanly. Clean elections keep it after any crashes.
 */
export function* acksAllKeepsItsPromise({ views, facts }) {
  const cleanedAtMs = cleanUpTimes(facts);
  const acks = facts.filter((fact) => fact.type === 'send-acked' && fact.acks === 'all');
  for (const { id } of views.at(-1).partitions) {
    const untilMs = Math.max(firstUncleanElectionMs(facts, id), promiseEndMs(views, facts, id));
    for (const { atMs, partitions } of views.filter((view) => view.atMs < untilMs)) {
      const partition = partitions.find((one) => one.id === id);
      const leader = partition && servingLeader(partition);
      if (!leader) continue;
      for (const { records, offset } of acks.filter((ack) => ack.partition === id && ack.atMs <= atMs)) {
        for (const [index, record] of records.entries()) {
          const isThere = leader.cells.some((cell) => cell.record === record && cell.offset === offset + index);
          if (isThere || cleanedAtMs.get(record) <= atMs) continue;
          yield `${atMs} ms: leader ${leader.broker} lacks the record acknowledged at ${id}@${offset + index}`;
        }
      }
    }
  }
}

function promiseEndMs(views, facts, id) {
  const states = views.flatMap(({ partitions }) => partitions.filter((partition) => partition.id === id));
  // The controller caps the minimum by the factor of the topic's first partition.
  const firsts = views.map(({ partitions }) => partitions[0]);
  const minIsr = Math.min(...[...states, ...firsts].map((state) => state.minIsr));
  const holders = new Set(states.flatMap(({ replicas }) => replicas.map(({ broker }) => broker)));
  const crashed = new Set();
  for (const fact of facts) {
    const isReplica = holders.has(fact.broker);
    if (fact.type === 'broker-down' && fact.how !== 'stop' && isReplica) crashed.add(fact.broker);
    const isForced =
      fact.type === 'leader-elected' &&
      fact.partition === id &&
      (UNCHECKED.includes(fact.basis) || electsDroppedReplica(facts, fact));
    if (isForced || crashed.size >= minIsr) return fact.atMs;
  }
  return Number.POSITIVE_INFINITY;
}
