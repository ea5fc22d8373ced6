import { assert } from '../../kernel/assert.ts';
import { eachWithCause } from '../../kernel/events.ts';
import { hold } from '../../kernel/task.ts';
import type { Command, Context } from '../../protocol/context.ts';
import type { ConsumerError, PartitionId } from '../../protocol/facts.ts';
import { COORDINATOR, type MessageOf } from '../../protocol/messages.ts';
import { partitionId } from '../../protocol/metadata.ts';
import { cancelRequest, requestWhatIsNeeded } from './fetching.ts';
import { join } from './group.ts';
import { advance, commit, findStartingPosition, moveTo } from './positions.ts';
import { holdDelivery, processDelivery } from './processing.ts';
import type { Activity, Consumer, Read } from './state.ts';

/** The application around a consumer: it polls, reads steadily, or seeks. */

/** A `poll` step ends when nothing has come for this long. */
const QUIET_MS = 2500;
/** Time for a leader to name the offset, so that the step after a seek finds it done. */
const SEEK_MS = 100;

type Poll = Extract<Activity, { kind: 'poll' }>;
type Steady = Extract<Activity, { kind: 'consume' }>;

export function startPoll(ctx: Context, consumer: Consumer, step: Command<'poll'>): void {
  const { max = Number.POSITIVE_INFINITY, process: processes = true, task } = step;
  const poll: Poll = {
    kind: 'poll',
    consumer,
    task: hold(task),
    max,
    processes,
    count: 0,
    quietSinceMs: ctx.nowMs,
    isEnding: false,
  };
  begin(ctx, poll);
  ctx.after(QUIET_MS, checkQuiet, poll);
}

export function startConsuming(ctx: Context, consumer: Consumer, { everyMs }: Command<'consume'>): void {
  begin(ctx, { kind: 'consume', consumer, everyMs, isBusy: false });
}

function begin(ctx: Context, activity: Activity): void {
  const { consumer } = activity;
  endActivity(ctx, consumer);
  consumer.activity = activity;
  join(ctx, consumer);
  proceed(ctx, consumer);
}

export function endActivity(ctx: Context, consumer: Consumer): void {
  if (consumer.activity?.kind === 'poll') ctx.release(consumer.activity.task);
  consumer.activity = null;
  for (const cursor of consumer.cursors) if (cursor.request?.isFetch) cancelRequest(ctx, cursor);
}

export function seek(ctx: Context, consumer: Consumer, { partition, to, task }: Command<'seek'>): void {
  consumer.seeks.push({ index: partition, target: to, task: hold(task) });
  join(ctx, consumer);
  onAssigned(ctx, consumer);
}

/** Its partitions have changed, or are about to be used. It needs the commits, and to know if they will change again. */
export function onAssigned(ctx: Context, consumer: Consumer): void {
  if (consumer.activity?.kind === 'poll') consumer.activity.quietSinceMs = ctx.nowMs;
  ctx.send(COORDINATOR, { type: 'describe-group', group: consumer.group });
}

export function onGroupDescribed(ctx: Context, consumer: Consumer, group: MessageOf<'describe-group-response'>): void {
  const { activity } = consumer;
  if (activity?.kind === 'poll' && activity.isEnding) {
    endQuietPoll(ctx, activity, group.isRebalancing);
    return;
  }
  if (!group.isRebalancing) performSeeks(ctx, consumer);
  eachWithCause(ctx, consumer.cursors, (cursor) => {
    const committed = group.committed.get(cursor.partition);
    cursor.committedOffset = committed?.offset ?? null;
    if (!cursor.position && !cursor.reset && !cursor.error) findStartingPosition(ctx, cursor, committed);
  });
  proceed(ctx, consumer);
}

export function performSeeks(ctx: Context, consumer: Consumer): void {
  eachWithCause(ctx, consumer.seeks.splice(0), ({ index, target, task }) => {
    const cursor = consumer.cursors.find((one) => one.index === index);
    if (cursor) moveTo(ctx, cursor, target, 'seek');
    else if (consumer.status === 'member')
      raise(ctx, consumer, partitionId(consumer.topic, index), 'IllegalStateException');
    ctx.release(task, SEEK_MS);
  });
}

