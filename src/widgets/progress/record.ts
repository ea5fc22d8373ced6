export const PROGRESS_VERSION = 2;

/** `with-help` is after a hint or the author's solution. */
export type Solved = 'first-try' | 'with-help' | 'after-mistake';

/** What is kept of one quiz. It names no language, so both share it. */
export interface QuizRecord {
  version: typeof PROGRESS_VERSION;
  attempts: number;
  isSolved: boolean;
  /** A hint or the author's solution was shown before it was solved. */
  isHelped: boolean;
  /** Null while the learner has only asked for help. */
  last: { correct: boolean; variant: string; atMs: number } | null;
  /** Variants that were once answered wrongly: their runs have been seen. */
  missed: string[];
  /** Of a challenge. */
  fewestMoves: number | null;
  /** When it comes back, and the place in `REVIEW_DAYS` of the wait until then. */
  review: { atMs: number; step: number } | null;
}

const UNTRIED: QuizRecord = {
  version: PROGRESS_VERSION,
  attempts: 0,
  isSolved: false,
  isHelped: false,
  last: null,
  missed: [],
  fewestMoves: null,
  review: null,
};

const REVIEW_DAYS = [1, 3, 7, 21, 60];
const DAY_MS = 86_400_000;

export interface Attempt {
  correct: boolean;
  variant: string;
  /** Since the epoch. */
  atMs: number;
  /** It is a question with variants. Any other would soon be answered from memory, so it comes back only after a miss. */
  isRepeatable?: boolean;
  moves?: number;
}

/** It follows from the whole history, so no later answer can improve on how the quiz really went. */
export function solvedWay(record: QuizRecord | undefined): Solved | null {
  if (!record?.isSolved) return null;
  if (record.isHelped) return 'with-help';
  return record.missed.length > 0 ? 'after-mistake' : 'first-try';
}

/** Of a question that the learner grades, only the latest word counts. */
export function recalledState(record: QuizRecord | undefined): 'known' | 'unknown' | null {
  if (!record?.last) return null;
  return record.last.correct ? 'known' : 'unknown';
}

function nextReview(record: QuizRecord, { correct, atMs, isRepeatable }: Attempt): QuizRecord['review'] {
  const after = (step: number): QuizRecord['review'] => {
    const days = REVIEW_DAYS[step];
    return days === undefined ? null : { atMs: atMs + days * DAY_MS, step };
  };
  if (!correct || (record.isHelped && !record.isSolved)) return after(0);
  if (record.review && !isDue(record, atMs)) return record.review;
  return isRepeatable ? after((record.review?.step ?? 0) + 1) : null;
}

export function withAttempt(record: QuizRecord | undefined, attempt: Attempt): QuizRecord {
  const { correct, variant, atMs, moves } = attempt;
  const before = record ?? UNTRIED;
  const { attempts, isSolved, missed, fewestMoves } = before;
  return {
    ...before,
    attempts: attempts + 1,
    isSolved: isSolved || correct,
    last: { correct, variant, atMs },
    missed: correct ? missed : [...new Set([...missed, variant])],
    fewestMoves: correct && moves !== undefined ? Math.min(moves, fewestMoves ?? moves) : fewestMoves,
    review: nextReview(before, attempt),
  };
}

export function withHelp(record: QuizRecord = UNTRIED): QuizRecord {
  return record.isSolved ? record : { ...record, isHelped: true };
}

export function isDue(record: QuizRecord | undefined, nowMs: number): boolean {
  return record?.review != null && record.review.atMs <= nowMs;
}

/** The index of the variant to review with: the next after the last one, passing over those that were missed. */
export function freshVariant(variants: readonly string[], { missed, last }: QuizRecord): number {
  const lastIndex = last ? variants.indexOf(last.variant) : -1;
  const inTurn = variants.map((_, index) => (lastIndex + 1 + index) % variants.length);
  return inTurn.find((index) => index !== lastIndex && !missed.includes(variants[index] ?? '')) ?? inTurn[0] ?? 0;
}

/** Two histories of one quiz as one. Merging the same one again changes nothing. */
export function merged(own: QuizRecord | undefined, other: QuizRecord): QuizRecord {
  const both = own ? [own, other] : [other];
  const { last, review } = own?.last && own.last.atMs >= (other.last?.atMs ?? 0) ? own : other;
  const moves = both.flatMap(({ fewestMoves }) => fewestMoves ?? []);
  return {
    version: PROGRESS_VERSION,
    attempts: Math.max(...both.map(({ attempts }) => attempts)),
    isSolved: both.some(({ isSolved }) => isSolved),
    isHelped: both.some(({ isHelped }) => isHelped),
    last,
    missed: [...new Set(both.flatMap(({ missed }) => missed))],
    fewestMoves: moves.length > 0 ? Math.min(...moves) : null,
    review,
  };
}
