import { partitionId } from '../controller/state.ts';
import { after, eachWithCause, emit } from '../core/events.ts';
import type { ConsumerError, PartitionId } from '../core/facts.ts';
import { hold, release, type Task } from '../core/task.ts';
import type { World } from '../core/world.ts';
import type { SeekTarget, Step } from '../experiment/types.ts';
import { leaderReplica } from '../results/losses.ts';
import { countRead } from '../results/size.ts';
import { stalledBy } from '../results/stalls.ts';
import { requestWhatIsNeeded } from './fetching.ts';
import { join } from './group.ts';
import { advance, commit, findStartingPosition, isRejoining, moveTo } from './positions.ts';
import { holdDelivery, processDelivery } from './processing.ts';
import type { Activity, Consumer, Read } from './state.ts';

/** The application around a consumer: it polls, reads steadily, or seeks. */

/** A `poll` step ends when nothing has come for this long. */
const QUIET_MS = 2500;
/** Time for a leader to name the offset, so that the step after a seek finds it done. */
const SEEK_MS = 100;

type PollStep = Extract<Step, { type: 'poll' }>;
type Poll = Extract<Activity, { kind: 'poll' }>;
type Steady = Extract<Activity, { kind: 'consume' }>;

export function startPoll(world: World, consumer: Consumer, step: PollStep, task: Task): void {
  const { max = Number.POSITIVE_INFINITY, process: processes = true } = step;
  const poll: Poll = { kind: 'poll', consumer, task: hold(task), max, processes, count: 0, quietSinceMs: world.nowMs };
  begin(world, poll);
  after(world, QUIET_MS, checkQuiet, poll);
}

export function startConsuming(world: World, consumer: Consumer, everyMs: number): void {
  begin(world, { kind: 'consume', consumer, everyMs, isBusy: false });
}

function begin(world: World, activity: Activity): void {
  const { consumer } = activity;
  endActivity(world, consumer);
  consumer.activity = activity;
  join(world, consumer);
  proceed(world, consumer);
}

export function endActivity(world: World, consumer: Consumer): void {
  if (consumer.activity?.kind === 'poll') release(world, consumer.activity.task);
  consumer.activity = null;
  for (const cursor of consumer.cursors) if (cursor.request?.ask.kind === 'fetch') cursor.request = null;
}

export function seek(world: World, consumer: Consumer, index: number, target: SeekTarget, task: Task): void {
  consumer.seeks.push({ index, target, task: hold(task) });
  join(world, consumer);
  onAssigned(world, consumer);
}

/** The consumer's partitions have changed, or it has left its group. */
export function onAssigned(world: World, consumer: Consumer): void {
  const isSettled = !consumer.member || consumer.group.rebalance === null;
  eachWithCause(world, isSettled ? consumer.seeks.splice(0) : [], ({ index, target, task }) => {
    const cursor = consumer.cursors.find((one) => one.index === index);
    if (cursor) moveTo(world, cursor, target, 'seek');
    else if (consumer.member) raise(world, consumer, partitionId(consumer.topic, index), 'IllegalStateException');
    after(world, SEEK_MS, release, task);
  });
  eachWithCause(world, consumer.cursors, (cursor) => {
    if (!cursor.position && !cursor.reset && !cursor.error) findStartingPosition(world, cursor);
  });
  if (consumer.activity?.kind === 'poll') consumer.activity.quietSinceMs = world.nowMs;
  proceed(world, consumer);
}

/** `commitSync`: a member that waits for a rebalance to end has no generation to commit in. */
export function commitByHand(world: World, consumer: Consumer): void {
  const [cursor] = consumer.cursors;
  if (cursor && isRejoining(consumer)) raise(world, consumer, cursor.partition, 'RebalanceInProgressException');
  else commit(world, consumer, false);
}

function raise(world: World, consumer: Consumer, partition: PartitionId, error: ConsumerError): void {
  consumer.error = error;
  emit(world, { type: 'consumer-error', consumer: consumer.name, partition, error });
}

/** Hands the application what it is ready for, then asks the leaders for more. */
export function proceed(world: World, consumer: Consumer): void {
  const { activity } = consumer;
  const broken = activity && consumer.cursors.find((cursor) => cursor.error);
  if (broken?.error) {
    raise(world, consumer, broken.partition, broken.error);
    endActivity(world, consumer);
  } else if (activity?.kind === 'poll') {
    const count = handOut(world, consumer, activity.max - activity.count, activity.processes);
    if (count > 0) activity.quietSinceMs = world.nowMs;
    activity.count += count;
    if (activity.count >= activity.max) endActivity(world, consumer);
  } else if (activity && !activity.isBusy) {
    const count = handOut(world, consumer, activity.everyMs > 0 ? 1 : Number.POSITIVE_INFINITY, true);
    activity.isBusy = count > 0 && activity.everyMs > 0;
    if (activity.isBusy) after(world, activity.everyMs, finishRecord, activity);
  }
  requestWhatIsNeeded(world, consumer);
}

function finishRecord(world: World, steady: Steady): void {
  steady.isBusy = false;
  if (steady.consumer.activity === steady) proceed(world, steady.consumer);
}

/** Like the Java client, it empties one partition's fetch before it turns to the next. */
function handOut(world: World, consumer: Consumer, most: number, processes: boolean): number {
  let count = 0;
  for (let fetched = consumer.fetched[0]; fetched && count < most; fetched = consumer.fetched[0]) {
    const { cursor, entries, end, cause } = fetched;
    const isWhole = fetched.next === 0 && entries.length <= most - count;
    const taken = isWhole ? entries : entries.slice(fetched.next, fetched.next + most - count);
    const last = taken.at(-1);
    fetched.next += taken.length;
    count += taken.length;
    for (const { entry } of taken) countRead(world, entry.record);
    const isDrained = fetched.next === entries.length;
    if (isDrained) consumer.fetched.shift();
    advance(world, cursor, isDrained || !last ? end : { offset: last.entry.offset + 1, epoch: last.epoch });
    const reads = taken.map(({ entry }) =>
      Object.freeze({ record: entry.record.id, partition: cursor.index, offset: entry.offset }),
    );
    const receive = processes ? processDelivery : holdDelivery;
    if (last) receive(world, consumer, { partition: cursor.partition, reads: reads as [Read, ...Read[]] }, cause);
  }
  return count;
}

function checkQuiet(world: World, poll: Poll): void {
  const { consumer } = poll;
  if (consumer.activity !== poll) return;
  const leftMs = consumer.group.rebalance === null ? poll.quietSinceMs + QUIET_MS - world.nowMs : QUIET_MS;
  if (leftMs > 0) {
    after(world, leftMs, checkQuiet, poll);
    return;
  }
  let hidden = 0;
  world.cause = null;
  for (const { partition } of consumer.cursors) {
    const leader = leaderReplica(world, partition);
    if (leader) hidden += leader.log.endOffset - leader.highWatermark;
    world.cause ??= stalledBy(world, leader);
  }
  emit(world, { type: 'poll-ended', consumer: consumer.name, count: poll.count, hidden });
  endActivity(world, consumer);
}
