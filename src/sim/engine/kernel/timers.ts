import { required } from './assert.ts';
import { added } from './lists.ts';
import { cutBy, envelope, linkBetween, transmit } from './network.ts';
import { push } from './queue.ts';
import type { Address, Handler, Host, Kernel, LinkState, Packet, TimerState } from './state.ts';

/**
 * Quiet time. A periodic timer falls asleep after each tick, and whatever disturbs its node wakes it: a message, a
 * timeout, a tick that made a fact, a fault. It then fires at the tick at which it would have fired anyway. A handler
 * whose work comes with time alone returns when. With `stepIdleTime` every tick fires, and the run is the same.
 *
 * A beat is a timer that repeats one message, so it is its receiver's disturbances that wake it. The last one sent
 * stands for all that are slept through. When they end, the receiver gets the last of them, with its true time.
 */

const FIRST_TIMER_ORDER = -(2 ** 30);
/** When a steady beat counts as heard. */
export const FOREVER = Number.POSITIVE_INFINITY;

export function createTimer(
  kernel: Kernel,
  periodMs: number,
  handler: Handler | null,
  peer: Address | null,
  subject: string | null,
): TimerState {
  const timer = {
    host: kernel.host,
    periodMs,
    order: FIRST_TIMER_ORDER + kernel.timerCount++,
    handler,
    peer,
    subject,
    payload: null,
    startMs: 0,
    startedAtOrder: -1,
    dueAtMs: null,
    queuedAtMs: null,
    isAsleep: false,
    isSteady: false,
  };
  if (peer !== null) kernel.beats.push(timer);
  return timer;
}

export const isRunning = ({ startedAtOrder, host }: TimerState): boolean => startedAtOrder >= host.endedAtOrder;

export function startTimer(kernel: Kernel, timer: TimerState, payload: unknown, startMs: number): void {
  timer.payload = payload;
  timer.startMs = startMs;
  timer.startedAtOrder = kernel.nextOrder;
  timer.dueAtMs = null;
  arm(kernel, timer, kernel.nowMs);
}

export function stopTimer(kernel: Kernel, timer: TimerState): void {
  if (timer.isSteady) endSteadyBeat(kernel, timer);
  timer.startedAtOrder = -1;
}

export function redirectBeat(kernel: Kernel, beat: TimerState, to: Address): void {
  if (beat.isSteady) endSteadyBeat(kernel, beat);
  wakeOwn(kernel, required(kernel.hosts, beat.peer));
  beat.peer = to;
}

/** The latest tick that is behind us, slept through or not; the start, before the first. */
export function lastTickMs(kernel: Kernel, timer: TimerState): number {
  const passedMs = timer.order <= kernel.order ? kernel.nowMs : kernel.nowMs - 1;
  return timer.startMs + Math.max(0, Math.floor((passedMs - timer.startMs) / timer.periodMs)) * timer.periodMs;
}

function arm(kernel: Kernel, timer: TimerState, notBeforeMs: number): void {
  if (!isRunning(timer)) return;
  const nextMs = lastTickMs(kernel, timer) + timer.periodMs;
  const atMs =
    notBeforeMs > nextMs ? nextMs + Math.ceil((notBeforeMs - nextMs) / timer.periodMs) * timer.periodMs : nextMs;
  timer.dueAtMs = atMs;
  if (timer.queuedAtMs === null || timer.queuedAtMs > atMs) enqueue(kernel, timer, atMs);
}

function enqueue(kernel: Kernel, timer: TimerState, atMs: number): void {
  timer.queuedAtMs = atMs;
  push(kernel.queue, {
    atMs,
    order: timer.order,
    cause: null,
    host: null,
    sender: null,
    route: null,
    handler: tick,
    payload: timer,
  });
}

function tick(kernel: Kernel, timer: TimerState): void {
  if (timer.queuedAtMs !== kernel.nowMs) return;
  timer.queuedAtMs = null;
  if (timer.dueAtMs === null || !isRunning(timer)) return;
  if (timer.dueAtMs !== kernel.nowMs) enqueue(kernel, timer, timer.dueAtMs);
  else fire(kernel, timer);
}

function fire(kernel: Kernel, timer: TimerState): void {
  const { host, handler, payload, peer } = timer;
  const { factCount, stepIdleTime } = kernel;
  timer.dueAtMs = null;
  if (stepIdleTime || (peer !== null && linkOf(kernel, timer).delayMs > 0)) arm(kernel, timer, kernel.nowMs);
  else putToSleep(kernel, timer);
  if (peer !== null) {
    timer.isSteady = !stepIdleTime && !isBlocked(kernel, timer);
    transmit(kernel, host, peer, payload as Packet, stepIdleTime ? kernel.nowMs : FOREVER);
    return;
  }
  kernel.host = host;
  const workAtMs = handler?.(kernel.context as never, payload as never, undefined as never);
  if (kernel.factCount > factCount) wakeAll(kernel, host);
  else if (timer.dueAtMs === null && Number.isSafeInteger(workAtMs)) arm(kernel, timer, workAtMs as number);
}

function putToSleep(kernel: Kernel, timer: TimerState): void {
  const { peer, subject } = timer;
  if (timer.isAsleep) return;
  timer.isAsleep = true;
  if (subject === null) (peer === null ? timer.host : required(kernel.hosts, peer)).sleepers.push(timer);
  else kernel.sleepersBySubject.set(subject, added(kernel.sleepersBySubject.get(subject) ?? [], timer));
}

function wakeEach(kernel: Kernel, sleepers: TimerState[]): void {
  for (let timer = sleepers.pop(); timer; timer = sleepers.pop()) {
    timer.isAsleep = false;
    arm(kernel, timer, kernel.nowMs);
  }
}

export function wakeOwn(kernel: Kernel, host: Host, message?: Packet): void {
  if (host.sleepers.length > 0) wakeEach(kernel, host.sleepers);
  const subject = message && kernel.sleepersBySubject.size > 0 && kernel.rules.subjectOf(message as never);
  if (subject) wakeSubject(kernel, subject);
}

function wakeSubject(kernel: Kernel, subject: string): void {
  const sleepers = kernel.sleepersBySubject.get(subject);
  if (!sleepers) return;
  wakeEach(kernel, sleepers);
  kernel.sleepersBySubject.delete(subject);
}

export function wakeAll(kernel: Kernel, host: Host): void {
  wakeOwn(kernel, host);
  for (const subject of kernel.sleepersBySubject.keys()) wakeSubject(kernel, subject);
}

function linkOf(kernel: Kernel, { host, peer }: TimerState): LinkState {
  return linkBetween(kernel, host, required(kernel.hosts, peer));
}

/** A beat that is late is no more steady than one that is lost. */
function isBlocked(kernel: Kernel, beat: TimerState): boolean {
  const link = linkOf(kernel, beat);
  return link.delayMs > 0 || cutBy(link, beat.host, required(kernel.hosts, beat.peer)) !== null;
}

function endSteadyBeat(kernel: Kernel, beat: TimerState): void {
  beat.isSteady = false;
  const event = envelope(kernel, beat.host, required(kernel.hosts, beat.peer), beat.payload as Packet);
  kernel.urgent.push({ event, beatAtMs: lastTickMs(kernel, beat) });
}

/** A link or a process has failed or come back. */
export function noticeFaults(kernel: Kernel): void {
  for (const beat of kernel.beats) {
    if (beat.isSteady && (!isRunning(beat) || isBlocked(kernel, beat))) endSteadyBeat(kernel, beat);
  }
  for (const host of kernel.hosts.values()) wakeAll(kernel, host);
}
