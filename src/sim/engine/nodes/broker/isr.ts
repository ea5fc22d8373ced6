import { assert } from '../../kernel/assert.ts';
import { eachWithCause } from '../../kernel/events.ts';
import { batchesBetween } from '../../log/log.ts';
import { idsOf } from '../../log/state.ts';
import type { Context } from '../../protocol/context.ts';
import type { MessageOf } from '../../protocol/messages.ts';
import { without } from '../../protocol/metadata.ts';
import { answerWaitingConsumers } from './consumer-server.ts';
import { answerWaitingProduces } from './produce-server.ts';
import { type Broker, type FollowerProgress, isUnderMinIsr, type Leadership } from './state.ts';
import { answerWaitingWrites } from './tenants.ts';

/** The leader's rules for the ISR and the high watermark, after kafka.cluster.Partition. */

/** A follower counts from when it is proposed for the ISR until its removal is confirmed. */
function isInMaximalIsr({ replica, proposal }: Leadership, id: number): boolean {
  return replica.state.isr.includes(id) || (proposal?.isr.includes(id) ?? false);
}

/** A follower with the leader's log end is never behind, however long it has been silent. */
function isCaughtUp(ctx: Context, follower: FollowerProgress): boolean {
  const { log, broker } = follower.leadership.replica;
  if (follower.logEndOffset === log.endOffset) return true;
  return ctx.nowMs - follower.lastCaughtUpMs <= broker.config['replica.lag.time.max.ms'];
}

function mayJoinIsr({ leadership, id, incarnation }: FollowerProgress): boolean {
  const registration = leadership.replica.broker.image?.brokers.get(id);
  return registration?.status === 'active' && registration.incarnation === incarnation;
}

export function advanceWatermark(ctx: Context, leadership: Leadership): void {
  const { replica } = leadership;
  if (isUnderMinIsr(replica)) return;
  let to = replica.log.endOffset;
  for (const follower of leadership.followers) {
    if (follower.logEndOffset >= to) continue;
    const isAwaited = isInMaximalIsr(leadership, follower.id) || (isCaughtUp(ctx, follower) && mayJoinIsr(follower));
    if (isAwaited) to = follower.logEndOffset;
  }
  const { broker, partition, highWatermark: from, state } = replica;
  assert(from <= replica.log.endOffset, 'the watermark is within the log');
  if (to <= from) return;
  replica.highWatermark = to;
  const batches = batchesBetween(replica.log, from, to);
  ctx.note({ type: 'batches-committed', batches });
  ctx.emitStamped({
    type: 'watermark-advanced',
    broker: broker.id,
    partition,
    records: idsOf(batches),
    from,
    to,
    isr: state.isr,
    id: ctx.nextFactId,
    atMs: ctx.nowMs,
    cause: ctx.cause,
  });
  answerWaitingProduces(ctx, leadership);
  answerWaitingConsumers(ctx, leadership);
  answerWaitingWrites(ctx, leadership);
}

/** After Replica.updateFetchStateOrThrow: reaching the log end of the previous fetch proves being caught up then. */
export function noteFetch(ctx: Context, follower: FollowerProgress, offset: number): void {
  const { leadership } = follower;
  const { broker, partition, log } = leadership.replica;
  if (offset >= log.endOffset) follower.lastCaughtUpMs = ctx.nowMs;
  else if (offset >= follower.leaderEndAtLastFetch) {
    follower.lastCaughtUpMs = Math.max(follower.lastCaughtUpMs, follower.lastFetchMs);
  }
  follower.lastFetchMs = ctx.nowMs;
  follower.leaderEndAtLastFetch = log.endOffset;
  const hasMoved = offset !== follower.logEndOffset;
  follower.logEndOffset = offset;
  if (hasMoved)
    ctx.emitStamped({
      type: 'follower-reported',
      broker: broker.id,
      partition,
      follower: follower.id,
      offset,
      id: ctx.nextFactId,
      atMs: ctx.nowMs,
      cause: ctx.cause,
    });
  const cause = ctx.cause;
  offerPlaceInIsr(ctx, follower);
  ctx.cause = cause;
  if (hasMoved) advanceWatermark(ctx, leadership);
}

function offerPlaceInIsr(ctx: Context, follower: FollowerProgress): void {
  const { leadership, id, logEndOffset: offset } = follower;
  const { broker, partition, state, highWatermark } = leadership.replica;
  if (leadership.proposal || state.isr.includes(id) || !mayJoinIsr(follower)) return;
  if (offset < highWatermark || offset < leadership.epochStartOffset) return;
  ctx.emit({ type: 'follower-caught-up', broker: broker.id, partition, follower: id, offset });
  propose(ctx, leadership, [...state.isr, id], 'caught-up');
}

/** While a follower is behind, time alone can make it lag. */
export function checkFollowerLag(ctx: Context, broker: Broker): number {
  let nextMs = Number.POSITIVE_INFINITY;
  const limitMs = broker.config['replica.lag.time.max.ms'];
  eachWithCause(ctx, broker.replicas.values(), ({ leadership, partition, state, log }) => {
    if (!leadership || leadership.proposal) return;
    const behind = leadership.followers.filter(
      (one) => state.isr.includes(one.id) && one.logEndOffset !== log.endOffset,
    );
    const lagging = behind.filter((follower) => !isCaughtUp(ctx, follower));
    if (behind.length > 0) nextMs = ctx.nowMs;
    if (lagging.length === 0) return;
    for (const { id, lastCaughtUpMs } of lagging) {
      const lagMs = ctx.nowMs - lastCaughtUpMs;
      const cause = ctx.troubleWith(id);
      ctx.emit({ type: 'follower-lagging', broker: broker.id, partition, follower: id, lagMs, limitMs }, cause);
    }
    const leaving = lagging.map((follower) => follower.id);
    propose(ctx, leadership, without(state.isr, leaving), 'lag');
  });
  return nextMs;
}

function propose(ctx: Context, leadership: Leadership, isr: number[], reason: 'lag' | 'caught-up'): void {
  const { broker, partition, state } = leadership.replica;
  const { partitionEpoch } = state;
  const incarnations = isr.map((id) => broker.image?.brokers.get(id)?.incarnation);
  leadership.proposal = {
    type: 'alter-isr',
    partition,
    id: ++broker.lastId,
    isr,
    incarnations,
    partitionEpoch,
    reason,
  };
  ctx.send(broker.controller, leadership.proposal);
}

/** An accepted proposal is answered by the next image instead. */
export function onAlterIsrRefusal(
  ctx: Context,
  broker: Broker,
  { partition, id }: MessageOf<'alter-isr-refusal'>,
): void {
  const leadership = broker.replicas.get(partition)?.leadership;
  if (leadership?.proposal?.id !== id) return;
  leadership.proposal = null;
  advanceWatermark(ctx, leadership);
}
