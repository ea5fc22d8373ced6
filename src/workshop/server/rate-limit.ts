import { RoomError } from '../protocol/errors.ts';
import type { Rate } from '../protocol/limits.ts';

const BUCKETS_KEPT = 20_000;

/** A token bucket for each key. */
export class RateLimit {
  readonly #rate: Rate;
  readonly #buckets = new Map<string, { tokens: number; atMs: number }>();

  constructor(rate: Rate) {
    this.#rate = rate;
  }

  /** Throws a `RoomError` if the key has nothing left. A cost of 0 only asks. */
  spend(key: string, cost = 1, nowMs = performance.now()): void {
    const { burst, perSecond } = this.#rate;
    const bucket = this.#buckets.get(key) ?? { tokens: burst, atMs: nowMs };
    const tokens = Math.min(burst, bucket.tokens + ((nowMs - bucket.atMs) / 1000) * perSecond);
    if (tokens < 1)
      throw new RoomError('too-fast', `At most ${burst} such requests at once, then ${perSecond} a second.`);
    if (this.#buckets.size >= BUCKETS_KEPT) this.#buckets.clear();
    this.#buckets.set(key, { tokens: tokens - cost, atMs: nowMs });
  }
}
