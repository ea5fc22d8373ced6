import type { ProducerEpoch, RecordData, RecordId } from './record-format.ts';

export interface Entry {
  readonly offset: number;
  readonly record: RecordData;
}

/** What an idempotent producer writes into a batch. */
export interface Sequencing extends ProducerEpoch {
  /** -1 in a marker. */
  readonly first: number;
  readonly last: number;
}

export type TransactionResult = 'commit' | 'abort';

/** Frozen: a follower stores the very batch that the leader wrote. */
export interface Batch {
  readonly baseOffset: number;
  /** Stays when compaction removes entries. */
  readonly lastOffset: number;
  readonly entries: readonly Entry[];
  /** The records of `entries`. Every fact about the batch shares this list. */
  readonly ids: readonly RecordId[];
  readonly leaderEpoch: number;
  readonly bytes: number;
  readonly maxTimestampMs: number;
  /** Under LogAppendTime, `maxTimestampMs` is the timestamp of every entry. */
  readonly isAppendTime: boolean;
  readonly sequencing: Sequencing | null;
  /** When its tombstones may go. The first cleaning that keeps one sets it. */
  readonly deleteHorizonMs: number | null;
  /** Of a control batch, which takes one offset and has no entries. */
  readonly marker?: { readonly result: TransactionResult; readonly coordinatorEpoch: number } | undefined;
}

export interface Segment {
  baseOffset: number;
  batches: Batch[];
  /** When each batch entered this broker's page cache. Empty once the cleaner has rewritten them, at `cleanedAtMs`. */
  writtenAtMs: number[];
  bytes: number;
  maxTimestampMs: number;
  /** Its file's time, which the cleaner preserves. */
  modifiedAtMs: number;
}

export interface EpochStart {
  readonly epoch: number;
  readonly startOffset: number;
}

export interface Log {
  /** Never empty; the last is the active segment. */
  segments: Segment[];
  /** Of all its segments. */
  bytes: number;
  startOffset: number;
  endOffset: number;
  /** Everything below was forced to disk. The operating system may have written back more. */
  flushedOffset: number;
  /** Everything below has been through the cleaner. */
  cleanedOffset: number;
  cleanedAtMs: number;
  epochs: EpochStart[];
  /** The latest batches of each idempotent producer. */
  producers: Map<number, Batch[]>;
  /** The first offset of each producer's open transaction. */
  readonly open: Map<number, number>;
  /** In the order of their markers. */
  readonly ended: Readonly<{
    producerId: number;
    firstOffset: number;
    markerOffset: number;
    result: TransactionResult;
  }>[];
}

export function createSegment(baseOffset: number): Segment {
  return {
    baseOffset,
    batches: [],
    writtenAtMs: [],
    bytes: 0,
    maxTimestampMs: Number.NEGATIVE_INFINITY,
    modifiedAtMs: 0,
  };
}

export function createLog(offset = 0): Log {
  return {
    segments: [createSegment(offset)],
    bytes: 0,
    startOffset: offset,
    endOffset: offset,
    flushedOffset: offset,
    cleanedOffset: offset,
    cleanedAtMs: 0,
    epochs: [],
    producers: new Map(),
    open: new Map(),
    ended: [],
  };
}

export function activeSegment(log: Log): Segment {
  return log.segments[log.segments.length - 1] as Segment;
}

export function addToSegment(segment: Segment, batch: Batch, writtenAtMs: number): void {
  segment.batches.push(batch);
  segment.writtenAtMs.push(writtenAtMs);
  segment.modifiedAtMs = writtenAtMs;
  segment.bytes += batch.bytes;
  segment.maxTimestampMs = Math.max(segment.maxTimestampMs, batch.maxTimestampMs);
}

export function totalBytes(segments: readonly Segment[]): number {
  return segments.reduce((sum, segment) => sum + segment.bytes, 0);
}

export function batchesOf(log: Log): Batch[] {
  // Several times faster than flatMap, and every view and outcome comes through here.
  const all: Batch[] = [];
  for (const { batches } of log.segments) for (const batch of batches) all.push(batch);
  return all;
}

/** The records of the batches that this broker has written since then, and perhaps a few more. */
export function idsWrittenSince({ segments, cleanedAtMs }: Log, sinceMs: number): RecordId[] {
  const ids: RecordId[] = [];
  for (let place = segments.length - 1; place >= 0; place--) {
    const { batches, writtenAtMs } = segments[place] as Segment;
    for (let index = batches.length - 1; index >= 0; index--) {
      if ((writtenAtMs[index] ?? cleanedAtMs) < sinceMs) return ids;
      for (const id of (batches[index] as Batch).ids) ids.push(id);
    }
  }
  return ids;
}

/** Healthy replicas hold the very same batches, so what is worked out for one serves the others. */
export function isSameContent(a: Log, b: Log): boolean {
  if (a === b) return true;
  return (
    a.segments.length === b.segments.length &&
    a.segments.every(({ batches }, place) => {
      const others = (b.segments[place] as Segment).batches;
      return batches.length === others.length && batches.every((batch, index) => batch === others[index]);
    })
  );
}

export function entriesOf(batches: readonly Batch[]): Entry[] {
  const entries: Entry[] = [];
  for (const batch of batches) for (const entry of batch.entries) entries.push(entry);
  return entries;
}

export function idsOf(batches: readonly Pick<Batch, 'ids'>[]): readonly RecordId[] {
  if (batches.length === 1) return (batches[0] as Batch).ids;
  const ids: RecordId[] = [];
  for (const batch of batches) for (const id of batch.ids) ids.push(id);
  return ids;
}

export function timestampOf(batch: Batch, entry: Entry): number {
  return batch.isAppendTime ? batch.maxTimestampMs : entry.record.createdAtMs;
}
