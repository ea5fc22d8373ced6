import type { TopicSettings } from '../experiment/settings.ts';
import type { RecordId } from './record-format.ts';
import { BATCH_HEADER_BYTES, isSent, MARKER_BYTES, recordBytes, varint } from './record-format.ts';
import {
  addToSegment,
  type Batch,
  createSegment,
  type Entry,
  entriesOf,
  type Log,
  type Segment,
  timestampOf,
  totalBytes,
} from './state.ts';
import { transactionOf } from './transactions.ts';

/** One round of the log cleaner, after LogCleanerManager and Cleaner. */

/** Closed segments that lie wholly below the watermark. */
function cleanableSegments(log: Log, watermark: number): Segment[] {
  return log.segments.filter(
    (_, index) => (log.segments[index + 1]?.baseOffset ?? Number.POSITIVE_INFINITY) <= watermark,
  );
}

function dirtySegments(log: Log, cleanable: readonly Segment[]): Segment[] {
  return cleanable.filter((segment) => segment.baseOffset >= log.cleanedOffset);
}

export function needsCleaning(log: Log, watermark: number, settings: TopicSettings): boolean {
  if (settings['cleanup.policy'] === 'delete') return false;
  const cleanable = cleanableSegments(log, watermark);
  const dirtyBytes = totalBytes(dirtySegments(log, cleanable));
  return dirtyBytes > 0 && dirtyBytes / totalBytes(cleanable) > settings['min.cleanable.dirty.ratio'];
}

/** Keeps the last entry of each key in the cleanable segments, and returns the records that it removed. */
export function compact(log: Log, watermark: number, settings: TopicSettings, nowMs: number): RecordId[] {
  const cleanable = cleanableSegments(log, watermark);
  const untouched = log.segments.slice(cleanable.length);
  const endOffset = untouched[0]?.baseOffset ?? log.endOffset;
  // The part that is clean has each key once, so only the dirty part can supersede an entry.
  const isKept = (batch: Batch): boolean => transactionOf(log, batch) !== 'aborted';
  const entries = entriesOf(dirtySegments(log, cleanable).flatMap((segment) => segment.batches.filter(isKept)));
  const lastOffsetOfKey = new Map(entries.map((entry) => [entry.record.key, entry.offset]));
  const isLatest = ({ offset, record: { key } }: Entry): boolean =>
    key !== null && offset >= (lastOffsetOfKey.get(key) ?? -1);
  const isLiveValue = (entry: Entry): boolean => entry.record.value !== null && isLatest(entry);
  const removed: RecordId[] = [];
  /** The producers whose data this round has met since their last marker. */
  const unmarked = new Set<number>();
  const cleanBatch = (batch: Batch): Batch | null => {
    const { sequencing, marker } = batch;
    if (marker && unmarked.delete(sequencing?.producerId ?? -1)) return batch;
    if (sequencing?.transactionalId && sequencing.first >= 0) unmarked.add(sequencing.producerId);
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
  const cleaned = groupBySize(cleanable, settings['segment.bytes']).map((group) => {
    const merged = createSegment(group[0]?.baseOffset ?? 0);
    for (const { batches } of group) {
      for (const batch of batches) {
        const kept = cleanBatch(batch);
        if (kept) addToSegment(merged, kept, nowMs);
      }
    }
    merged.modifiedAtMs = group.at(-1)?.modifiedAtMs ?? nowMs;
    return merged;
  });
  log.segments = [...cleaned, ...untouched];
  log.bytes = totalBytes(log.segments);
  log.cleanedOffset = endOffset;
  return removed.filter(isSent);
}

/** Neighbours are merged by their sizes before cleaning. */
function groupBySize(segments: readonly Segment[], maxBytes: number): Segment[][] {
  const groups: Segment[][] = [];
  let bytes = 0;
  for (const segment of segments) {
    const group = groups.at(-1);
    bytes += segment.bytes;
    if (group && bytes <= maxBytes) group.push(segment);
    else {
      groups.push([segment]);
      bytes = segment.bytes;
    }
  }
  return groups;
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
