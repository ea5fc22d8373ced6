import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type RecordSeen, type ReplicaSeen, unpadded } from '../observation.ts';

/** Reads Kafka's files, which show what lies past the watermark and what a dead broker holds. */

/** Places in a record batch of format 2. `length` counts the bytes after itself. */
const BATCH = {
  length: 8,
  leaderEpoch: 12,
  crc: 17,
  attributes: 21,
  lastOffsetDelta: 23,
  recordCount: 57,
  records: 61,
} as const;

const CONTROL_FLAG = 0x20;

export interface Batch {
  position: number;
  baseOffset: number;
  nextOffset: number;
  /** Tells it from another batch that takes its place after a truncation. */
  identity: string;
  bytes: Buffer;
}

export interface SegmentFile {
  path: string;
  baseOffset: number;
}

/** A running broker may delete a file between the listing and the reading. */
export function unlessMissing<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

export function segmentFiles(folder: string): SegmentFile[] {
  const names = (unlessMissing(() => readdirSync(folder)) ?? []).filter((name) => name.endsWith('.log'));
  return names.sort().map((name) => ({ path: join(folder, name), baseOffset: Number.parseInt(name, 10) }));
}

/** The whole batches of a segment; one that is half written is left out. */
export function batchesIn(segment: Buffer): Batch[] {
  const batches: Batch[] = [];
  for (let position = 0; position + BATCH.records <= segment.length; ) {
    const end = position + BATCH.leaderEpoch + segment.readUInt32BE(position + BATCH.length);
    if (end > segment.length) break;
    const bytes = segment.subarray(position, end);
    const baseOffset = Number(bytes.readBigInt64BE(0));
    const nextOffset = baseOffset + bytes.readInt32BE(BATCH.lastOffsetDelta) + 1;
    batches.push({ position, baseOffset, nextOffset, identity: bytes.toString('hex', 0, BATCH.crc + 4), bytes });
    position = end;
  }
  return batches;
}

export function recordsIn({ bytes, baseOffset }: Batch): RecordSeen[] {
  if (bytes.readInt16BE(BATCH.attributes) & CONTROL_FLAG) return [];
  let position: number = BATCH.records;
  const varint = (): number => {
    let zigzag = 0;
    for (let weight = 1, byte = 0x80; byte & 0x80; weight *= 0x80) {
      byte = bytes.readUInt8(position++);
      zigzag += (byte & 0x7f) * weight;
    }
    return zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2;
  };
  const text = (): string | null => {
    const length = varint();
    if (length < 0) return null;
    position += length;
    return bytes.toString('utf8', position - length, position);
  };
  return Array.from({ length: bytes.readInt32BE(BATCH.recordCount) }, () => {
    const length = varint();
    const end = position + length;
    // The attributes and the timestamp.
    position++;
    varint();
    const record: RecordSeen = [baseOffset + varint(), text(), unpadded(text())];
    position = end;
    return record;
  });
}

export function readLog(folder: string): ReplicaSeen {
  const segments = segmentFiles(folder).flatMap(({ path, baseOffset }) => {
    const bytes = unlessMissing(() => readFileSync(path));
    return bytes ? [{ baseOffset, size: bytes.length, batches: batchesIn(bytes) }] : [];
  });
  const active = segments.at(-1);
  if (!active) return { records: [], logEndOffset: 0 };
  return {
    records: segments.flatMap(({ batches }) => batches.flatMap(recordsIn)),
    logEndOffset: active.batches.at(-1)?.nextOffset ?? active.baseOffset,
    segments: segments.map(({ baseOffset }) => baseOffset),
    segmentBytes: segments.map(({ size }) => size),
  };
}

/** The entries of a checkpoint file, after its version and its count. */
export function readCheckpoint(file: string): string[][] {
  const lines = (unlessMissing(() => readFileSync(file, 'utf8')) ?? '').trim().split(/\r?\n/);
  return lines.slice(2).map((line) => line.split(' '));
}
