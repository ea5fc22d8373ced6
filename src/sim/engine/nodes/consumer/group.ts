import { required } from '../../kernel/assert.ts';
import type { Task } from '../../kernel/task.ts';
import type { Context } from '../../protocol/context.ts';
import type { ConsumerError } from '../../protocol/facts.ts';
import { CONTROLLER, type MessageOf, type OfMember, requestFor } from '../../protocol/messages.ts';
import { partitionId, sorted } from '../../protocol/metadata.ts';
import { assignTopics } from './assignors.ts';
import { awaitCommit, endWait } from './awaited.ts';
import { startDiscovery, toCoordinator } from './discovery.ts';
import { cancelRequest, markIdle } from './fetching.ts';
import { refreshMetadata, watchMetadata } from './metadata.ts';
import { inPoll } from './poll-loop.ts';
import { autoCommit } from './positions.ts';
import { abandonHeld } from './processing.ts';
import { endActivity, onAssigned, performSeeks, proceed, raise } from './reading.ts';
import { type Consumer, type Cursor, isClassic } from './state.ts';

/** A member's side of both group protocols. After ConsumerCoordinator and AbstractMembershipManager. */

export function membershipOf({ group, memberId, settings }: Consumer): OfMember {
  return { group, memberId, instanceId: settings['group.instance.id'] };
}

export function join(ctx: Context, consumer: Consumer): void {
  if (consumer.status === 'member') return;
  if (consumer.status === 'crashed') ctx.comeUp();
  consumer.status = 'member';
  ctx.start(consumer.metadataAge, requestFor(consumer.image));
  refreshMetadata(ctx, consumer);
  if (!isClassic(consumer)) watchMetadata(ctx, consumer);
  startDiscovery(ctx, consumer);
  joinAfresh(ctx, consumer);
}

function joinAfresh(ctx: Context, consumer: Consumer): void {
  consumer.memberId++;
  consumer.generation = 0;
  consumer.isEvicted = false;
  consumer.isJoining = true;
  restartTimers(ctx, consumer);
  askToJoin(ctx, consumer);
}

function restartTimers(ctx: Context, consumer: Consumer): void {
  ctx.start(consumer.heartbeat, { type: 'group-heartbeat', ...membershipOf(consumer) });
  ctx.start(consumer.autoCommit, consumer);
}

function askToJoin(ctx: Context, consumer: Consumer): void {
  const { name, settings, cursors, generation } = consumer;
  const owned = cursors.map(({ index }) => index);
  toCoordinator(ctx, consumer, {
    type: 'join-group',
    ...membershipOf(consumer),
    consumer: name,
    protocol: settings['group.protocol'],
    topic: consumer.topic,
    partitionCount: countPartitions(consumer),
    generation,
    sessionTimeoutMs: settings['session.timeout.ms'],
    rebalanceTimeoutMs: settings['max.poll.interval.ms'],
    owned,
  });
}

/** A coordinator knows nothing of a join that an earlier one had, and its log may have lost whole generations. */
export function resumeJoining(ctx: Context, consumer: Consumer, generation: number): void {
  if (consumer.isEvicted) return;
  // Under the consumer protocol this is the full heartbeat that follows any failure.
  if (consumer.isJoining || !isClassic(consumer)) askToJoin(ctx, consumer);
  else if (consumer.generation > generation) inPoll(ctx, consumer, prepareToRejoin, null);
  else toCoordinator(ctx, consumer, { type: 'group-heartbeat', ...membershipOf(consumer) });
}

export function onRebalanceInProgress(
  ctx: Context,
  consumer: Consumer,
  { memberId }: MessageOf<'rebalance-in-progress'>,
): void {
  if (isCurrent(consumer, memberId)) inPoll(ctx, consumer, prepareToRejoin, null);
}

function isCurrent({ status, memberId, isEvicted }: Consumer, addressee: number): boolean {
  return status === 'member' && memberId === addressee && !isEvicted;
}

function prepareToRejoin(ctx: Context, consumer: Consumer): void {
  if (!consumer.isJoining && !consumer.afterCommit) commitBefore(ctx, consumer, 'rejoin');
}

/** The heartbeat thread gives up on the application. */
export function onPollOverdue(ctx: Context, consumer: Consumer): void {
  const { name, group, settings } = consumer;
  ctx.emit({ type: 'poll-overdue', consumer: name, group, limitMs: settings['max.poll.interval.ms'] });
  evict(ctx, consumer, null);
  sayGoodbye(ctx, consumer, 'poll-overdue');
}

export function onRefused(ctx: Context, consumer: Consumer, refusal: MessageOf<'member-refused'>): void {
  const { memberId, fatal, committing } = refusal;
  if (committing) raise(ctx, consumer, committing, (!consumer.isEvicted && fatal) || 'CommitFailedException');
  if (isCurrent(consumer, memberId)) evict(ctx, consumer, fatal);
}

