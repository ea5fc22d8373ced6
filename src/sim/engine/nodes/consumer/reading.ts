import { assert } from '../../kernel/assert.ts';
import { eachWithCause } from '../../kernel/events.ts';
import type { FactId } from '../../kernel/state.ts';
import { hold, type Task } from '../../kernel/task.ts';
import type { Command, Context } from '../../protocol/context.ts';
import type { ConsumerError, PartitionId } from '../../protocol/facts.ts';
import type { MessageOf } from '../../protocol/messages.ts';
import { partitionId } from '../../protocol/metadata.ts';
import { awaitCommit } from './awaited.ts';
import { hasPlacedCoordinator, toCoordinator } from './discovery.ts';
import { cancelRequest, markIdle, requestWhatIsNeeded } from './fetching.ts';
import { join } from './group.ts';
import { checkPollInterval, enterPoll, leavePoll, stayAway } from './poll-loop.ts';
import { advance, commit, findStartingPosition, moveTo, positionsOf } from './positions.ts';
import { holdDelivery, processDelivery } from './processing.ts';
import { type Activity, type Consumer, type Cursor, isClassic, type Read } from './state.ts';

/** The application around a consumer: it polls, reads steadily, or seeks. */

/** A `poll` step ends when nothing has come for this long. */
const QUIET_MS = 2500;
/** Time for a leader to name the offset, so that the step after a seek finds it done. */
const SEEK_MS = 100;
/** The first `poll` step of a member waits no longer for its partitions. */
const FIRST_JOIN_MS = 60_000;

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
    givesUpAtMs: ctx.nowMs + FIRST_JOIN_MS,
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
  if (consumer.away) consumer.away.left = 0;
  for (const cursor of consumer.cursors) if (cursor.request?.isFetch) cancelRequest(ctx, cursor);
}

export function pause(ctx: Context, consumer: Consumer): void {
  endActivity(ctx, consumer);
  proceed(ctx, consumer);
}

export function seek(ctx: Context, consumer: Consumer, { partition, to, task }: Command<'seek'>): void {
  consumer.seeks.push({ index: partition, target: to, task: hold(task) });
  join(ctx, consumer);
  onAssigned(ctx, consumer);
  // A member needs no coordinator to seek, and one that can't join doesn't wait for ever.
  if (hasPlacedCoordinator(consumer))
    ctx.after(consumer.coordinator === null && !consumer.isJoining ? 0 : FIRST_JOIN_MS, endSeeks, { consumer, task });
}

function endSeeks(ctx: Context, { consumer, task }: { consumer: Consumer; task: Task }): void {
  if (!consumer.seeks.some((one) => one.task === task)) return;
  performSeeks(ctx, consumer);
  proceed(ctx, consumer);
}

/** Its partitions have changed, or are about to be used. It needs the commits, and to know if they will change again. */
export function onAssigned(ctx: Context, consumer: Consumer): void {
  if (consumer.activity?.kind === 'poll') consumer.activity.quietSinceMs = ctx.nowMs;
  toCoordinator(ctx, consumer, { type: 'describe-group', group: consumer.group });
}

export function askForMissingPositions(ctx: Context, consumer: Consumer): void {
  if (consumer.cursors.some((cursor) => cursor.isUnstable))
    toCoordinator(ctx, consumer, { type: 'describe-group', group: consumer.group });
}

const lacksPosition = ({ position, reset, error }: Cursor): boolean => !position && !reset && !error;

