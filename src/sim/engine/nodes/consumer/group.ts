import type { Context } from '../../protocol/context.ts';
import { CONTROLLER, COORDINATOR, type MessageOf, requestFor } from '../../protocol/messages.ts';
import { partitionId, sorted } from '../../protocol/metadata.ts';
import { assignPartitions } from './assignors.ts';
import { cancelRequest } from './fetching.ts';
import { refreshMetadata } from './metadata.ts';
import { autoCommit } from './positions.ts';
import { abandonHeld } from './processing.ts';
import { endActivity, onAssigned, performSeeks } from './reading.ts';
import type { Consumer, Cursor } from './state.ts';

/** A member's side of the classic group protocol. After ConsumerCoordinator. */

const membershipOf = ({ group, memberId }: Consumer): { group: string; memberId: number } => ({ group, memberId });

export function join(ctx: Context, consumer: Consumer): void {
  if (consumer.status === 'member') return;
  if (consumer.status === 'crashed') ctx.comeUp();
  consumer.status = 'member';
  consumer.memberId++;
  ctx.start(consumer.metadataAge, requestFor(consumer.image));
  refreshMetadata(ctx, consumer);
  restartTimers(ctx, consumer);
  askToJoin(ctx, consumer);
}

function restartTimers(ctx: Context, consumer: Consumer): void {
  ctx.start(consumer.heartbeat, { type: 'group-heartbeat', ...membershipOf(consumer) });
  ctx.start(consumer.autoCommit, consumer);
}

function askToJoin(ctx: Context, consumer: Consumer): void {
  const { name, settings, cursors } = consumer;
  const owned = cursors.map(({ index }) => index);
  const sessionTimeoutMs = settings['session.timeout.ms'];
  consumer.isJoining = true;
  ctx.send(COORDINATOR, { type: 'join-group', ...membershipOf(consumer), consumer: name, sessionTimeoutMs, owned });
}

export function onRebalanceInProgress(
  ctx: Context,
  consumer: Consumer,
  { memberId }: MessageOf<'rebalance-in-progress'>,
): void {
  if (consumer.status === 'member' && consumer.memberId === memberId) commitBefore(ctx, consumer, 'rejoin');
}

export function closeConsumer(ctx: Context, consumer: Consumer): void {
  if (consumer.status === 'member') commitBefore(ctx, consumer, 'close');
}

const AFTER_COMMIT = { rejoin, close: leave };

function commitBefore(ctx: Context, consumer: Consumer, next: 'rejoin' | 'close'): void {
  if (autoCommit(ctx, consumer)) consumer.afterCommit = next;
  else AFTER_COMMIT[next](ctx, consumer);
}

export function onCommitted(ctx: Context, consumer: Consumer, { offsets }: MessageOf<'offset-commit-response'>): void {
  const { cursors, afterCommit } = consumer;
  for (const cursor of cursors)
    cursor.committedOffset = offsets.get(cursor.partition)?.offset ?? cursor.committedOffset;
  consumer.afterCommit = null;
  if (afterCommit) AFTER_COMMIT[afterCommit](ctx, consumer);
}

function rejoin(ctx: Context, consumer: Consumer): void {
  const isEager = consumer.settings['partition.assignment.strategy'] !== 'cooperative-sticky';
  if (isEager) revoke(ctx, consumer, consumer.cursors);
  askToJoin(ctx, consumer);
}

function dropCursors(ctx: Context, consumer: Consumer, dropped: readonly Cursor[]): void {
  for (const cursor of dropped) cancelRequest(ctx, cursor);
  consumer.fetched = consumer.fetched.filter(({ cursor }) => !dropped.includes(cursor));
  consumer.cursors = consumer.cursors.filter((cursor) => !dropped.includes(cursor));
}

function revoke(ctx: Context, consumer: Consumer, cursors: readonly Cursor[]): void {
  if (cursors.length === 0) return;
  const partitions = cursors.map((cursor) => cursor.partition);
  ctx.emit({ type: 'partitions-revoked', consumer: consumer.name, group: consumer.group, partitions });
  dropCursors(ctx, consumer, cursors);
}

export function onJoined(ctx: Context, consumer: Consumer, { owned }: MessageOf<'join-response'>): void {
  consumer.toAssign = owned;
  ctx.send(CONTROLLER, requestFor(owned ? null : consumer.image));
}

/** With fresh metadata, the group's leader assigns; a member that finds its topic grown asks for a rebalance. */
export function notePartitionCount(ctx: Context, consumer: Consumer, partitionCount: number): void {
  const owned = consumer.toAssign;
  if (owned) {
    const targets = assignPartitions(consumer.settings['partition.assignment.strategy'], owned, partitionCount);
    const taken = new Set(owned.flat());
    // A partition that another member still owns is handed over in a second round.
    const assignments = targets.map((target, place) =>
      target.filter((index) => !taken.has(index) || owned[place]?.includes(index)),
    );
    consumer.toAssign = null;
    ctx.send(COORDINATOR, { type: 'sync-group', ...membershipOf(consumer), assignments, partitionCount });
  } else if (!consumer.isJoining && partitionCount !== consumer.partitionCount) {
    ctx.cause = null;
    ctx.send(COORDINATOR, { type: 'rebalance-request', ...membershipOf(consumer), reason: 'partitions-added' });
  }
}

export function onSynced(
  ctx: Context,
  consumer: Consumer,
  { partitions, partitionCount }: MessageOf<'sync-response'>,
): void {
  const { cause } = ctx;
  const leaving = consumer.cursors.filter(({ index }) => !partitions.includes(index));
  // The client makes no commit here, so the next owner repeats what was read during the rebalance.
  revoke(ctx, consumer, leaving);
  const kept = new Map(consumer.cursors.map((cursor) => [cursor.index, cursor]));
  consumer.cursors = sorted(partitions).map((index) => kept.get(index) ?? createCursor(consumer, index));
  consumer.partitionCount = partitionCount;
  consumer.isJoining = false;
  const { name, group, cursors } = consumer;
  ctx.emit({
    type: 'partitions-assigned',
    consumer: name,
    group,
    partitions: cursors.map(({ partition }) => partition),
  });
  ctx.cause = cause;
  restartTimers(ctx, consumer);
  if (leaving.length > 0)
    ctx.send(COORDINATOR, { type: 'rebalance-request', ...membershipOf(consumer), reason: 'handover' });
  onAssigned(ctx, consumer);
}

function createCursor(consumer: Consumer, index: number): Cursor {
  const partition = partitionId(consumer.topic, index);
  return { consumer, partition, index, position: null, reset: null, request: null, committedOffset: null, error: null };
}

function shutDown(ctx: Context, consumer: Consumer, status: 'closed' | 'crashed'): void {
  endActivity(ctx, consumer);
  abandonHeld(ctx, consumer);
  consumer.status = status;
  consumer.isJoining = false;
  dropCursors(ctx, consumer, consumer.cursors);
  for (const timer of [consumer.heartbeat, consumer.metadataAge, consumer.autoCommit]) ctx.stop(timer);
  performSeeks(ctx, consumer);
}

function leave(ctx: Context, consumer: Consumer): void {
  shutDown(ctx, consumer, 'closed');
  ctx.send(COORDINATOR, { type: 'leave-group', ...membershipOf(consumer) });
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
  if (isJoining) ctx.send(COORDINATOR, { type: 'join-abandoned', ...membershipOf(consumer) });
}
