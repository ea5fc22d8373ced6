import { push } from './queue.ts';
import type { FactId, Handler, Host, Kernel, Stamp } from './state.ts';

/** An event inherits the cause of whatever scheduled it. */
export function schedule(kernel: Kernel, delayMs: number, host: Host | null, handler: Handler, payload: unknown): void {
  const { nowMs, cause } = kernel;
  push(kernel.queue, {
    // Unboxes it. V8 boxes a number read from a field that may be infinite, and one such time spreads to all others.
    atMs: Math.ceil(nowMs + delayMs),
    order: kernel.nextOrder++,
    cause,
    host,
    sender: null,
    route: null,
    handler,
    payload,
  });
}

/** Records a fact. It becomes the cause of whatever the current event does next. */
export function recordFact(kernel: Kernel, body: object, cause: FactId | null): FactId {
  const fact = body as Stamp;
  fact.id = kernel.factCount;
  fact.atMs = kernel.nowMs;
  fact.cause = cause;
  return recordStamped(kernel, fact);
}

export function recordStamped(kernel: Kernel, fact: Stamp): FactId {
  const id = kernel.factCount++;
  kernel.cause = id;
  kernel.rules.onFact(kernel as never, fact as never);
  return id;
}

/** Gives every item the same cause, where a plain loop would chain each to the one before. */
export function eachWithCause<Item>(
  scope: Pick<Kernel, 'cause'>,
  items: Iterable<Item>,
  visit: (item: Item) => void,
): void {
  const { cause } = scope;
  for (const item of items) {
    visit(item);
    scope.cause = cause;
  }
}
