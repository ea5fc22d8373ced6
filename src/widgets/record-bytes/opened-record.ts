import { type EncodedBatch, encodeBatch, type ReplicaView, type Timeline } from '@offset-zero/sim';

/** A run has no calendar, and a timestamp needs one. Any fixed moment would do. */
const STARTED_AT_MS = Date.UTC(2026, 0, 1, 12);

/** Times are Unix milliseconds. */
export interface OpenedRecord {
  offset: number;
  batch: EncodedBatch;
  createdAtMs: number;
  appendedAtMs: number;
  /** Whether a consumer is given the broker's time. */
  isAppendTime: boolean;
}

export function finalLog(timeline: Timeline): ReplicaView | undefined {
  return timeline.viewAt(timeline.endMs).partitions[0]?.replicas[0];
}

export function openRecord(timeline: Timeline, offset: number): OpenedRecord | null {
  const batches = finalLog(timeline)?.segments.flatMap((segment) => segment.batches);
  const batch = batches?.find(({ lastOffset }) => offset <= lastOffset);
  const record = batch?.entries.find((entry) => entry.offset === offset)?.record;
  const append = record && timeline.facts.find((fact) => fact.type === 'appended' && fact.records.includes(record.id));
  if (!batch || !record || !append) return null;
  return {
    offset,
    batch: encodeBatch(batch, STARTED_AT_MS),
    createdAtMs: STARTED_AT_MS + record.createdAtMs,
    appendedAtMs: STARTED_AT_MS + append.atMs,
    isAppendTime: batch.isAppendTime,
  };
}
