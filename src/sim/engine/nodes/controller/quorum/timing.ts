import { FOREVER } from '../../../kernel/timers.ts';
import type { Context } from '../../../protocol/context.ts';

/** Kafka's defaults for the quorum, and when a message counts as heard. */

/** controller.quorum.fetch.timeout.ms */
export const FETCH_TIMEOUT_MS = 2000;
/** controller.quorum.election.timeout.ms. Each wait is drawn from one to two of these. */
export const ELECTION_TIMEOUT_MS = 1000;
/** controller.quorum.election.backoff.max.ms */
export const ELECTION_BACKOFF_MAX_MS = 1000;
/** controller.quorum.request.timeout.ms */
const REQUEST_TIMEOUT_MS = 2000;
export const CHECK_QUORUM_MS = 1.5 * FETCH_TIMEOUT_MS;
export const FETCH_WAIT_MS = 500;
export const WATCH_MS = 250;
/** How long a broker waits for leave to shut down. */
export const CONTROLLED_SHUTDOWN_MS = 300_000;
/** How long a broker keeps an admin request that it can't forward. */
export const FORWARDING_MS = 60_000;

/** With this delay each way, even the handshake of a new connection times out, so nothing gets through. */
export const TOO_SLOW_MS = REQUEST_TIMEOUT_MS / 2;

export function isTooSlow(ctx: Context): boolean {
  return ctx.addedDelayMs(ctx.sender) >= TOO_SLOW_MS;
}

/** Notes a beat, and says whether it is news: not so if it only prolongs or ends those that are slept through. */
export function hearBeat(ctx: Context, heardAtMs: Map<number, number>, node: number): boolean {
  const previousMs = heardAtMs.get(node);
  if (previousMs === undefined) return false;
  const isNews = previousMs !== FOREVER && ctx.heardAtMs(FOREVER) >= ctx.nowMs && !isTooSlow(ctx);
  if (isNews || previousMs === FOREVER) heardAtMs.set(node, ctx.heardAtMs(previousMs));
  return isNews;
}
