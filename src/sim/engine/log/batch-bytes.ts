import { crc32c } from './crc32c.ts';
import { type RecordData, utf8, varint } from './record-format.ts';
import type { Batch, Entry } from './state.ts';

/** A batch as it lies in a segment file, field by field: format version 2, uncompressed. */

export type BatchFieldName =
  | 'baseOffset'
  | 'batchLength'
  | 'partitionLeaderEpoch'
  | 'magic'
  | 'crc'
  | 'attributes'
  | 'lastOffsetDelta'
  | 'baseTimestamp'
  | 'maxTimestamp'
  | 'producerId'
  | 'producerEpoch'
  | 'baseSequence'
  | 'recordsCount';

export type RecordFieldName =
  | 'length'
  | 'recordAttributes'
  | 'timestampDelta'
  | 'offsetDelta'
  | 'keyLength'
  | 'key'
  | 'valueLength'
  | 'value'
  | 'headersCount'
  | 'headerKeyLength'
  | 'headerKey'
  | 'headerValueLength'
  | 'headerValue';

export interface ByteField {
  name: BatchFieldName | RecordFieldName;
  bytes: number[];
  /** What the bytes stand for. A null or empty text has a length field and no field of its own. */
  value: number | string;
}

export interface EncodedBatch {
  header: ByteField[];
  records: { offset: number; fields: ByteField[] }[];
}

const MAGIC = 2;
const APPEND_TIME_FLAG = 0x08;
const TRANSACTIONAL_FLAG = 0x10;
const CONTROL_FLAG = 0x20;
const DELETE_HORIZON_FLAG = 0x40;
/** What the format writes for a null's length, and for the producer's fields without idempotence. */
const NONE = -1;

export const bytesOf = (fields: readonly ByteField[]): number[] => fields.flatMap((field) => field.bytes);

function fixed(name: ByteField['name'], size: number, value: number): ByteField {
  const byteAt = (index: number): number => Number((BigInt(value) >> BigInt(8 * (size - 1 - index))) & 0xffn);
  return { name, value, bytes: Array.from({ length: size }, (_, index) => byteAt(index)) };
}

function variable(name: RecordFieldName, value: number): ByteField {
  return { name, value, bytes: varint(value) };
}

function sized(name: 'key' | 'value' | 'headerKey' | 'headerValue', text: string | null): ByteField[] {
  const bytes = [...utf8(text ?? '')];
  const length = variable(`${name}Length`, text === null ? NONE : bytes.length);
  return text ? [length, { name, value: text, bytes }] : [length];
}

function paddedValue({ value, valueBytes }: RecordData): string | null {
  return value === null ? null : value + '.'.repeat(valueBytes - utf8(value).length);
}

function recordFields({ offset, record }: Entry, baseOffset: number, baseTimestampMs: number): ByteField[] {
  const headers = Object.entries(record.headers);
  const body = [
    fixed('recordAttributes', 1, 0),
    variable('timestampDelta', record.createdAtMs - baseTimestampMs),
    variable('offsetDelta', offset - baseOffset),
    ...sized('key', record.key),
    ...sized('value', paddedValue(record)),
    variable('headersCount', headers.length),
    ...headers.flatMap(([name, text]) => [...sized('headerKey', name), ...sized('headerValue', text)]),
  ];
  return [variable('length', bytesOf(body).length), ...body];
}

/** The key is a version and the result; the value, a version and the coordinator's epoch. */
function markerFields(
  { result, coordinatorEpoch }: NonNullable<Batch['marker']>,
  timestampDeltaMs: number,
): ByteField[] {
  const body = [
    fixed('recordAttributes', 1, 0),
    variable('timestampDelta', timestampDeltaMs),
    variable('offsetDelta', 0),
    variable('keyLength', 4),
    fixed('key', 4, Number(result === 'commit')),
    variable('valueLength', 6),
    fixed('value', 6, coordinatorEpoch),
    variable('headersCount', 0),
  ];
  return [variable('length', bytesOf(body).length), ...body];
}

/**
 * `startedAtMs` is the Unix time of the run's moment 0. Under LogAppendTime the broker changes only the flag,
 * `maxTimestamp` and the checksum, so the producer's own times stay in the bytes.
 */
export function encodeBatch(batch: Batch, startedAtMs: number): EncodedBatch {
  const { baseOffset, entries, sequencing, deleteHorizonMs, marker } = batch;
  const baseTimestampMs = deleteHorizonMs ?? entries[0]?.record.createdAtMs ?? batch.maxTimestampMs;
  const records = entries.map((entry) => ({
    offset: entry.offset,
    fields: recordFields(entry, baseOffset, baseTimestampMs),
  }));
  if (marker)
    records.push({ offset: baseOffset, fields: markerFields(marker, batch.maxTimestampMs - baseTimestampMs) });
  const flags =
    (sequencing?.transactionalId ? TRANSACTIONAL_FLAG : 0) |
    (sequencing?.first === NONE ? CONTROL_FLAG : 0) |
    (batch.isAppendTime ? APPEND_TIME_FLAG : 0) |
    (deleteHorizonMs === null ? 0 : DELETE_HORIZON_FLAG);
  const checked = [
    fixed('attributes', 2, flags),
    fixed('lastOffsetDelta', 4, batch.lastOffset - baseOffset),
    fixed('baseTimestamp', 8, startedAtMs + baseTimestampMs),
    fixed('maxTimestamp', 8, startedAtMs + batch.maxTimestampMs),
    fixed('producerId', 8, sequencing?.producerId ?? NONE),
    fixed('producerEpoch', 2, sequencing?.epoch ?? NONE),
    fixed('baseSequence', 4, sequencing?.first ?? NONE),
    fixed('recordsCount', 4, records.length),
  ];
  const checkedBytes = bytesOf([...checked, ...records.flatMap(({ fields }) => fields)]);
  const unchecked = [
    fixed('partitionLeaderEpoch', 4, batch.leaderEpoch),
    fixed('magic', 1, MAGIC),
    fixed('crc', 4, crc32c(checkedBytes)),
  ];
  const length = fixed('batchLength', 4, bytesOf(unchecked).length + checkedBytes.length);
  return { header: [fixed('baseOffset', 8, baseOffset), length, ...unchecked, ...checked], records };
}
