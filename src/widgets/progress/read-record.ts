import { PROGRESS_VERSION, type QuizRecord } from './record.ts';

type Stored = Record<string, unknown>;

const WAYS_OF_VERSION_1: unknown[] = [null, 'first-try', 'with-help', 'after-mistake'];

/** Version 1 kept the best way of solving, and had one interval for reviews. */
function fromVersion1({ solved, reviewAtMs, ...rest }: Stored): Stored {
  if (!WAYS_OF_VERSION_1.includes(solved)) return {};
  return {
    ...rest,
    version: PROGRESS_VERSION,
    isSolved: solved !== null,
    isHelped: solved === 'with-help',
    review: reviewAtMs === null ? null : { atMs: reviewAtMs, step: 0 },
  };
}

function isWhole(record: Partial<QuizRecord>): record is QuizRecord {
  const { version, attempts, isSolved, isHelped, last, missed, fewestMoves, review } = record;
  return (
    version === PROGRESS_VERSION &&
    Number.isSafeInteger(attempts) &&
    typeof isSolved === 'boolean' &&
    typeof isHelped === 'boolean' &&
    (last === null ||
      (typeof last?.correct === 'boolean' && typeof last.variant === 'string' && Number.isFinite(last.atMs))) &&
    Array.isArray(missed) &&
    missed.every((variant) => typeof variant === 'string') &&
    (fewestMoves === null || Number.isSafeInteger(fewestMoves)) &&
    (review === null || (Number.isSafeInteger(review?.atMs) && Number.isSafeInteger(review?.step)))
  );
}

/** A stored record of this version or an earlier one. */
export function readRecord(text: string): QuizRecord | 'damaged' | 'newer' {
  let data: Stored;
  try {
    data = Object(JSON.parse(text));
  } catch {
    return 'damaged';
  }
  if (typeof data.version === 'number' && data.version > PROGRESS_VERSION) return 'newer';
  const record = data.version === 1 ? fromVersion1(data) : data;
  return isWhole(record) ? record : 'damaged';
}
