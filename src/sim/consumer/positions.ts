import { eachWithCause, emit } from '../core/events.ts';
import type { ConsumerError, PositionReason } from '../core/facts.ts';
import { wake } from '../core/timer.ts';
import type { World } from '../core/world.ts';
import type { SeekTarget } from '../experiment/types.ts';
import type { Consumer, Cursor, Position } from './state.ts';

/** A consumer's bookmarks: the position in its memory, and the commit that the group keeps. */

export function advance(world: World, cursor: Cursor, position: Position): void {
  const { consumer } = cursor;
  cursor.position = position;
  consumer.group.reached.set(cursor.partition, position.offset);
  if (consumer.settings['enable.auto.commit']) wake(world, consumer.autoCommit);
}

export function jump(
  world: World,
  cursor: Cursor,
  position: Position,
  reason: PositionReason,
  target: SeekTarget,
): void {
  const { consumer, partition } = cursor;
  const from = cursor.position?.offset ?? null;
  cursor.reset = null;
  advance(world, cursor, position);
  emit(world, { type: 'position-set', consumer: consumer.name, partition, from, to: position.offset, reason, target });
}

export function moveTo(world: World, cursor: Cursor, target: SeekTarget, reason: PositionReason): void {
  const { consumer } = cursor;
  consumer.fetched = consumer.fetched.filter((fetched) => fetched.cursor !== cursor);
  cursor.request = null;
  cursor.error = null;
  if (typeof target === 'number') jump(world, cursor, { offset: target, epoch: null }, reason, target);
  else if (typeof target === 'string') cursor.reset = { ask: { kind: target }, target, reason };
  else cursor.reset = { ask: { kind: 'time', timestampMs: world.nowMs - target.agoMs }, target, reason };
}

export function resetByPolicy(world: World, cursor: Cursor, reason: PositionReason, otherwise: ConsumerError): void {
  const policy = cursor.consumer.settings['auto.offset.reset'];
  if (policy === 'none') cursor.error = otherwise;
  else moveTo(world, cursor, policy, reason);
}

/** `auto.offset.reset` applies only where the group has no commit. */
export function findStartingPosition(world: World, cursor: Cursor): void {
  const committed = cursor.consumer.group.committed.get(cursor.partition);
  if (committed) jump(world, cursor, committed, 'committed', committed.offset);
  else resetByPolicy(world, cursor, 'no-commit', 'NoOffsetForPartitionException');
}

export function commit(world: World, consumer: Consumer, automatic: boolean): void {
  const { name, group } = consumer;
  eachWithCause(world, consumer.cursors, ({ partition, position, reset }) => {
    if (!position || reset || (automatic && group.committed.get(partition)?.offset === position.offset)) return;
    group.committed.set(partition, position);
    emit(world, {
      type: 'offset-committed',
      consumer: name,
      group: group.name,
      partition,
      offset: position.offset,
      automatic,
    });
  });
}

export function isRejoining({ member }: Consumer): boolean {
  return member?.hasRejoined === true;
}

export function autoCommit(world: World, consumer: Consumer): void {
  if (consumer.settings['enable.auto.commit'] && !isRejoining(consumer)) commit(world, consumer, true);
}
