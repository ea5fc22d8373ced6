import type { Fact, FactBody, FactId } from './facts.ts';
import { type Ordered, push } from './queue.ts';
import type { World } from './world.ts';

/** Always a top-level function. A closure would keep pointing into the old world after a snapshot is restored. */
export type Handler<Payload> = (world: World, payload: Payload) => void;

export interface QueuedEvent extends Ordered {
  cause: FactId | null;
  handler: Handler<never>;
  payload: unknown;
}

export function after<Payload>(world: World, delayMs: number, handler: Handler<Payload>, payload: Payload): void {
  push(world.queue, { atMs: world.nowMs + delayMs, order: world.nextOrder++, cause: world.cause, handler, payload });
}

/** Records a fact. It becomes the cause of whatever the current event does next, the events it schedules included. */
export function emit(world: World, body: FactBody, cause: FactId | null = world.cause): FactId {
  const fact = body as Fact;
  fact.id = world.factCount;
  fact.atMs = world.nowMs;
  fact.cause = cause;
  return emitWhole(world, fact);
}

/**
 * `emit` for the facts that every record causes, whose `id` must be `world.factCount`. Adding three fields to a finished
 * object gives it a second allocation, which costs a busy run a tenth of its time.
 */
export function emitWhole(world: World, fact: Fact): FactId {
  const id = world.factCount++;
  // A replay from a snapshot meets facts that the first pass already wrote.
  if (id === world.journal.facts.length) world.journal.facts.push(fact);
  world.cause = id;
  return id;
}

/** Gives every item the same cause, where a plain loop would chain each to the one before. */
export function eachWithCause<Item>(world: World, items: Iterable<Item>, visit: (item: Item) => void): void {
  const cause = world.cause;
  for (const item of items) {
    visit(item);
    world.cause = cause;
  }
}

/** For lookups that a checked experiment guarantees. */
export function required<Key, Value>(map: ReadonlyMap<Key, Value>, key: Key): Value {
  const value = map.get(key);
  if (value === undefined) throw new Error(`The world has no ${String(key)}`);
  return value;
}
