import { type ByteField, bytesOf, type EncodedBatch } from '@offset-zero/sim';

export type Share = 'header' | 'framing' | 'data';

export const hex = (bytes: Iterable<number>): string =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join(' ');

export const timeText = (unixMs: number): string => new Date(unixMs).toISOString().slice(11, 23);

export const isText = (field: ByteField): boolean => typeof field.value === 'string';

/** What a batch's bytes are spent on. */
export function sharesOf(batch: EncodedBatch): [Share, number][] {
  const fields = batch.records.flatMap((record) => record.fields);
  return [
    ['header', bytesOf(batch.header).length],
    ['framing', bytesOf(fields.filter((field) => !isText(field))).length],
    ['data', bytesOf(fields.filter(isText)).length],
  ];
}

export function valueText({ name, value }: ByteField): string {
  if (typeof value === 'string') return value;
  if (name.endsWith('Timestamp')) return `${value} (${timeText(value)} UTC)`;
  return value < 0 && name.endsWith('Length') ? '−1 (null)' : String(value).replace('-', '−');
}
