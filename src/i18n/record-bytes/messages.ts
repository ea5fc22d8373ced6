import type { ByteField } from '@offset-zero/sim';

export interface RecordBytesMessages {
  log: string;
  openRecord(offset: number): string;
  batchHeader: string;
  record(offset: number): string;
  /** The three things that a batch's bytes are spent on. */
  shares: Record<'header' | 'framing' | 'data', string>;
  total: string;
  createdAt: string;
  appendedAt: string;
  consumerSees: string;
  changed: string;
  /** What the form starts with: text that takes more bytes than it has letters. */
  sample: { key: string; value: string };
  key: string;
  value: string;
  headerName: string;
  headerValue: string;
  isNull(field: string): string;
  append: string;
  appendThree: string;
  reset: string;
  full(most: number): string;
  fields: Record<ByteField['name'], string>;
}
