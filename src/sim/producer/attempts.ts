import type { Attempt } from '../results/outcome-types.ts';

/**
 * A batch's attempts, newest first. Records and snapshots share it, so a change makes a new head. A list would have to
 * be copied instead, and a day of retries would take time in the square of their number.
 */
export interface Attempts {
  readonly length: number;
  readonly last: Attempt | null;
  readonly earlier: Attempts | null;
}

export const NO_ATTEMPTS: Attempts = Object.freeze({ length: 0, last: null, earlier: null });

export function withAttempt(earlier: Attempts, last: Attempt): Attempts {
  return { length: earlier.length + 1, last, earlier };
}

/** `index` counts from the first attempt, and is nearly always the latest. */
export function withError(attempts: Attempts, index: number, error: string): Attempts {
  const { length, last, earlier } = attempts;
  if (!last || !earlier || index >= length) return attempts;
  if (index === length - 1) return withAttempt(earlier, { ...last, error });
  return withAttempt(withError(earlier, index, error), last);
}

const lists = new WeakMap<Attempts, readonly Attempt[]>();

/** Oldest first. The records of a retried batch get the same list. */
export function listOf(attempts: Attempts): readonly Attempt[] {
  if (attempts.length <= 1) return attempts.last ? [attempts.last] : [];
  const known = lists.get(attempts);
  if (known) return known;
  const list: Attempt[] = [];
  for (let rest: Attempts | null = attempts; rest?.last; rest = rest.earlier) list.push(rest.last);
  lists.set(attempts, list.reverse());
  return list;
}