/** Nothing that the group said before matters any more, and the application finds out when it polls. */
function evict(ctx: Context, consumer: Consumer, fatal: ConsumerError | null): void {
  consumer.isEvicted = true;
  consumer.due = [];
  if (consumer.afterCommit !== 'close') consumer.afterCommit = null;
  ctx.stop(consumer.heartbeat);
  if (fatal) inPoll(ctx, consumer, closeRefused, fatal);
  else inPoll(ctx, consumer, losePartitions, null);
}

function losePartitions(ctx: Context, consumer: Consumer): void {
  revoke(ctx, consumer, consumer.cursors, 'partitions-lost');
  joinAfresh(ctx, consumer);
}

function closeRefused(ctx: Context, consumer: Consumer, error: ConsumerError): void {
  if (consumer.error !== error) raise(ctx, consumer, null, error);
  shutDown(ctx, consumer, 'closed');
}

export function closeConsumer(ctx: Context, consumer: Consumer, { task }: { task: Task }): void {
  if (consumer.status === 'member') commitBefore(ctx, consumer, 'close', task);
}

/** The default timeout of `close`. */
const CLOSE_MS = 30_000;

type Next = NonNullable<Consumer['afterCommit']>;

function goOn(ctx: Context, consumer: Consumer, next: Next): void {
  if (next === 'rejoin') rejoin(ctx, consumer);
  else if (next === 'close') leave(ctx, consumer);
  else takeAssignment(ctx, consumer, next);
}

function commitBefore(ctx: Context, consumer: Consumer, next: Next, task?: Task): void {
  if (consumer.afterCommit === 'close') return;
  if (!autoCommit(ctx, consumer, true)) {
    goOn(ctx, consumer, next);
    return;
  }
  const { settings } = consumer;
  const timeoutMs =
    next === 'close' ? Math.min(CLOSE_MS, settings['request.timeout.ms']) : settings['max.poll.interval.ms'];
  consumer.afterCommit = next;
  awaitCommit(ctx, consumer, timeoutMs, task, null);
}

export function onCommitted(
  ctx: Context,
  consumer: Consumer,
  { id, offsets }: MessageOf<'offset-commit-response'>,
): void {
  const { cursors, awaited } = consumer;
  for (const cursor of cursors)
    cursor.committedOffset = offsets.get(cursor.partition)?.offset ?? cursor.committedOffset;
  consumer.failedAttempts = 0;
  for (const commit of awaited) if (commit.id === id) endWait(ctx, commit);
  afterCommit(ctx, consumer);
}

export function afterCommit(ctx: Context, consumer: Consumer): void {
  const next = consumer.afterCommit;
  if (consumer.awaited.some(({ partition }) => !partition)) return;
  consumer.afterCommit = null;
  if (!next || consumer.status !== 'member') return;
  goOn(ctx, consumer, next);
  ctx.after(0, proceed, consumer);
}

function rejoin(ctx: Context, consumer: Consumer): void {
  const isEager = consumer.settings['partition.assignment.strategy'] !== 'cooperative-sticky';
  if (isEager) revoke(ctx, consumer, consumer.cursors);
  consumer.isJoining = true;
  askToJoin(ctx, consumer);
}

function dropCursors(ctx: Context, consumer: Consumer, dropped: readonly Cursor[]): void {
  for (const cursor of dropped) cancelRequest(ctx, cursor);
  const isDropped = new Set(dropped);
  consumer.idle = consumer.idle.filter((cursor) => !isDropped.has(cursor));
  consumer.fetched = consumer.fetched.filter(({ cursor }) => !isDropped.has(cursor));
  consumer.cursors = consumer.cursors.filter((cursor) => !isDropped.has(cursor));
}

function revoke(
  ctx: Context,
  consumer: Consumer,
  cursors: readonly Cursor[],
  type: 'partitions-revoked' | 'partitions-lost' = 'partitions-revoked',
): void {
  if (cursors.length === 0) return;
  const partitions = cursors.map((cursor) => cursor.partition);
  ctx.emit({ type, consumer: consumer.name, group: consumer.group, partitions });
  dropCursors(ctx, consumer, cursors);
}

export function onJoined(ctx: Context, consumer: Consumer, response: MessageOf<'join-response'>): void {
  consumer.toAssign = response;
  ctx.send(CONTROLLER, requestFor(response.owned ? null : consumer.image));
}

function countPartitions({ image, topic: own }: Consumer, topic = own): number {
  return required(image.topics, topic).partitions.length;
}

function report(ctx: Context, consumer: Consumer, owned: readonly number[] | null): void {
  toCoordinator(ctx, consumer, {
    type: 'member-report',
    ...membershipOf(consumer),
    owned,
    partitionCount: countPartitions(consumer),
  });
}

