import type { ClusterView, Fact, RecordId } from '@offset-zero/sim';
import { type DrawnLog, factsOfLog, offsetsGiven } from './first-log.ts';

export interface SegmentLife {
  baseOffset: number;
  isActive: boolean;
  deletedAtMs: number | null;
  records: { id: RecordId; offset: number; key: string | null; value: string | null }[];
}

/** Every segment that the log has had so far, the deleted ones as they were at their end. */
export function segmentHistory(facts: readonly Fact[], { ledger }: ClusterView, log: DrawnLog): SegmentLife[] {
  const offsets = offsetsGiven(facts, log);
  const deleted = factsOfLog(facts, log)
    .filter((fact) => fact.type === 'segment-deleted')
    .map(({ baseOffset, atMs, records }) => ({
      baseOffset,
      isActive: false,
      deletedAtMs: atMs,
      records: records.map((id) => ({
        id,
        offset: offsets.get(id) ?? baseOffset,
        key: ledger[id]?.key ?? null,
        value: ledger[id]?.value ?? null,
      })),
    }));
  const kept = log.replica.segments.map(({ baseOffset, batches }, index, all) => ({
    baseOffset,
    isActive: index === all.length - 1,
    deletedAtMs: null,
    records: batches.flatMap(({ entries }) =>
      entries.map(({ offset, record: { id, key, value } }) => ({ id, offset, key, value })),
    ),
  }));
  return [...deleted, ...kept];
}
