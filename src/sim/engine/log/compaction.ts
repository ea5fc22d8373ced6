import type { TopicSettings } from '../experiment/settings.ts';
import { added } from '../kernel/lists.ts';
import { cleanPartOf, isMarkerHeld, noteDropped, schedule, takeDue, takeIn } from './clean-part.ts';
import { batchesBetween, firstIndexReaching, placeOfSegment } from './log.ts';
import type { RecordId } from './record-format.ts';
import { BATCH_HEADER_BYTES, isSent, MARKER_BYTES, recordBytes, varint } from './record-format.ts';
import { type Batch, type Entry, type Log, type Segment, timestampOf, totalBytes } from './state.ts';
import { transactionOf } from './transactions.ts';

/**
 * One round of the log cleaner, after LogCleanerManager and Cleaner. Kafka's copies the whole log in each round. This
 * one has the same result, and visits only the dirty batches and the clean ones that can change.
 */

/** The closed segments that lie wholly below the watermark end at this place. */
function cleanableCount(log: Log, watermark: number): number {
  return placeOfSegment(log, watermark);
}

export function needsCleaning(log: Log, watermark: number, settings: TopicSettings): boolean {
  const { segments, cleanedOffset } = log;
  const count = cleanableCount(log, watermark);
  const part = cleanPartOf(log);
  part.bytes ??= totalBytes(segments.slice(0, placeOfSegment(log, cleanedOffset)));
  const cleanableBytes = log.bytes - totalBytes(segments.slice(count));
  const dirtyBytes = cleanableBytes - part.bytes;
  return dirtyBytes > 0 && dirtyBytes / cleanableBytes > settings['min.cleanable.dirty.ratio'];
}

/** Keeps the last entry of each key in the cleanable segments, and returns the records that it removed. */
export function compact(log: Log, watermark: number, settings: TopicSettings, nowMs: number): RecordId[] {
  const count = cleanableCount(log, watermark);
  const part = cleanPartOf(log);
  const suspects = takeDue(part, nowMs);
  const isKept = (batch: Batch): boolean => transactionOf(log, batch) !== 'aborted';
  const endOffset = (log.segments[count] as Segment).baseOffset;
  for (const batch of batchesBetween(log, part.endOffset, endOffset)) {
    suspects.push(batch.baseOffset);
    takeIn(part, batch);
    if (!isKept(batch)) continue;
    for (const { offset, record } of batch.entries) {
      const superseded = part.lastOffsetOfKey.get(record.key);
      if (superseded !== undefined) suspects.push(superseded);
      part.lastOffsetOfKey.set(record.key, offset);
    }
  }
  part.endOffset = log.cleanedOffset = endOffset;
  part.bytes = null;
  log.cleanedAtMs = nowMs;
  mergeBySize(log, count, settings['segment.bytes']);

  const isLatest = ({ offset, record: { key } }: Entry): boolean =>
    key !== null && offset >= (part.lastOffsetOfKey.get(key) ?? -1);
  const isLiveValue = (entry: Entry): boolean => entry.record.value !== null && isLatest(entry);
  const removed: RecordId[] = [];
  const cleanBatch = (batch: Batch): Batch | null => {
    const { marker } = batch;
    if (marker && isMarkerHeld(part, batch)) return batch;
    const isAborted = !isKept(batch);
    if (!isAborted && batch.entries.length > 0 && batch.entries.every(isLiveValue)) return batch;
    const tombstonesExpired = batch.deleteHorizonMs !== null && nowMs >= batch.deleteHorizonMs;
    // A marker whose data is gone stays for as long as a tombstone does.
    if (marker && !tombstonesExpired) return withHorizon(batch, nowMs + settings['delete.retention.ms']);
    const kept = batch.entries.filter((entry) => {
      const stays = !isAborted && (tombstonesExpired ? isLiveValue(entry) : isLatest(entry));
      if (!stays) removed.push(entry.record.id);
      return stays;
    });
    // An emptied batch stays if it ends at the watermark or carries a producer's last sequence number.
    const latestOfProducer = batch.sequencing && log.producers.get(batch.sequencing.producerId)?.at(-1);
    const isNeeded = batch.lastOffset + 1 === watermark || latestOfProducer?.lastOffset === batch.lastOffset;
    return kept.length > 0 || isNeeded ? rewrite(batch, kept, nowMs + settings['delete.retention.ms']) : null;
  };
  const dropped: Batch[] = [];
  replaceBatches(log, suspects, (batch) => {
    const kept = cleanBatch(batch);
    if (kept) schedule(part, kept);
    else dropped.push(batch);
    return kept;
  });
  // Only now: a marker outlasts the round that takes the last of its data.
  for (const batch of dropped) noteDropped(part, batch);
  return removed.filter(isSent);
}

