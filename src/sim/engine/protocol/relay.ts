import type { Address } from '../kernel/state.ts';
import type { Context } from './context.ts';
import { CONTROLLER, type NodeMessage, requestFor } from './messages.ts';
import type { Way } from './transaction-messages.ts';

/** How the servers of a transaction reach each other. */

/** Null stands for the broker of a coordinator that has none. */
export function wayThrough(...stops: (Address | null)[]): Way {
  return Object.freeze([...new Set(stops.filter((stop) => stop !== null))]);
}

/** From the way's first node. */
export function sendAlong(ctx: Context, [, ...way]: Way, message: NodeMessage): void {
  ctx.send(way[0] as Address, way.length > 1 ? { type: 'relay', way, message } : message);
}

export function answerAlong(ctx: Context, way: Way, message: NodeMessage): void {
  sendAlong(ctx, way.toReversed(), message);
}

/** A coordinator knows what its broker knows. The answer comes at once. */
export function askForImage(ctx: Context, broker: number | null): void {
  if (broker === null) ctx.send(CONTROLLER, requestFor(null));
  else ctx.send(broker, { type: 'tenant-metadata-request' });
}

const EAGER_MS = 120_000;

/**
 * Kafka retries at one pace for ever. After two minutes with no change of metadata the engine slows down, so that a
 * week's outage stays cheap. Whoever uses this retries at once when the metadata changes.
 */
export function patientBackoffMs(backoffMs: number, waitedMs: number): number {
  return Math.max(1, backoffMs, Math.floor((waitedMs - EAGER_MS) / 16));
}