/** With fresh metadata, the group's leader assigns; a member that finds its topic grown asks for a rebalance. */
export function notePartitionCounts(ctx: Context, consumer: Consumer): void {
  const { toAssign, settings } = consumer;
  if (toAssign?.owned) {
    const { topics, owned } = toAssign;
    const partitionCounts = new Map(topics.map((topic) => [topic, countPartitions(consumer, topic)]));
    const assignments = assignTopics(settings['partition.assignment.strategy'], topics, owned, partitionCounts);
    consumer.toAssign = null;
    toCoordinator(ctx, consumer, { type: 'sync-group', ...membershipOf(consumer), assignments, partitionCounts });
  } else if (!isClassic(consumer)) report(ctx, consumer, null);
  else if (!consumer.isEvicted) inPoll(ctx, consumer, noticeGrowth, null);
}

function noticeGrowth(ctx: Context, consumer: Consumer): void {
  if (consumer.isJoining || countPartitions(consumer) <= consumer.partitionCount) return;
  ctx.cause = null;
  toCoordinator(ctx, consumer, { type: 'rebalance-request', ...membershipOf(consumer), reason: 'partitions-added' });
}

export function onSynced(ctx: Context, consumer: Consumer, response: MessageOf<'sync-response'>): void {
  if (isCurrent(consumer, response.memberId))
    inPoll(ctx, consumer, isClassic(consumer) ? takeAssignment : commitBefore, response);
}

function takeAssignment(
  ctx: Context,
  consumer: Consumer,
  { partitions, partitionCount, generation }: MessageOf<'sync-response'>,
): void {
  const { cause } = ctx;
  const leaving = consumer.cursors.filter(({ index }) => !partitions.includes(index));
  // The classic client makes no commit here, so the next owner repeats what was read during the rebalance.
  revoke(ctx, consumer, leaving);
  const kept = new Map(consumer.cursors.map((cursor) => [cursor.index, cursor]));
  consumer.cursors = sorted(partitions).map((index) => kept.get(index) ?? createCursor(consumer, index));
  for (const cursor of consumer.cursors) markIdle(cursor);
  consumer.partitionCount = partitionCount;
  consumer.generation = generation;
  consumer.isJoining = false;
  const { name, group, cursors } = consumer;
  ctx.emit({
    type: 'partitions-assigned',
    consumer: name,
    group,
    generation,
    partitions: cursors.map(({ partition }) => partition),
  });
  ctx.cause = cause;
  restartTimers(ctx, consumer);
  if (!isClassic(consumer)) report(ctx, consumer, partitions);
  else if (leaving.length > 0)
    toCoordinator(ctx, consumer, { type: 'rebalance-request', ...membershipOf(consumer), reason: 'handover' });
  onAssigned(ctx, consumer);
  if (isClassic(consumer)) noticeGrowth(ctx, consumer);
}

function createCursor(consumer: Consumer, index: number): Cursor {
  const partition = partitionId(consumer.topic, index);
  return {
    consumer,
    partition,
    index,
    position: null,
    reset: null,
    request: null,
    committedOffset: null,
    isUnstable: false,
    isBuffered: false,
    isIdle: false,
    error: null,
  };
}

function shutDown(ctx: Context, consumer: Consumer, status: 'closed' | 'crashed'): void {
  endActivity(ctx, consumer);
  abandonHeld(ctx, consumer);
  consumer.status = status;
  consumer.isJoining = false;
  consumer.afterCommit = null;
  consumer.away = null;
  consumer.due = [];
  for (const commit of consumer.awaited) endWait(ctx, commit);
  dropCursors(ctx, consumer, consumer.cursors);
  for (const timer of [consumer.heartbeat, consumer.metadataAge, consumer.autoCommit]) ctx.stop(timer);
  performSeeks(ctx, consumer);
}

function leave(ctx: Context, consumer: Consumer): void {
  const { name, group, settings, isEvicted } = consumer;
  if (settings['group.instance.id'] && !isEvicted)
    ctx.emit({ type: 'static-member-closed', consumer: name, group, sessionTimeoutMs: settings['session.timeout.ms'] });
  shutDown(ctx, consumer, 'closed');
  sayGoodbye(ctx, consumer, 'closed');
}

/** A classic static member only falls silent, so that its place is kept for the length of a session. */
function sayGoodbye(ctx: Context, consumer: Consumer, reason: MessageOf<'leave-group'>['reason']): void {
  const member = membershipOf(consumer);
  toCoordinator(
    ctx,
    consumer,
    member.instanceId && isClassic(consumer)
      ? { type: 'join-abandoned', ...member }
      : { type: 'leave-group', ...member, reason },
  );
}

/** No commit and no goodbye: the partitions stay with the dead member until its session times out. */
export function crashConsumer(ctx: Context, consumer: Consumer): void {
  const { name, group, status, settings, isJoining } = consumer;
  if (status !== 'member') return;
  const crash = ctx.emit({
    type: 'consumer-crashed',
    consumer: name,
    group,
    sessionTimeoutMs: settings['session.timeout.ms'],
  });
  shutDown(ctx, consumer, 'crashed');
  ctx.goDown(crash);
  if (isJoining && isClassic(consumer))
    toCoordinator(ctx, consumer, { type: 'join-abandoned', ...membershipOf(consumer) });
}
