import { hold, type Task } from '../../kernel/task.ts';
import type { Context } from '../../protocol/context.ts';
import type { PartitionId } from '../../protocol/facts.ts';
import { hasPlacedCoordinator } from './discovery.ts';
import { afterCommit } from './group.ts';
import { leavePoll, stayAway } from './poll-loop.ts';
import { proceed, raise } from './reading.ts';
import { type AwaitedCommit, type Consumer, isClassic } from './state.ts';

/** Commits that block the application, and are sent again until their time is up. Outside the faults none takes time. */

/** Of the commit that was sent last. `partition` is for the exception, which only `commitSync` throws. */
export function awaitCommit(
  ctx: Context,
  consumer: Consumer,
  timeoutMs: number,
  task: Task | undefined,
  partition: PartitionId | null,
): void {
  if (!hasPlacedCoordinator(consumer)) return;
  const commit = { consumer, id: consumer.lastRequestId, task: task && hold(task), partition };
  consumer.awaited.push(commit);
  ctx.after(timeoutMs, giveUp, commit);
  if (partition) stayAway(ctx, leavePoll(ctx, consumer, 0), timeoutMs);
}

function giveUp(ctx: Context, commit: AwaitedCommit): void {
  const { consumer, partition } = commit;
  if (!consumer.awaited.includes(commit)) return;
  if (partition) raise(ctx, consumer, partition, 'TimeoutException');
  endWait(ctx, commit);
  if (!partition) afterCommit(ctx, consumer);
}

/** The classic client looks at its generation before each try of `commitSync`. */
export function failIfEvicted(ctx: Context, commit: AwaitedCommit): boolean {
  const { consumer, partition } = commit;
  if (!partition || !consumer.isEvicted || !isClassic(consumer)) return false;
  raise(ctx, consumer, partition, 'CommitFailedException');
  endWait(ctx, commit);
  return true;
}

export function endWait(ctx: Context, commit: AwaitedCommit): void {
  const { consumer, task } = commit;
  consumer.awaited = consumer.awaited.filter((other) => other !== commit);
  if (task) ctx.release(task);
  ctx.after(0, proceed, consumer);
}
