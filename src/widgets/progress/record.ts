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
  /** When a missed question comes back. Null if it was never missed, or has been answered rightly since it came back. */
  reviewAtMs: number | null;
}

/** Long enough that the answer has to be worked out again, not remembered. */
const REVIEW_AFTER_MS = 86_400_000;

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
  const { attempts = 0, solved = null, missed = [], fewestMoves = null, reviewAtMs = null } = record ?? {};
  const way = missed.includes(variant) ? 'after-mistake' : helped ? 'with-help' : 'first-try';
  return {
    version: PROGRESS_VERSION,
    attempts: attempts + 1,
    solved: WAYS.find((best) => best === solved || (correct && best === way)) ?? null,
    last: { correct, variant, atMs },
    missed: correct ? missed : [...new Set([...missed, variant])],
    fewestMoves: correct && moves !== undefined ? Math.min(moves, fewestMoves ?? moves) : fewestMoves,
    reviewAtMs: correct ? (isDue(record, atMs) ? null : reviewAtMs) : atMs + REVIEW_AFTER_MS,
  };
}

export function isDue(record: QuizRecord | undefined, nowMs: number): boolean {
  return record?.reviewAtMs != null && record.reviewAtMs <= nowMs;
}

/** The index of the variant to review with: one whose run the learner has not seen, or else any but the last. */
export function freshVariant(variants: readonly string[], { missed, last }: QuizRecord): number {
  const unseen = variants.findIndex((variant) => variant !== last.variant && !missed.includes(variant));
  return unseen >= 0 ? unseen : (variants.indexOf(last.variant) + 1) % variants.length;
}

/** The best of two histories of one quiz. Merging the same one again changes nothing. */
export function merged(own: QuizRecord | undefined, other: QuizRecord): QuizRecord {
  const both = own ? [own, other] : [other];
  const { last, reviewAtMs } = own && own.last.atMs >= other.last.atMs ? own : other;
  const moves = both.flatMap(({ fewestMoves }) => fewestMoves ?? []);
  return {
    version: PROGRESS_VERSION,
    attempts: Math.max(...both.map(({ attempts }) => attempts)),
    solved: WAYS.find((way) => both.some(({ solved }) => solved === way)) ?? null,
    last,
    missed: [...new Set(both.flatMap(({ missed }) => missed))],
    fewestMoves: moves.length > 0 ? Math.min(...moves) : null,
    reviewAtMs,
  };
}

export function readRecord(text: string): QuizRecord | 'damaged' | 'newer' {
  let data: Partial<QuizRecord> | null;
  try {
    data = JSON.parse(text);
  } catch {
    return 'damaged';
  }
  const { version, attempts, solved, last, missed, fewestMoves, reviewAtMs } = data ?? {};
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
    (fewestMoves === null || Number.isSafeInteger(fewestMoves)) &&
    (reviewAtMs === null || Number.isSafeInteger(reviewAtMs));
  return isWhole ? (data as QuizRecord) : 'damaged';
}
