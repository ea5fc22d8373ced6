import { cleanUpTimes, servingLeader } from '../support/observe.ts';

/** `lost` means: counted as written or once visible, not cleaned up, and missing from the leader or from every disk. */
export function* ledgerAgreesWithLogs({ views, facts }) {
  const cleanedAtMs = cleanUpTimes(facts);
  for (const { atMs, partitions, ledger } of views) {
    for (const { id, partition, result, fates, sentAtMs, latencyMs } of ledger) {
      const leader = servingLeader(partitions[partition]);
      const holds = ({ cells }) => cells.some(({ record }) => record === id);
      const isKept = leader ? holds(leader) : partitions[partition].replicas.some(holds);
      const isLost = fates.includes('lost');
      if (isLost && leader && isKept) yield `${atMs} ms: record ${id} is called lost, but the leader has it`;
      const hasLanded = result === 'unconfirmed' && atMs > sentAtMs + latencyMs + 100;
      const wasWritten = result === 'acked' || hasLanded || (result === 'failed' && fates.includes('committed'));
      if (wasWritten && !isKept && !isLost && !(cleanedAtMs.get(id) <= atMs)) {
        yield `${atMs} ms: record ${id} is gone, but its fates are ${fates}`;
      }
      if (isLost && result === 'failed' && !fates.includes('committed')) {
        yield `${atMs} ms: record ${id} is called lost, but was never written`;
      }
    }
  }
}
