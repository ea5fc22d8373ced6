/** Past these, an experiment is refused: they keep any run short enough for a browser tab. */
export const LIMITS = {
  fileCharacters: 1_000_000,
  brokers: 32,
  controllers: 9,
  partitions: 1000,
  clients: 100,
  steps: 10_000,
  records: 200_000,
  recordBytes: 100_000_000,
  durationMs: 3650 * 86_400_000,
  /** Under half of the 30 s after which a real follower gives up on a fetch, which the engine doesn't model. */
  linkDelayMs: 10_000,
  /** Facts are held to the same number. */
  events: 4_000_000,
  /** Each copy, result and reading of a record is a row, and every mark repeats all rows so far. */
  outcomeRows: 2_000_000,
} as const;

/** What a mark takes of `outcomeRows` for a replica with no records. */
export const ROWS_PER_REPLICA = 2;

/** Outlasts the default delivery timeout, so that every send has its result. */
export const DEFAULT_SETTLE_MS = 150_000;
