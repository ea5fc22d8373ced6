import { readRecord } from './read-record.ts';
import { type Reading, toReading } from './reading.ts';
import type { QuizRecord } from './record.ts';

/** The file in which progress moves between browsers. */

const KIND = 'offset-zero-progress';
/** Format 1 has no `reading`. */
const FILE_FORMAT = 2;
export const MOST_FILE_BYTES = 1_000_000;

export type Records = [name: string, record: QuizRecord][];
export type ImportProblem = { cause: 'too-large' | 'not-progress' | 'newer' } | { cause: 'damaged'; quiz: string };

export interface Progress {
  records: Records;
  reading: Reading;
}

export function writeProgressFile({ records, reading }: Progress): string {
  return `${JSON.stringify({ kind: KIND, format: FILE_FORMAT, quizzes: Object.fromEntries(records), reading }, null, 2)}\n`;
}

/** All of the file or none of it. */
export function readProgressFile(text: string): Progress | ImportProblem {
  let file: { kind?: unknown; format?: unknown; quizzes?: unknown; reading?: unknown } | null;
  try {
    file = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return { cause: 'not-progress' };
  }
  if (file?.kind !== KIND || typeof file.format !== 'number') return { cause: 'not-progress' };
  if (file.format > FILE_FORMAT) return { cause: 'newer' };
  if (typeof file.quizzes !== 'object' || file.quizzes === null) return { cause: 'not-progress' };
  const records: Records = [];
  for (const [quiz, data] of Object.entries(file.quizzes)) {
    const record = readRecord(JSON.stringify(data));
    if (record === 'newer') return { cause: 'newer' };
    if (record === 'damaged') return { cause: 'damaged', quiz };
    records.push([quiz, record]);
  }
  return { records, reading: toReading(file.reading) };
}
