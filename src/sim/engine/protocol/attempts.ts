export interface Attempt {
  atMs: number;
  broker: number;
  /** Null for one that succeeded or has no answer yet. */
  error: string | null;
}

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

/** A batch goes again only after its last attempt has failed, so an error is always the last one's. */
export function withError(attempts: Attempts, error: string): Attempts {
  const { last, earlier } = attempts;
  return last && earlier ? withAttempt(earlier, { ...last, error }) : attempts;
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
