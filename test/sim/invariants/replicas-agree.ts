import { firstUncleanElectionMs } from '../support/observe.ts';

/**
 * Until an unclean election, an offset below any replica's watermark means one record, on every broker and for good.
 * Retention ends that: a leader forgets the epochs of what it has deleted, so a follower is cut back no further than
 * the leader's log start (LeaderEpochFileCache.endOffsetFor).
 */
export function* replicasAgree({ views, facts }) {
  for (const { id } of views.at(-1).partitions) {
    const untilMs = firstUncleanElectionMs(facts, id);
    const committed = new Map();
    let keptFrom = 0;
    for (const { atMs, partitions } of views.filter((view) => view.atMs < untilMs)) {
      const replicas = partitions.find((one) => one.id === id)?.replicas ?? [];
      keptFrom = Math.max(keptFrom, ...replicas.map(({ logStartOffset }) => logStartOffset));
      for (const { broker, cells, highWatermark } of replicas) {
        for (const { offset, record } of cells.filter(
          (cell) => cell.offset >= keptFrom && cell.offset < highWatermark,
        )) {
          if (!committed.has(offset)) committed.set(offset, record);
          if (committed.get(offset) !== record)
            yield `${atMs} ms: broker ${broker} has another record at ${id}@${offset}`;
        }
      }
    }
  }
}
