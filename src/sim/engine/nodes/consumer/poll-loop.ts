import { eachWithCause } from '../../kernel/events.ts';
import { hold, type Task } from '../../kernel/task.ts';
import type { Command, Context } from '../../protocol/context.ts';
import { onPollOverdue } from './group.ts';
import { autoCommit } from './positions.ts';
import { proceed } from './reading.ts';
import { type Away, type Consumer, type Handle, isClassic } from './state.ts';

/** The time between two calls of `poll`. Heartbeats go on in the background; rebalances and commits wait. */

/** Does it now if the application is inside `poll`, and otherwise at its next call. */
export function inPoll<Payload>(ctx: Context, consumer: Consumer, handle: Handle<Payload>, payload: Payload): void {
  const waiting = consumer.due.find((one) => one.handle === handle);
  if (!consumer.away) handle(ctx, consumer, payload);
  else if (waiting) waiting.payload = payload;
  else consumer.due.push({ handle, payload, cause: ctx.cause });
}

export function onCommitTime(ctx: Context, consumer: Consumer): void {
  if (consumer.away) consumer.away.missedCommit = true;
  else autoCommit(ctx, consumer);
}

/** False if the group has to answer before this poll can return records. */
export function enterPoll(ctx: Context, consumer: Consumer): boolean {
  const { away } = consumer;
  if (!away) return !consumer.afterCommit;
  const due = consumer.due.splice(0);
  consumer.away = null;
  eachWithCause(ctx, due, ({ handle, payload, cause }) => {
    ctx.cause = cause;
    handle(ctx, consumer, payload as never);
  });
  if (away.missedCommit && consumer.status === 'member' && !consumer.afterCommit) {
    ctx.start(consumer.autoCommit, consumer);
    autoCommit(ctx, consumer);
  }
  if (due.length > 0) ctx.after(0, proceed, consumer);
  return due.length === 0 && !consumer.afterCommit;
}

/** The poll has returned, with at most this many records. */
export function leavePoll(ctx: Context, consumer: Consumer, left: number): Away {
  consumer.away ??= { consumer, sinceMs: ctx.nowMs, left, missedCommit: false };
  return consumer.away;
}

/** The application will be busy for this long. The heartbeat thread acts if `max.poll.interval.ms` ends meanwhile. */
export function stayAway(ctx: Context, away: Away, forMs: number): void {
  const leftMs = noticedAtMs(away) - ctx.nowMs;
  if (leftMs > 0 && leftMs <= forMs) ctx.after(leftMs, checkPollInterval, away);
}

const overdueAtMs = ({ sinceMs, consumer }: Away): number => sinceMs + consumer.settings['max.poll.interval.ms'];

/** Under the consumer protocol that thread sleeps until the next heartbeat, or until a commit wakes it. */
function noticedAtMs(away: Away): number {
  if (isClassic(away.consumer)) return overdueAtMs(away);
  const { startMs, periodMs } = away.consumer.heartbeat;
  return startMs + Math.ceil((overdueAtMs(away) - startMs) / periodMs) * periodMs;
}

export function checkPollInterval(ctx: Context, away: Away): void {
  const { consumer } = away;
  const isOverdue = consumer.away === away && ctx.nowMs >= overdueAtMs(away);
  // The heartbeat thread looks at the clock only while it has a coordinator.
  if (consumer.coordinator === null && consumer.awaited.length > 0) return;
  if (isOverdue && consumer.status === 'member' && !consumer.isEvicted) onPollOverdue(ctx, consumer);
}

/** Lets the steps that follow a waiting one go before the next poll too. */
const AFTER_STALL_MS = 1;

export function stall(ctx: Context, consumer: Consumer, { forMs }: Command<'stall'>): void {
  ctx.emit({ type: 'consumer-stalled', consumer: consumer.name, group: consumer.group, forMs });
  consumer.stalledSteps = [];
  stayAway(ctx, leavePoll(ctx, consumer, 0), forMs + AFTER_STALL_MS);
  ctx.after(forMs, endStall, consumer);
}

function endStall(ctx: Context, consumer: Consumer): void {
  const [first, ...rest] = consumer.stalledSteps ?? [];
  consumer.stalledSteps = null;
  if (!first) {
    ctx.after(AFTER_STALL_MS, proceed, consumer);
    return;
  }
  first.handle(ctx, consumer, first.step as never);
  ctx.release(first.step.task);
  // Each step gets its answers before the next one runs, and one of them may be another stall.
  if (!consumer.stalledSteps) ctx.after(0, endStall, consumer);
  consumer.stalledSteps = rest;
}

export function unlessStalled<Step extends { task: Task }>(handle: Handle<Step>): Handle<Step> {
  return (ctx, consumer, step) => {
    if (!consumer.stalledSteps) return handle(ctx, consumer, step);
    hold(step.task);
    consumer.stalledSteps.push({ handle, step });
  };
}