export function onGroupDescribed(ctx: Context, consumer: Consumer, group: MessageOf<'describe-group-response'>): void {
  const { activity } = consumer;
  const isRebalancing = group.isRebalancing || consumer.isJoining;
  if (activity?.kind === 'poll' && activity.isEnding) {
    endQuietPoll(ctx, activity, isRebalancing);
    return;
  }
  if (!isRebalancing) performSeeks(ctx, consumer);
  // One request asks for all of them, and is repeated whole.
  const unstable = consumer.cursors.filter(
    (cursor) => lacksPosition(cursor) && group.unstable.includes(cursor.partition),
  );
  if (unstable.some((cursor) => !cursor.isUnstable)) {
    const partitions = unstable.map(({ partition }) => partition);
    ctx.emit({ type: 'offsets-unstable', consumer: consumer.name, group: consumer.group, partitions });
  }
  eachWithCause(ctx, consumer.cursors, (cursor) => {
    const committed = group.committed.get(cursor.partition);
    cursor.committedOffset = committed?.offset ?? null;
    cursor.isUnstable = unstable.includes(cursor);
    if (lacksPosition(cursor) && unstable.length === 0) findStartingPosition(ctx, cursor, committed);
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

/** `commitSync`: a member that has lost its place, or waits for a rebalance to end, has no generation to commit in. */
export function commitByHand(
  ctx: Context,
  consumer: Consumer,
  { partition = 0, offset, task }: Command<'commit'>,
): void {
  const offsets =
    offset === undefined
      ? positionsOf(consumer, false)
      : new Map([[partitionId(consumer.topic, partition), { offset, epoch: null }]]);
  const [first] = offsets.keys();
  if (!first || consumer.status !== 'member') return;
  // Under the consumer protocol the client doesn't check, and leaves it to the coordinator.
  if (consumer.isEvicted && isClassic(consumer))
    raise(ctx, consumer, first, 'CommitFailedException', consumer.due[0]?.cause);
  else if (consumer.isJoining && isClassic(consumer)) raise(ctx, consumer, first, 'RebalanceInProgressException');
  else if (commit(ctx, consumer, false, offsets))
    awaitCommit(ctx, consumer, consumer.settings['default.api.timeout.ms'], task, first);
  if (consumer.away) checkPollInterval(ctx, consumer.away);
}

export function raise(
  ctx: Context,
  consumer: Consumer,
  partition: PartitionId | null,
  error: ConsumerError,
  cause?: FactId | null,
): void {
  consumer.error = error;
  ctx.emit({ type: 'consumer-error', consumer: consumer.name, partition, error }, cause);
}

/** Lets the application work on, or poll once it has nothing left to work on, then asks the leaders for more. */
export function proceed(ctx: Context, consumer: Consumer): void {
  if (consumer.stalledSteps || consumer.awaited.length > 0) return;
  const { activity } = consumer;
  const isWorking = activity?.kind === 'consume' && work(ctx, activity);
  if (!isWorking && enterPoll(ctx, consumer) && activity) returnFromPoll(ctx, activity);
  requestWhatIsNeeded(ctx, consumer);
}

function returnFromPoll(ctx: Context, activity: Activity): void {
  const { consumer } = activity;
  const broken = consumer.idle.find((cursor) => cursor.error);
  if (broken?.error) {
    raise(ctx, consumer, broken.partition, broken.error);
    endActivity(ctx, consumer);
  } else if (activity.kind === 'poll') {
    const count = handOut(ctx, consumer, activity.max - activity.count, activity.processes);
    if (count > 0) activity.quietSinceMs = ctx.nowMs;
    activity.count += count;
    if (activity.count >= activity.max) endActivity(ctx, consumer);
  } else if (activity.everyMs === 0) handOut(ctx, consumer, Number.POSITIVE_INFINITY, true);
  else {
    leavePoll(ctx, consumer, consumer.settings['max.poll.records']);
    if (!work(ctx, activity)) consumer.away = null;
  }
}

/** Takes up the next of the records that the last poll returned. False when they are all done. */
function work(ctx: Context, steady: Steady): boolean {
  const { consumer, isBusy, everyMs } = steady;
  const { away, fetched } = consumer;
  if (isBusy || !away?.left || !fetched[0] || fetched[0].atMs > away.sinceMs) return isBusy;
  if (handOut(ctx, consumer, 1, true) === 0) return false;
  away.left--;
  steady.isBusy = true;
  stayAway(ctx, away, everyMs);
  ctx.after(everyMs, finishRecord, steady);
  return true;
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
    // A poll that has all it wants stops at its last record, short of any marker behind it.
    const stopsShort = count >= most && consumer.activity?.kind === 'poll' && last?.entry.offset !== end.offset - 1;
    const isDrained = fetched.next === entries.length && !stopsShort;
    if (isDrained) {
      consumer.fetched.shift();
      cursor.isBuffered = false;
      markIdle(cursor);
    }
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
  if (!poll.isEnding) ctx.after(leftMs, checkQuiet, poll);
  else if (consumer.coordinator === null) endQuietPoll(ctx, poll, consumer.isJoining);
  else toCoordinator(ctx, consumer, { type: 'describe-group', group: consumer.group });
}

/** A rebalance may yet bring it more. */
function endQuietPoll(ctx: Context, poll: Poll, isRebalancing: boolean): void {
  poll.isEnding = false;
  const givesUp =
    (poll.consumer.generation === 0 || hasPlacedCoordinator(poll.consumer)) && ctx.nowMs >= poll.givesUpAtMs;
  if (isRebalancing && !givesUp) ctx.after(QUIET_MS, checkQuiet, poll);
  else {
    // What lies past the watermarks is beyond a consumer's sight, so the observer fills it in.
    ctx.emit({ type: 'poll-ended', consumer: poll.consumer.name, count: poll.count, hidden: 0, withheld: 0 }, null);
    endActivity(ctx, poll.consumer);
  }
}