/** Neighbours among the first `count` segments are merged by their sizes before cleaning. */
function mergeBySize({ segments }: Log, count: number, maxBytes: number): void {
  let merged = 0;
  for (let place = 0; place < count; place++) {
    const segment = segments[place] as Segment;
    const last = merged > 0 ? segments[merged - 1] : undefined;
    if (last && last.bytes + segment.bytes <= maxBytes) {
      for (const batch of segment.batches) last.batches.push(batch);
      last.bytes += segment.bytes;
      last.maxTimestampMs = Math.max(last.maxTimestampMs, segment.maxTimestampMs);
      last.modifiedAtMs = segment.modifiedAtMs;
    } else {
      if (segment.writtenAtMs.length > 0) segment.writtenAtMs = [];
      segments[merged++] = segment;
    }
  }
  segments.splice(merged, count - merged);
}

/** Replaces or drops each batch that holds one of the offsets, once and in the log's order. */
function replaceBatches(log: Log, offsets: number[], replace: (batch: Batch) => Batch | null): void {
  const gapsOf = new Map<Segment, number[]>();
  const withoutNewest = new Set<Segment>();
  let doneUpTo = -1;
  for (const offset of Float64Array.from(offsets).sort()) {
    if (offset <= doneUpTo) continue;
    const segment = log.segments[placeOfSegment(log, offset)] as Segment;
    const index = firstIndexReaching(segment.batches, offset);
    const batch = segment.batches[index];
    // An earlier round or retention may have taken it.
    if (!batch || batch.baseOffset > offset) continue;
    doneUpTo = batch.lastOffset;
    const kept = replace(batch);
    if (kept === batch) continue;
    const freedBytes = batch.bytes - (kept?.bytes ?? 0);
    segment.bytes -= freedBytes;
    log.bytes -= freedBytes;
    if (batch.maxTimestampMs === segment.maxTimestampMs) withoutNewest.add(segment);
    if (kept) segment.batches[index] = kept;
    else gapsOf.set(segment, added(gapsOf.get(segment) ?? [], index));
  }
  for (const [{ batches }, gaps] of gapsOf) closeGaps(batches, gaps);
  for (const segment of withoutNewest) {
    segment.maxTimestampMs = Number.NEGATIVE_INFINITY;
    for (const batch of segment.batches)
      segment.maxTimestampMs = Math.max(segment.maxTimestampMs, batch.maxTimestampMs);
  }
}

/** `gaps` are places in ascending order. */
function closeGaps(batches: Batch[], gaps: readonly number[]): void {
  for (const [before, gap] of gaps.entries()) {
    const end = gaps[before + 1] ?? batches.length;
    for (let index = gap + 1; index < end; index++) batches[index - before - 1] = batches[index] as Batch;
  }
  batches.length -= gaps.length;
}

function withHorizon(marker: Batch, deleteHorizonMs: number): Batch {
  if (marker.deleteHorizonMs !== null) return marker;
  const bytes = MARKER_BYTES - 1 + varint(marker.maxTimestampMs - deleteHorizonMs).length;
  return Object.freeze({ ...marker, bytes, deleteHorizonMs });
}

function rewrite(batch: Batch, entries: Entry[], newHorizonMs: number): Batch {
  if (batch.marker) return Object.freeze({ ...batch, marker: undefined, bytes: BATCH_HEADER_BYTES });
  const hasTombstone = entries.some((entry) => entry.record.value === null);
  const deleteHorizonMs = batch.deleteHorizonMs ?? (hasTombstone ? newHorizonMs : null);
  if (entries.length === batch.entries.length && deleteHorizonMs === batch.deleteHorizonMs) return batch;
  // The format stores the horizon as the batch's base timestamp, which makes every timestamp delta longer.
  const baseMs = deleteHorizonMs ?? (entries[0] ? timestampOf(batch, entries[0]) : 0);
  let bytes = BATCH_HEADER_BYTES;
  let maxTimestampMs = entries.length > 0 ? Number.NEGATIVE_INFINITY : batch.maxTimestampMs;
  for (const entry of entries) {
    bytes += recordBytes(entry.record, entry.offset - batch.baseOffset, timestampOf(batch, entry) - baseMs);
    maxTimestampMs = Math.max(maxTimestampMs, timestampOf(batch, entry));
  }
  const ids = entries.map((entry) => entry.record.id).filter(isSent);
  return Object.freeze({ ...batch, entries, ids, bytes, maxTimestampMs, deleteHorizonMs });
}
