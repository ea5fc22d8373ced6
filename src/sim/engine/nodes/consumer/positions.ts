import type { SeekTarget } from '../../experiment/types.ts';
import type { Context } from '../../protocol/context.ts';
import type { ConsumerError, PartitionId, PositionReason } from '../../protocol/facts.ts';
import type { Position } from '../../protocol/messages.ts';
import { hasPlacedCoordinator, toCoordinator } from './discovery.ts';
import { cancelRequest } from './fetching.ts';
import { membershipOf } from './group.ts';
import type { Consumer, Cursor } from './state.ts';

/** A consumer's bookmarks: the position in its memory, and the commit that the group keeps. */

export function advance(ctx: Context, cursor: Cursor, position: Position): void {
  const { consumer, partition } = cursor;
  cursor.position = position;
  ctx.note({ type: 'position-moved', group: consumer.group, partition, offset: position.offset });
}

export function jump(
  ctx: Context,
  cursor: Cursor,
  position: Position,
  reason: PositionReason,
  target: SeekTarget,
): void {
  const { consumer, partition } = cursor;
  const from = cursor.position?.offset ?? null;
  cursor.reset = null;
  advance(ctx, cursor, position);
  ctx.emit({ type: 'position-set', consumer: consumer.name, partition, from, to: position.offset, reason, target });
}

export function moveTo(ctx: Context, cursor: Cursor, target: SeekTarget, reason: PositionReason): void {
  const { consumer } = cursor;
  if (cursor.isBuffered) consumer.fetched = consumer.fetched.filter((fetched) => fetched.cursor !== cursor);
  cursor.isBuffered = false;
  cancelRequest(ctx, cursor);
  cursor.error = null;
  if (typeof target === 'number') jump(ctx, cursor, { offset: target, epoch: null }, reason, target);
  else if (typeof target === 'string') cursor.reset = { ask: { kind: target }, target, reason };
  else cursor.reset = { ask: { kind: 'time', timestampMs: ctx.nowMs - target.agoMs }, target, reason };
}

export function resetByPolicy(ctx: Context, cursor: Cursor, reason: PositionReason, otherwise: ConsumerError): void {
  const policy = cursor.consumer.settings['auto.offset.reset'];
  if (policy === 'none') cursor.error = otherwise;
  else moveTo(ctx, cursor, policy, reason);
}

/** `auto.offset.reset` applies only where the group has no commit. */
export function findStartingPosition(ctx: Context, cursor: Cursor, committed: Position | undefined): void {
  if (committed) jump(ctx, cursor, committed, 'committed', committed.offset);
  else resetByPolicy(ctx, cursor, 'no-commit', 'NoOffsetForPartitionException');
}

/** An automatic commit leaves out what has not moved, unless there is a log that it would be written to. */
export function positionsOf(consumer: Consumer, automatic: boolean): Map<PartitionId, Position> {
  const offsets = new Map<PartitionId, Position>();
  const onlyMoved = automatic && !hasPlacedCoordinator(consumer);
  for (const { partition, position, reset, committedOffset } of consumer.cursors) {
    if (position && !reset && !(onlyMoved && committedOffset === position.offset)) offsets.set(partition, position);
  }
  return offsets;
}

/** False if there is nothing to commit. */
export function commit(
  ctx: Context,
  consumer: Consumer,
  automatic: boolean,
  offsets = positionsOf(consumer, automatic),
  isAwaited = !automatic,
): boolean {
  if (offsets.size === 0) return false;
  const id = isAwaited ? ++consumer.lastRequestId : null;
  toCoordinator(ctx, consumer, {
    type: 'offset-commit',
    ...membershipOf(consumer),
    id,
    consumer: consumer.name,
    offsets,
    automatic,
    hasLeft: consumer.isEvicted,
  });
  return true;
}

export function autoCommit(ctx: Context, consumer: Consumer, isAwaited = false): boolean {
  const { settings, isJoining, isEvicted } = consumer;
  return (
    settings['enable.auto.commit'] && !isJoining && !isEvicted && commit(ctx, consumer, true, undefined, isAwaited)
  );
}
