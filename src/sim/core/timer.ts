import type { Handler } from './events.ts';
import { push } from './queue.ts';
import type { World } from './world.ts';

/**
 * A periodic task that sleeps through the ticks at which it would find nothing to do. Whatever gives it work calls
 * `wake`, and it then fires at the tick at which it would have fired anyway. That is why quiet time is free. With
 * `stepIdleTime` every tick fires, and the tests check that both ways give the same run.
 */
export interface Timer {
  periodMs: number;
  /** Ticks fall at whole periods after this. */
  startMs: number;
  /** Negative and fixed: a tick goes before the other events of its millisecond, whenever it was scheduled. */
  order: number;
  running: boolean;
  dueAtMs: number | null;
  /** Its earliest tick in the queue. A timer that is put off leaves that tick there, and moves it when it comes. */
  queuedAtMs: number | null;
  handler: Handler<never>;
  payload: unknown;
}

const FIRST_TIMER_ORDER = -(2 ** 30);

export function createTimer(world: World, periodMs: number, handler: Handler<never>): Timer {
  const order = FIRST_TIMER_ORDER + world.timerCount++;
  return { periodMs, startMs: 0, order, running: false, dueAtMs: null, queuedAtMs: null, handler, payload: null };
}

export function startTimer(world: World, timer: Timer, payload: unknown, startMs: number = world.nowMs): void {
  timer.payload = payload;
  timer.startMs = startMs;
  timer.running = true;
  timer.dueAtMs = null;
  if (world.stepIdleTime) wake(world, timer);
}

export function stopTimer(timer: Timer): void {
  timer.running = false;
  timer.dueAtMs = null;
}

/** The latest tick that is behind us, slept through or not; the start, before the first. */
export function lastTickMs(world: World, timer: Timer): number {
  const passedMs = timer.order <= world.order ? world.nowMs : world.nowMs - 1;
  return timer.startMs + Math.max(0, Math.floor((passedMs - timer.startMs) / timer.periodMs)) * timer.periodMs;
}

export function wake(world: World, timer: Timer, notBeforeMs: number = world.nowMs): void {
  // A timer that is due within a period is due at its very next tick, and nothing can bring that forward.
  if (!timer.running || (timer.dueAtMs !== null && timer.dueAtMs < world.nowMs + timer.periodMs)) return;
  const nextMs = lastTickMs(world, timer) + timer.periodMs;
  const atMs = nextMs + Math.max(0, Math.ceil((notBeforeMs - nextMs) / timer.periodMs)) * timer.periodMs;
  if (timer.dueAtMs !== null && timer.dueAtMs <= atMs) return;
  timer.dueAtMs = atMs;
  if (timer.queuedAtMs === null || timer.queuedAtMs > atMs) enqueue(world, timer, atMs);
}

function enqueue(world: World, timer: Timer, atMs: number): void {
  timer.queuedAtMs = atMs;
  push(world.queue, { atMs, order: timer.order, cause: null, handler: tick, payload: timer });
}

function tick(world: World, timer: Timer): void {
  if (timer.queuedAtMs !== world.nowMs) return;
  timer.queuedAtMs = null;
  if (timer.dueAtMs !== world.nowMs) {
    if (timer.dueAtMs !== null) enqueue(world, timer, timer.dueAtMs);
    return;
  }
  timer.dueAtMs = null;
  timer.handler(world, timer.payload as never);
  if (world.stepIdleTime) wake(world, timer);
}
