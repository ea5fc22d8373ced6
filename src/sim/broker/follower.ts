import { after, emitWhole, required } from '../core/events.ts';
import type { World } from '../core/world.ts';
import { type EpochEnd, endOfEpoch, latestEpoch } from '../log/epochs.ts';
import { raiseStartOffset } from '../log/log.ts';
import { idsOf, type Log } from '../log/state.ts';
import { type FetchAnswer, receiveFetch } from './fetch-server.ts';
import { isCut, sendBetweenBrokers } from './links.ts';
import type { FollowerFetch, Replica } from './state.ts';
import { appendBatches, restartLog, truncateReplica, wakeHousekeeping } from './storage.ts';

/** A follower's fetch loop, after AbstractFetcherThread. */

export function nextFetch(world: World, follower: Replica, ignoredWatermark?: number): FollowerFetch | null {
  const { state, log } = follower;
  if (state.leader === null) follower.fetch = null;
  else {
    const leader = required(world.brokers, state.leader);
    follower.fetch = {
      follower,
      leader,
      leaderEpoch: state.leaderEpoch,
      offset: log.endOffset,
      lastEpoch: latestEpoch(log),
      ignoredWatermark,
    };
  }
  return follower.fetch;
}

export function fetchNow(world: World, follower: Replica, ignoredWatermark?: number): void {
  const fetch = nextFetch(world, follower, ignoredWatermark);
  if (fetch) sendFetch(world, fetch);
}

export function fetchAfterBackoff(world: World, follower: Replica): void {
  const fetch = nextFetch(world, follower);
  if (fetch) after(world, world.config['replica.fetch.backoff.ms'], sendFetch, fetch);
}

function sendFetch(world: World, fetch: FollowerFetch): void {
  const { follower, leader, offset } = fetch;
  if (follower.fetch !== fetch) return;
  const label = { kind: 'fetch', partition: follower.partition, offset } as const;
  sendBetweenBrokers(world, follower.broker, leader, label, receiveFetch, fetch);
}

export function receiveFetchResponse(
  world: World,
  { fetch, result }: { fetch: FollowerFetch; result: FetchAnswer },
): void {
  const { follower, leader } = fetch;
  if (follower.fetch !== fetch || isCut(follower.broker, leader)) return;
  switch (result.kind) {
    case 'not-leader':
      fetchAfterBackoff(world, follower);
      return;
    case 'diverged':
      world.cause = result.electedBy;
      truncateReplica(world, follower, lastCommonOffset(follower.log, result.leaderEnd), 'diverged');
      break;
    case 'out-of-range':
      if (fetch.offset > result.logEndOffset) truncateReplica(world, follower, result.logEndOffset, 'diverged');
      else restartLog(world, follower, result.logStartOffset, 'behind-log-start');
      break;
    case 'data':
      store(world, fetch, result);
  }
  fetchNow(world, follower, result.kind === 'diverged' ? result.highWatermark : undefined);
}

/** If this log never saw the leader's epoch, the cut goes to the end of an earlier one, and the next fetch asks again. */
function lastCommonOffset(log: Log, leaderEnd: EpochEnd): number {
  const ownEnd = endOfEpoch(log, leaderEnd.epoch);
  if (!ownEnd) return leaderEnd.endOffset;
  return ownEnd.epoch === leaderEnd.epoch ? Math.min(ownEnd.endOffset, leaderEnd.endOffset) : ownEnd.endOffset;
}

function store(world: World, { follower, leader }: FollowerFetch, data: Extract<FetchAnswer, { kind: 'data' }>): void {
  const { broker, partition, log } = follower;
  const [first] = data.batches;
  if (first) {
    appendBatches(world, follower, data.batches);
    const records = idsOf(data.batches);
    emitWhole(world, {
      type: 'replicated',
      broker: broker.id,
      partition,
      records,
      leader: leader.id,
      offset: first.baseOffset,
      id: world.factCount,
      atMs: world.nowMs,
      cause: world.cause,
    });
  }
  const to = Math.max(log.startOffset, Math.min(data.highWatermark, log.endOffset));
  const cause = world.cause;
  if (to > follower.highWatermark)
    emitWhole(world, {
      type: 'watermark-learned',
      broker: broker.id,
      partition,
      to,
      id: world.factCount,
      atMs: world.nowMs,
      cause: world.cause,
    });
  world.cause = cause;
  follower.highWatermark = to;
  raiseStartOffset(log, Math.min(data.logStartOffset, to));
  wakeHousekeeping(world, broker);
}
