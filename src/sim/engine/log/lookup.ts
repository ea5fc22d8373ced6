import { type OffsetEntry, positionsOf, type SegmentIndex, type TimeEntry } from './indexes.ts';
import { type Batch, timestampOf } from './state.ts';

/** How a broker finds a record in its files, step by step. After LogSegment.translateOffset and findOffsetByTimestamp. */

export interface IndexedSegment {
  baseOffset: number;
  batches: readonly Batch[];
  maxTimestampMs: number | null;
  index: SegmentIndex;
}

/** `segment` is a base offset. An `entry` is null when the index has none early enough: the search starts at byte 0. */
export type LookupStep =
  | { type: 'segment'; segment: number }
  | { type: 'time-index'; segment: number; entry: TimeEntry | null }
  | { type: 'offset-index'; segment: number; wanted: number; entry: OffsetEntry | null }
  | { type: 'skip'; segment: number; position: number; lastOffset: number }
  | { type: 'found'; segment: number; position: number; offset: number }
  | { type: 'not-found' };

/** Ends at the first record at or after `offset`, which is a later one if compaction has left a gap there. */
export function lookUpOffset(segments: readonly IndexedSegment[], offset: number): LookupStep[] {
  const steps: LookupStep[] = [];
  const start = segments.findLastIndex(({ baseOffset }) => baseOffset <= offset);
  for (const segment of start < 0 ? [] : segments.slice(start)) {
    steps.push(
      { type: 'segment', segment: segment.baseOffset },
      ...scanFrom(segment, offset, (batch) => batch.entries.find((entry) => entry.offset >= offset)?.offset),
    );
    if (steps.at(-1)?.type === 'found') return steps;
  }
  return [{ type: 'not-found' }];
}

/** Ends at the first record, in log order, whose timestamp is at least `timestampMs`. */
export function lookUpTime(segments: readonly IndexedSegment[], timestampMs: number): LookupStep[] {
  const segment = segments.find(({ maxTimestampMs }) => maxTimestampMs !== null && maxTimestampMs >= timestampMs);
  if (!segment) return [{ type: 'not-found' }];
  const { baseOffset, index } = segment;
  const entry = index.times.findLast((item) => item.timestampMs <= timestampMs) ?? null;
  return [
    { type: 'segment', segment: baseOffset },
    { type: 'time-index', segment: baseOffset, entry },
    ...scanFrom(
      segment,
      entry?.offset ?? baseOffset,
      (batch) => batch.entries.find((item) => timestampOf(batch, item) >= timestampMs)?.offset,
    ),
  ];
}

function scanFrom(
  { baseOffset: segment, batches, index }: IndexedSegment,
  wanted: number,
  matchIn: (batch: Batch) => number | undefined,
): LookupStep[] {
  const entry = index.offsets.findLast(({ offset }) => offset <= wanted) ?? null;
  const steps: LookupStep[] = [{ type: 'offset-index', segment, wanted, entry }];
  for (const [number, position] of positionsOf(batches).entries()) {
    if (position < (entry?.position ?? 0)) continue;
    const batch = batches[number] as Batch;
    const offset = matchIn(batch);
    if (offset !== undefined) return [...steps, { type: 'found', segment, position, offset }];
    steps.push({ type: 'skip', segment, position, lastOffset: batch.lastOffset });
  }
  return steps;
}
