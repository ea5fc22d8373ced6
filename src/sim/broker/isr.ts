import { receiveIsrProposal } from '../controller/alter-isr.ts';
import { without } from '../controller/election.ts';
import { eachWithCause, emit, emitWhole, required } from '../core/events.ts';
import { transmit } from '../core/network.ts';
import { wake } from '../core/timer.ts';
import type { World } from '../core/world.ts';
import { batchesBetween } from '../log/log.ts';
import { idsOf } from '../log/state.ts';
import { noteCommitted } from '../results/losses.ts';
import { answerWaitingConsumers } from './consumer-server.ts';
import { wakeParkedFetches } from './fetch-server.ts';
import { troubleBetween } from './links.ts';
import { answerWaitingProduces } from './produce-server.ts';
import { type Broker, type FollowerProgress, type IsrProposal, isUnderMinIsr, type Leadership } from './state.ts';
import { wakeHousekeeping } from './storage.ts';

/** The leader's rules for the ISR and the high watermark, after kafka.cluster.Partition. */

/** A follower counts from when it is proposed for the ISR until its removal is confirmed. */
export function isInMaximalIsr({ replica, proposal }: Leadership, id: number): boolean {
  return replica.state.isr.includes(id) || (proposal?.isr.includes(id) ?? false);
}

/** A follower with the leader's log end is never behind, however long it has been silent. */
function isCaughtUp(world: World, follower: FollowerProgress): boolean {
  if (follower.logEndOffset === follower.leadership.replica.log.endOffset) return true;
  return world.nowMs - follower.lastCaughtUpMs <= world.config['replica.lag.time.max.ms'];
}

function mayJoinIsr({ leadership, id, incarnation }: FollowerProgress): boolean {
  return leadership.replica.broker.image?.activeBrokers.get(id) === incarnation;
}

export function advanceWatermark(world: World, leadership: Leadership): void {
  const { replica } = leadership;
  if (isUnderMinIsr(replica)) return;
  let to = replica.log.endOffset;
  for (const follower of leadership.followers) {
    if (follower.logEndOffset >= to) continue;
    const isAwaited = isInMaximalIsr(leadership, follower.id) || (isCaughtUp(world, follower) && mayJoinIsr(follower));
    if (isAwaited) to = follower.logEndOffset;
  }
  const { broker, partition, highWatermark: from, state } = replica;
  if (to <= from) return;
  replica.highWatermark = to;
  const batches = batchesBetween(replica.log, from, to);
  noteCommitted(world, batches);
  emitWhole(world, {
    type: 'watermark-advanced',
    broker: broker.id,
    partition,
    records: idsOf(batches),
    from,
    to,
    isr: state.isr,
    id: world.factCount,
    atMs: world.nowMs,
    cause: world.cause,
  });
  answerWaitingProduces(world, leadership);
  answerWaitingConsumers(world, leadership);
  wakeParkedFetches(world, leadership);
  wakeHousekeeping(world, broker);
}

/** After Replica.updateFetchStateOrThrow: reaching the log end of the previous fetch proves being caught up then. */
export function noteFetch(world: World, follower: FollowerProgress, offset: number): void {
  const { leadership } = follower;
  const { broker, partition, log } = leadership.replica;
  if (offset >= log.endOffset) follower.lastCaughtUpMs = world.nowMs;
  else if (offset >= follower.leaderEndAtLastFetch) {
    follower.lastCaughtUpMs = Math.max(follower.lastCaughtUpMs, follower.lastFetchMs);
  }
  follower.lastFetchMs = world.nowMs;
  follower.leaderEndAtLastFetch = log.endOffset;
  const hasMoved = offset !== follower.logEndOffset;
  follower.logEndOffset = offset;
  if (hasMoved)
    emitWhole(world, {
      type: 'follower-reported',
      broker: broker.id,
      partition,
      follower: follower.id,
      offset,
      id: world.factCount,
      atMs: world.nowMs,
      cause: world.cause,
    });
  if (offset < log.endOffset) wake(world, broker.lagCheck);
  const cause = world.cause;
  offerPlaceInIsr(world, follower);
  world.cause = cause;
  if (hasMoved) advanceWatermark(world, leadership);
}

function offerPlaceInIsr(world: World, follower: FollowerProgress): void {
  const { leadership, id, logEndOffset: offset } = follower;
  const { broker, partition, state, highWatermark } = leadership.replica;
  if (leadership.proposal || state.isr.includes(id) || !mayJoinIsr(follower)) return;
  if (offset < highWatermark || offset < leadership.epochStartOffset) return;
  emit(world, { type: 'follower-caught-up', broker: broker.id, partition, follower: id, offset });
  propose(world, leadership, [...state.isr, id], 'caught-up');
}

export function checkFollowerLag(world: World, broker: Broker): void {
  const limitMs = world.config['replica.lag.time.max.ms'];
  eachWithCause(world, broker.replicas.values(), ({ leadership, partition, state, log }) => {
    if (!leadership || leadership.proposal) return;
    const behind = leadership.followers.filter(
      (one) => state.isr.includes(one.id) && one.logEndOffset !== log.endOffset,
    );
    const lagging = behind.filter((follower) => !isCaughtUp(world, follower));
    if (behind.length > 0) wake(world, broker.lagCheck);
    if (lagging.length === 0) return;
    for (const { id, lastCaughtUpMs } of lagging) {
      const lagMs = world.nowMs - lastCaughtUpMs;
      const cause = troubleBetween(broker, required(world.brokers, id));
      emit(world, { type: 'follower-lagging', broker: broker.id, partition, follower: id, lagMs, limitMs }, cause);
    }
    const leaving = lagging.map((follower) => follower.id);
    propose(world, leadership, without(state.isr, leaving), 'lag');
  });
}

function propose(world: World, leadership: Leadership, isr: number[], reason: IsrProposal['reason']): void {
  const { replica } = leadership;
  const { broker, partition, state } = replica;
  const proposal = { isr, partitionEpoch: state.partitionEpoch, reason };
  leadership.proposal = proposal;
  const label = { kind: 'alter-isr', partition, dropped: broker.isolatedBy !== null } as const;
  transmit(world, broker, world.controller, label, receiveIsrProposal, { broker, replica, proposal });
}

/** The proposal was answered, overtaken or lost: the leader is free to make another. */
export function clearProposal(world: World, leadership: Leadership): void {
  leadership.proposal = null;
  wake(world, leadership.replica.broker.lagCheck);
  wakeParkedFetches(world, leadership);
}
