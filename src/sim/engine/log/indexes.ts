import type { TopicSettings } from '../experiment/settings.ts';
import { activeSegment, type Batch, type Log, type Segment } from './state.ts';

/** A segment's .index and .timeindex, derived from its batches by the rule of LogSegment.append. */

export const OFFSET_ENTRY_BYTES = 8;
export const TIME_ENTRY_BYTES = 12;

/** The batch whose last offset is `offset` starts at this byte of the .log file. */
export interface OffsetEntry {
  offset: number;
  position: number;
}

/** No record up to `offset` is newer than this. */
export interface TimeEntry {
  timestampMs: number;
  offset: number;
}

export interface SegmentIndex {
  offsets: OffsetEntry[];
  times: TimeEntry[];
}

/** Closing a segment adds its newest timestamp to the time index, which is where retention reads it after a restart. */
export function indexOf(segment: Segment, log: Log, settings: TopicSettings): SegmentIndex {
  const offsets: OffsetEntry[] = [];
  const times: TimeEntry[] = [];
  let newest: TimeEntry | null = null;
  let position = 0;
  const intervalBytes = settings['index.interval.bytes'];
  let nextAfter = intervalBytes;
  const noteNewest = (): void => {
    if (newest && newest !== times.at(-1)) times.push(newest);
  };
  for (const { lastOffset, maxTimestampMs, bytes } of segment.batches) {
    if (!newest || maxTimestampMs > newest.timestampMs) newest = { timestampMs: maxTimestampMs, offset: lastOffset };
    if (position > nextAfter) {
      nextAfter = position + intervalBytes;
      offsets.push({ offset: lastOffset, position });
      noteNewest();
    }
    position += bytes;
  }
  if (segment !== activeSegment(log)) noteNewest();
  return { offsets, times };
}

/** Where each batch starts in the .log file. */
export function positionsOf(batches: readonly Batch[]): number[] {
  let end = 0;
  return batches.map(({ bytes }) => {
    end += bytes;
    return end - bytes;
  });
}
