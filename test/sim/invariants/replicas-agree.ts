import { firstUncleanElectionMs } from '../support/observe.ts';

/** Until an unclean election, an offset below any replica's watermark means one record, on every broker and for good. */
export function* replicasAgree({ views, facts }) {
  for (const { id } of views.at(-1).partitions) {
    const untilMs = firstUncleanElectionMs(facts, id);
    const committed = new Map();
    for (const { atMs, partitions } of views.filter((view) => view.atMs < untilMs)) {
      for (const { broker, cells, highWatermark } of partitions.find((one) => one.id === id)?.replicas ?? []) {
        for (const { offset, record } of cells.filter((cell) => cell.offset < highWatermark)) {
          if (!committed.has(offset)) committed.set(offset, record);
          if (committed.get(offset) !== record)
            yield `${atMs} ms: broker ${broker} has another record at ${id}@${offset}`;
        }
      }
    }
  }
}
