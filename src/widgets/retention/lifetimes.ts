import { expiryOf, type SegmentView, type Timeline } from '@offset-zero/sim';
import { onlyLog } from '../workbench/only-log.ts';

export const DAY_MS = 86_400_000;
/** A day is shown an hour in, when its write and the retention check are both behind. */
const INTO_DAY_MS = 3_600_000;

export interface SegmentLife {
  baseOffset: number;
  isActive: boolean;
  /** Null for an empty segment. */
  expiresAtMs: number | null;
  deletedAtMs: number | null;
  records: { id: number; value: string | null; timestampMs: number; expiresAtMs: number }[];
}

export const dayOf = (atMs: number): number => Math.floor(atMs / DAY_MS);

/** Every segment that the log has had by this day, the deleted ones as they were at their end. */
export function lifetimesOn(timeline: Timeline, day: number): SegmentLife[] {
  const view = timeline.viewAt(momentOn(day));
  const { partition, replica } = onlyLog(view);
  const lifeOf = (segment: SegmentView, deletedAtMs: number | null): SegmentLife => ({
    baseOffset: segment.baseOffset,
    isActive: segment === replica.segments.at(-1),
    expiresAtMs: segment.maxTimestampMs === null ? null : expiryOf(segment.maxTimestampMs, partition.settings),
    deletedAtMs,
    records: segment.batches.flatMap(({ entries }) =>
      entries.map(({ record: { id, value, createdAtMs } }) => ({
        id,
        value,
        timestampMs: createdAtMs,
        expiresAtMs: expiryOf(createdAtMs, partition.settings),
      })),
    ),
  });
  const deleted = timeline.facts
    .slice(0, view.factCount)
    .filter((fact) => fact.type === 'segment-deleted')
    .flatMap(({ atMs, baseOffset }) =>
      onlyLog(timeline.viewAt(atMs - 1))
        .replica.segments.filter((segment) => segment.baseOffset === baseOffset)
        .map((segment) => lifeOf(segment, atMs)),
    );
  return [...deleted, ...replica.segments.map((segment) => lifeOf(segment, null))];
}

export function momentOn(day: number): number {
  return day * DAY_MS + INTO_DAY_MS;
}
