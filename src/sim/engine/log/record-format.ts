/** Sizes in Kafka's record format, version 2 (DefaultRecordBatch and DefaultRecord), without compression. */

export const BATCH_HEADER_BYTES = 61;
/** A control batch: the header, and one record with a key of four bytes and a value of six. */
export const MARKER_BYTES = BATCH_HEADER_BYTES + 17;
/** The most that a record's length, attributes, timestamp and offset can take. */
const MAX_RECORD_OVERHEAD_BYTES = 21;

/** A record's number in the run: its index in the order of sending. */
export type RecordId = number;

export interface RecordData {
  readonly id: RecordId;
  readonly key: string | null;
  /** Without its padding. */
  readonly value: string | null;
  /** With its padding; -1 for null, as the format writes it. */
  readonly valueBytes: number;
  readonly headers: Readonly<Record<string, string>>;
  /** The producer's clock, from the start of the run; negative if backdated past it. */
  readonly createdAtMs: number;
  /** The key, the value and the headers, with their lengths. */
  readonly payloadBytes: number;
}

export interface ProducerEpoch {
  /** Empty for a producer that is only idempotent. */
  readonly transactionalId: string;
  readonly producerId: number;
  readonly epoch: number;
}

/** What a coordinator writes to its log. `state` stands for the bytes of the value, and `value` only labels them. */
export interface StateWrite {
  readonly key: string;
  readonly value: string | null;
  readonly state: unknown;
  /** The transaction that it waits for. */
  readonly openIn?: ProducerEpoch | undefined;
}

/** No producer sent it, so its id is negative, and no fact or ledger names it. */
export type StateRecord = RecordData & StateWrite;

export const isSent = (id: RecordId): boolean => id >= 0;

const encoder = new TextEncoder();

export function utf8(text: string): Uint8Array {
  // A call into the encoder costs more than hashing a short key, and most keys are ASCII.
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code > 0x7f) return encoder.encode(text);
    bytes[index] = code;
  }
  return bytes;
}

function byteLength(text: string | null): number {
  if (text === null) return -1;
  for (let index = 0; index < text.length; index++) if (text.charCodeAt(index) > 0x7f) return utf8(text).length;
  return text.length;
}

/** Zigzag, then seven bits a byte. Written with arithmetic because timestamps outgrow 32 bits. */
export function varint(value: number): number[] {
  const bytes: number[] = [];
  let rest = value < 0 ? -2 * value - 1 : 2 * value;
  for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push((rest % 128) | 128);
  bytes.push(rest);
  return bytes;
}

function varintBytes(value: number): number {
  return value >= -64 && value < 64 ? 1 : varint(value).length;
}

function fieldBytes(length: number): number {
  return varintBytes(length) + Math.max(0, length);
}

export function createRecord(fields: Omit<RecordData, 'valueBytes' | 'payloadBytes'>, paddedSize = 0): RecordData {
  const { id, key, value, headers, createdAtMs } = fields;
  const valueBytes = value === null ? -1 : Math.max(byteLength(value), paddedSize);
  let payloadBytes = fieldBytes(byteLength(key)) + fieldBytes(valueBytes);
  let headerCount = 0;
  for (const name in headers) {
    payloadBytes += fieldBytes(byteLength(name)) + fieldBytes(byteLength(headers[name] as string));
    headerCount++;
  }
  payloadBytes += varintBytes(headerCount);
  return Object.freeze({ id, key, value, valueBytes, headers, createdAtMs, payloadBytes });
}

export function recordBytes(record: RecordData, offsetDelta: number, timestampDeltaMs: number): number {
  const attributesBytes = 1;
  return fieldBytes(attributesBytes + varintBytes(timestampDeltaMs) + varintBytes(offsetDelta) + record.payloadBytes);
}

/** What the producer reserves for a record, and what it holds against `max.request.size`. */
export function upperBoundBytes(record: RecordData): number {
  return BATCH_HEADER_BYTES + MAX_RECORD_OVERHEAD_BYTES + record.payloadBytes;
}