/** `commitSync`: a member that waits for a rebalance to end has no generation to commit in. */
export function commitByHand(ctx: Context, consumer: Consumer): void {
  const [cursor] = consumer.cursors;
  if (cursor && consumer.isJoining) raise(ctx, consumer, cursor.partition, 'RebalanceInProgressException');
  else commit(ctx, consumer, false);
}

function raise(ctx: Context, consumer: Consumer, partition: PartitionId, error: ConsumerError): void {
  consumer.error = error;
  ctx.emit({ type: 'consumer-error', consumer: consumer.name, partition, error });
}

/** Hands the application what it is ready for, then asks the leaders for more. */
export function proceed(ctx: Context, consumer: Consumer): void {
  const { activity } = consumer;
  const broken = activity && consumer.cursors.find((cursor) => cursor.error);
  if (broken?.error) {
    raise(ctx, consumer, broken.partition, broken.error);
    endActivity(ctx, consumer);
  } else if (activity?.kind === 'poll') {
    const count = handOut(ctx, consumer, activity.max - activity.count, activity.processes);
    if (count > 0) activity.quietSinceMs = ctx.nowMs;
    activity.count += count;
    if (activity.count >= activity.max) endActivity(ctx, consumer);
  } else if (activity && !activity.isBusy) {
    const count = handOut(ctx, consumer, activity.everyMs > 0 ? 1 : Number.POSITIVE_INFINITY, true);
    activity.isBusy = count > 0 && activity.everyMs > 0;
    if (activity.isBusy) ctx.after(activity.everyMs, finishRecord, activity);
  }
  requestWhatIsNeeded(ctx, consumer);
}

function finishRecord(ctx: Context, steady: Steady): void {
  steady.isBusy = false;
  if (steady.consumer.activity === steady) proceed(ctx, steady.consumer);
}

/** Like the Java client, it empties one partition's fetch before it turns to the next. */
function handOut(ctx: Context, consumer: Consumer, most: number, processes: boolean): number {
  let count = 0;
  for (let fetched = consumer.fetched[0]; fetched && count < most; fetched = consumer.fetched[0]) {
    const { cursor, entries, end, cause } = fetched;
    const isWhole = fetched.next === 0 && entries.length <= most - count;
    const taken = isWhole ? entries : entries.slice(fetched.next, fetched.next + most - count);
    const last = taken.at(-1);
    fetched.next += taken.length;
    count += taken.length;
    assert(!last || last.entry.offset >= (cursor.position?.offset ?? 0), 'a consumer reads on from its position');
    const isDrained = fetched.next === entries.length;
    if (isDrained) consumer.fetched.shift();
    advance(ctx, cursor, isDrained || !last ? end : { offset: last.entry.offset + 1, epoch: last.epoch });
    const reads = taken.map(({ entry }) =>
      Object.freeze({ record: entry.record.id, partition: cursor.index, offset: entry.offset }),
    );
    const receive = processes ? processDelivery : holdDelivery;
    if (last) receive(ctx, consumer, { partition: cursor.partition, reads: reads as [Read, ...Read[]] }, cause);
  }
  return count;
}

function checkQuiet(ctx: Context, poll: Poll): void {
  const { consumer } = poll;
  if (consumer.activity !== poll) return;
  const leftMs = poll.quietSinceMs + QUIET_MS - ctx.nowMs;
  poll.isEnding = leftMs <= 0;
  if (poll.isEnding) ctx.send(COORDINATOR, { type: 'describe-group', group: consumer.group });
  else ctx.after(leftMs, checkQuiet, poll);
}

/** A rebalance may yet bring it more. */
function endQuietPoll(ctx: Context, poll: Poll, isRebalancing: boolean): void {
  poll.isEnding = false;
  if (isRebalancing) ctx.after(QUIET_MS, checkQuiet, poll);
  else {
    // What lies past the watermarks is beyond a consumer's sight, so the observer fills it in.
    ctx.emit({ type: 'poll-ended', consumer: poll.consumer.name, count: poll.count, hidden: 0 }, null);
    endActivity(ctx, poll.consumer);
  }
}
