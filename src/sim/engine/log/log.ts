import type { TopicSettings } from '../experiment/settings.ts';
import { added } from '../kernel/lists.ts';
import { dropEpochsBefore, dropEpochsFrom, noteEpochStart } from './epochs.ts';
import { rememberBatch } from './idempotence.ts';
import {
  activeSegment,
  addToSegment,
  type Batch,
  batchesOf,
  createSegment,
  type Log,
  type Segment,
  timestampOf,
  totalBytes,
} from './state.ts';
import { rewindTransactions, trackTransaction } from './transactions.ts';

/** Linux's default age at which a dirty page is written back (vm.dirty_expire_centisecs). */
export const WRITEBACK_MS = 30_000;
/** The default of both replica.fetch.max.bytes and max.partition.fetch.bytes. */
export const FETCH_MAX_BYTES = 1_048_576;
const TAIL_BATCHES = 8;

/** After LogSegment.shouldRoll. Age is measured between record timestamps, so only an append can roll a segment. */
export function rollReason(log: Log, batches: readonly Batch[], settings: TopicSettings): 'size' | 'time' | null {
  const active = activeSegment(log);
  const first = active.batches[0];
  if (!first) return null;
  let bytes = active.bytes;
  let newestMs = Number.NEGATIVE_INFINITY;
  for (const batch of batches) {
    bytes += batch.bytes;
    newestMs = Math.max(newestMs, batch.maxTimestampMs);
  }
  if (bytes > settings['segment.bytes']) return 'size';
  return newestMs - first.maxTimestampMs > settings['segment.ms'] ? 'time' : null;
}

export function roll(log: Log): void {
  log.segments.push(createSegment(log.endOffset));
  log.flushedOffset = log.endOffset;
}

export function append(log: Log, batch: Batch, settings: TopicSettings, nowMs: number): void {
  noteEpochStart(log, batch.leaderEpoch, batch.baseOffset);
  addToSegment(activeSegment(log), batch, nowMs);
  log.bytes += batch.bytes;
  rememberBatch(log, batch);
  trackTransaction(log, batch);
  log.endOffset = batch.lastOffset + 1;
  if (log.endOffset - log.flushedOffset >= settings['flush.messages']) log.flushedOffset = log.endOffset;
}

export function firstIndexReaching(batches: readonly Batch[], offset: number): number {
  // Readers are nearly always at the tail, and a search from the middle would touch cold memory all the way there.
  let high = batches.length;
  let low =
    high > TAIL_BATCHES && (batches[high - TAIL_BATCHES] as Batch).lastOffset < offset ? high - TAIL_BATCHES : 0;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((batches[middle] as Batch).lastOffset < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The place of the last segment that starts at or before `offset`, or of the first segment. */
export function placeOfSegment({ segments }: Log, offset: number): number {
  let low = 0;
  for (let high = segments.length - 1; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if ((segments[middle] as Segment).baseOffset <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Whole batches, from the one that holds `offset` to the last that ends below `limitOffset`. */
export function batchesBetween(log: Log, offset: number, limitOffset: number): Batch[] {
  let found: Batch[] = [];
  const { segments } = log;
  for (let place = placeOfSegment(log, offset); place < segments.length; place++) {
    const { batches } = segments[place] as Segment;
    for (let index = firstIndexReaching(batches, offset); index < batches.length; index++) {
      const batch = batches[index] as Batch;
      if (batch.lastOffset >= limitOffset) return found;
      found = added(found, batch);
    }
  }
  return found;
}

/** What one fetch returns: batches of a single segment, up to the byte limit, and at least one. */
export function readForFetch(log: Log, offset: number, limitOffset: number): Batch[] {
  let found: Batch[] = [];
  if (offset >= limitOffset) return found;
  const { segments } = log;
  let bytes = 0;
  // Compaction may have emptied the end of a segment, or all of it.
  for (let place = placeOfSegment(log, offset); place < segments.length && found.length === 0; place++) {
    const { batches } = segments[place] as Segment;
    for (let index = firstIndexReaching(batches, offset); index < batches.length; index++) {
      const batch = batches[index] as Batch;
      bytes += batch.bytes;
      if (batch.lastOffset >= limitOffset || (bytes > FETCH_MAX_BYTES && found.length > 0)) return found;
      found = added(found, batch);
    }
  }
  return found;
}

/** Removes every batch that reaches `offset`, and returns them. */
export function truncate(log: Log, offset: number): Batch[] {
  const removed = batchesBetween(log, offset, Number.POSITIVE_INFINITY);
  if (offset < log.endOffset) {
    const kept = log.segments.filter((segment) => segment.baseOffset <= offset);
    const last = kept.pop() ?? createSegment(offset);
    const rebuilt = createSegment(last.baseOffset);
    for (const [index, batch] of last.batches.entries()) {
      if (batch.lastOffset < offset) addToSegment(rebuilt, batch, last.writtenAtMs[index] ?? log.cleanedAtMs);
    }
    log.segments = [...kept, rebuilt];
    log.bytes = totalBytes(log.segments);
    log.endOffset = (rebuilt.batches.at(-1)?.lastOffset ?? rebuilt.baseOffset - 1) + 1;
    log.startOffset = Math.min(log.startOffset, log.endOffset);
    log.flushedOffset = Math.min(log.flushedOffset, log.endOffset);
    log.cleanedOffset = Math.min(log.cleanedOffset, rebuilt.baseOffset);
    rewindTransactions(log);
    log.producers = new Map();
    for (const batch of batchesOf(log)) rememberBatch(log, batch);
  }
  dropEpochsFrom(log, log.endOffset);
  return removed;
}

export function raiseStartOffset(log: Log, offset: number): void {
  if (offset <= log.startOffset) return;
  log.startOffset = offset;
  dropEpochsBefore(log, offset);
}

/** Everything below would survive a power cut now. */
export function durableOffset(log: Log, nowMs: number): number {
  const { batches, writtenAtMs } = activeSegment(log);
  const firstDirty = batches[writtenAtMs.findIndex((atMs) => atMs > nowMs - WRITEBACK_MS)];
  return Math.max(log.flushedOffset, firstDirty?.baseOffset ?? log.endOffset);
}

/** The first offset, in log order, whose timestamp is at least `timestampMs`. */
export function offsetForTime(log: Log, timestampMs: number): number | null {
  for (const batch of batchesOf(log)) {
    const entry = batch.entries.find(
      (item) => item.offset >= log.startOffset && timestampOf(batch, item) >= timestampMs,
    );
    if (entry) return entry.offset;
  }
  return null;
}
