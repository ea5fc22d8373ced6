export const PROGRESS_VERSION = 1;

/** From the best to the least. `with-help` is after a hint or the author's solution. */
const WAYS = ['first-try', 'with-help', 'after-mistake'] as const;
export type Solved = (typeof WAYS)[number];

/** What is kept of one quiz. It names no language, so both share it. */
export interface QuizRecord {
  version: typeof PROGRESS_VERSION;
  attempts: number;
  /** The best way in which any variant was solved. */
  solved: Solved | null;
  last: { correct: boolean; variant: string; atMs: number };
  /** Variants that were once answered wrongly: their runs have been seen. */
  missed: string[];
  /** Of a challenge. */
  fewestMoves: number | null;
}

export interface Attempt {
  correct: boolean;
  variant: string;
  /** Since the epoch. */
  atMs: number;
  helped?: boolean;
  moves?: number;
}

export function withAttempt(record: QuizRecord | undefined, attempt: Attempt): QuizRecord {
  const { correct, variant, atMs, helped, moves } = attempt;
  const { attempts = 0, solved = null, missed = [], fewestMoves = null } = record ?? {};
  const way = missed.includes(variant) ? 'after-mistake' : helped ? 'with-help' : 'first-try';
  return {
    version: PROGRESS_VERSION,
    attempts: attempts + 1,
    solved: WAYS.find((best) => best === solved || (correct && best === way)) ?? null,
    last: { correct, variant, atMs },
    missed: correct ? missed : [...new Set([...missed, variant])],
    fewestMoves: correct && moves !== undefined ? Math.min(moves, fewestMoves ?? moves) : fewestMoves,
  };
}

export function readRecord(text: string): QuizRecord | 'damaged' | 'newer' {
  let data: Partial<QuizRecord> | null;
  try {
    data = JSON.parse(text);
  } catch {
    return 'damaged';
  }
  const { version, attempts, solved, last, missed, fewestMoves } = data ?? {};
  if (typeof version === 'number' && version > PROGRESS_VERSION) return 'newer';
  const isWhole =
    version === PROGRESS_VERSION &&
    Number.isSafeInteger(attempts) &&
    (solved === null || WAYS.some((way) => way === solved)) &&
    typeof last?.correct === 'boolean' &&
    typeof last.variant === 'string' &&
    Number.isFinite(last.atMs) &&
    Array.isArray(missed) &&
    missed.every((variant) => typeof variant === 'string') &&
    (fewestMoves === null || Number.isSafeInteger(fewestMoves));
  return isWhole ? (data as QuizRecord) : 'damaged';
}
