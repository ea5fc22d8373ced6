import { assert } from '../../kernel/assert.ts';
import { endOfEpoch } from '../../log/epochs.ts';
import { readForFetch } from '../../log/log.ts';
import type { Context } from '../../protocol/context.ts';
import type { FetchAnswer, MessageOf } from '../../protocol/messages.ts';
import { noteFetch } from './isr.ts';
import type { Broker, FollowerProgress, Leadership, Replica } from './state.ts';

/** The leader's side of a follower's fetch. The leader never calls a follower: it only answers. */

type Fetch = MessageOf<'fetch'>;

export function onFetch(ctx: Context, broker: Broker, fetch: Fetch): void {
  // A dead leader is replaced under a new epoch, which restarts the fetcher; until then its retries change nothing.
  if (!broker.image) return;
  const { sender } = ctx;
  const replica = broker.replicas.get(fetch.partition);
  const progress = replica?.leadership?.followers.find(({ id }) => id === sender);
  if (!replica || !progress || replica.state.leaderEpoch !== fetch.leaderEpoch) {
    answer(ctx, sender, fetch, { kind: 'not-leader' });
    return;
  }
  unpark(ctx, progress);
  const refusal = checkPosition(replica, fetch);
  if (refusal) {
    const { log, trimmedBy, state } = replica;
    ctx.cause = (fetch.offset < log.startOffset ? trimmedBy : null) ?? state.electedBy;
    answer(ctx, sender, fetch, refusal);
    return;
  }
  progress.incarnation = fetch.incarnation;
  noteFetch(ctx, progress, fetch.offset);
  if (fetch.offset < replica.log.endOffset) answerWithData(ctx, progress, fetch);
  else {
    progress.parked = fetch;
    ctx.start(progress.fetchWait, progress);
  }
}

/** After Partition.readRecords. */
function checkPosition({ log, highWatermark }: Replica, { offset, lastEpoch }: Fetch): FetchAnswer | null {
  const leaderEnd = lastEpoch === null || offset < log.startOffset ? null : endOfEpoch(log, lastEpoch);
  if (leaderEnd && (leaderEnd.epoch !== lastEpoch || leaderEnd.endOffset < offset)) {
    return { kind: 'diverged', leaderEnd, highWatermark };
  }
  if (offset >= log.startOffset && offset <= log.endOffset) return null;
  return { kind: 'out-of-range', logStartOffset: log.startOffset, logEndOffset: log.endOffset };
}

function answerWithData(ctx: Context, { id, leadership }: FollowerProgress, fetch: Fetch): void {
  const { log, highWatermark } = leadership.replica;
  const batches = readForFetch(log, fetch.offset, log.endOffset);
  answer(ctx, id, fetch, { kind: 'data', batches, highWatermark, logStartOffset: log.startOffset });
}

function answer(ctx: Context, follower: number, { partition, id }: Fetch, result: FetchAnswer): void {
  ctx.send(follower, { type: 'fetch-response', partition, id, result });
}

/** Takes the fetch off its wait, and credits the follower with the empty rounds that it has made there. */
export function unpark(ctx: Context, progress: FollowerProgress, lastRoundMs?: number): Fetch | null {
  const fetch = progress.parked;
  if (!fetch) return null;
  progress.lastFetchMs = lastRoundMs ?? ctx.lastTickMs(progress.fetchWait);
  progress.lastCaughtUpMs = progress.lastFetchMs;
  progress.parked = null;
  ctx.stop(progress.fetchWait);
  return fetch;
}

export function answerParkedFetches(ctx: Context, leadership: Leadership): void {
  for (const progress of leadership.followers) {
    const fetch = unpark(ctx, progress);
    if (fetch) answerWithData(ctx, progress, fetch);
  }
}

export function refuseParkedFetches(ctx: Context, leadership: Leadership): void {
  for (const progress of leadership.followers) {
    const fetch = unpark(ctx, progress);
    if (fetch) answer(ctx, progress.id, fetch, { kind: 'not-leader' });
  }
}

/** `replica.fetch.wait.max.ms` has passed. An answer with no news over a sound link is a round that takes no time. */
export function onFetchWaitOver(ctx: Context, progress: FollowerProgress): void {
  const fetch = progress.parked;
  assert(fetch, 'only a parked fetch waits');
  const { highWatermark, log } = progress.leadership.replica;
  const hasNews = fetch.highWatermark !== highWatermark || fetch.logStartOffset < log.startOffset;
  if (!hasNews && ctx.troubleWith(progress.id) === null) noteFetch(ctx, progress, fetch.offset);
  else {
    unpark(ctx, progress, ctx.nowMs - progress.fetchWait.periodMs);
    answerWithData(ctx, progress, fetch);
  }
}
