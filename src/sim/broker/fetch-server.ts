import type { FactId } from '../core/facts.ts';
import { lastTickMs, startTimer, stopTimer, wake } from '../core/timer.ts';
import type { World } from '../core/world.ts';
import { type EpochEnd, endOfEpoch } from '../log/epochs.ts';
import { readForFetch } from '../log/log.ts';
import { type Batch, idsOf } from '../log/state.ts';
import { receiveFetchResponse } from './follower.ts';
import { noteFetch } from './isr.ts';
import { isCut, sendBetweenBrokers, troubleBetween } from './links.ts';
import type { FollowerFetch, FollowerProgress, Leadership, Replica } from './state.ts';

/** The leader's side of a follower's fetch. The leader never calls a follower: it only answers. */

export type FetchAnswer =
  | { kind: 'data'; batches: readonly Batch[]; highWatermark: number; logStartOffset: number }
  | { kind: 'diverged'; leaderEnd: EpochEnd; highWatermark: number; electedBy: FactId | null }
  | { kind: 'out-of-range'; logStartOffset: number; logEndOffset: number }
  | { kind: 'not-leader' };

export function receiveFetch(world: World, fetch: FollowerFetch): void {
  const { follower, leader, offset } = fetch;
  // A dead leader is replaced under a new epoch, which restarts the fetcher; until then its retries change nothing.
  if (follower.fetch !== fetch || isCut(follower.broker, leader) || !leader.image) return;
  const replica = leader.replicas.get(follower.partition);
  const progress = replica?.leadership?.followers.find(({ id }) => id === follower.broker.id);
  if (!replica || !progress || replica.state.leaderEpoch !== fetch.leaderEpoch) {
    answer(world, fetch, { kind: 'not-leader' });
    return;
  }
  unpark(world, progress);
  const refusal = checkPosition(replica, fetch);
  if (refusal) {
    answer(world, fetch, refusal);
    return;
  }
  progress.incarnation = follower.broker.incarnation;
  noteFetch(world, progress, offset);
  if (offset < replica.log.endOffset) {
    answerWithData(world, replica, fetch);
    return;
  }
  progress.parked = fetch;
  startTimer(world, progress.fetchWait, progress);
  wake(world, progress.fetchWait);
}

/** After Partition.readRecords. */
function checkPosition(
  { log, state, highWatermark }: Replica,
  { offset, lastEpoch }: FollowerFetch,
): FetchAnswer | null {
  const leaderEnd = lastEpoch === null || offset < log.startOffset ? null : endOfEpoch(log, lastEpoch);
  if (leaderEnd && (leaderEnd.epoch !== lastEpoch || leaderEnd.endOffset < offset)) {
    return { kind: 'diverged', leaderEnd, highWatermark, electedBy: state.electedBy };
  }
  if (offset >= log.startOffset && offset <= log.endOffset) return null;
  return { kind: 'out-of-range', logStartOffset: log.startOffset, logEndOffset: log.endOffset };
}

function answerWithData(world: World, { log, highWatermark }: Replica, fetch: FollowerFetch): void {
  const batches = readForFetch(log, fetch.offset, log.endOffset);
  answer(world, fetch, { kind: 'data', batches, highWatermark, logStartOffset: log.startOffset });
}

function answer(world: World, fetch: FollowerFetch, result: FetchAnswer): void {
  const { follower, leader } = fetch;
  const data = result.kind === 'data' ? result : undefined;
  const label = {
    kind: 'fetch-response',
    partition: follower.partition,
    records: data && idsOf(data.batches),
    offset: data?.highWatermark,
  } as const;
  sendBetweenBrokers(world, leader, follower.broker, label, receiveFetchResponse, { fetch, result });
}

/** Takes the fetch off its wait, and credits the follower with the empty rounds that the timer slept through. */
function unpark(world: World, progress: FollowerProgress, lastRoundMs?: number): FollowerFetch | null {
  const fetch = progress.parked;
  if (!fetch) return null;
  if (!world.stepIdleTime) {
    progress.lastFetchMs = lastRoundMs ?? lastTickMs(world, progress.fetchWait);
    progress.lastCaughtUpMs = progress.lastFetchMs;
  }
  progress.parked = null;
  stopTimer(progress.fetchWait);
  return fetch;
}

export function answerParkedFetches(world: World, leadership: Leadership): void {
  for (const progress of leadership.followers) {
    const fetch = unpark(world, progress);
    if (fetch) answerWithData(world, leadership.replica, fetch);
  }
}

export function refuseParkedFetches(world: World, leadership: Leadership): void {
  for (const progress of leadership.followers) {
    const fetch = unpark(world, progress);
    if (fetch) answer(world, fetch, { kind: 'not-leader' });
  }
}

export function wakeParkedFetches(world: World, leadership: Leadership): void {
  for (const progress of leadership.followers) wake(world, progress.fetchWait);
}

/** `replica.fetch.wait.max.ms` has passed. An answer with no news over a sound link is a round that takes no time. */
export function onFetchWaitOver(world: World, progress: FollowerProgress): void {
  const fetch = progress.parked;
  if (!fetch) return;
  const { replica } = progress.leadership;
  const { follower } = fetch;
  const hasNews =
    (fetch.ignoredWatermark ?? follower.highWatermark) !== replica.highWatermark ||
    follower.log.startOffset < replica.log.startOffset;
  if (!hasNews && follower.fetch === fetch && troubleBetween(replica.broker, follower.broker) === null) {
    noteFetch(world, progress, fetch.offset);
    return;
  }
  unpark(world, progress, world.nowMs - progress.fetchWait.periodMs);
  answerWithData(world, replica, fetch);
}
