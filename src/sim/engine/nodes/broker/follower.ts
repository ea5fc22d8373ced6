import { type EpochEnd, endOfEpoch, latestEpoch } from '../../log/epochs.ts';
import { raiseStartOffset } from '../../log/log.ts';
import { idsOf, type Log } from '../../log/state.ts';
import type { Context } from '../../protocol/context.ts';
import type { FetchAnswer, MessageOf } from '../../protocol/messages.ts';
import type { Broker, Replica } from './state.ts';
import { appendBatches, restartLog, truncateReplica } from './storage.ts';

/** A follower's fetch loop, after AbstractFetcherThread. */

function prepareFetch(follower: Replica, highWatermark: number): MessageOf<'fetch'> | null {
  const { broker, partition, state, log } = follower;
  if (state.leader === null) return null;
  follower.fetch = {
    type: 'fetch',
    partition,
    id: ++broker.lastId,
    incarnation: broker.incarnation,
    leaderEpoch: state.leaderEpoch,
    offset: log.endOffset,
    lastEpoch: latestEpoch(log),
    highWatermark,
    logStartOffset: log.startOffset,
  };
  return follower.fetch;
}

export function fetchNow(ctx: Context, follower: Replica, toldWatermark: number = follower.highWatermark): void {
  const fetch = prepareFetch(follower, toldWatermark);
  if (fetch) ctx.send(follower.state.leader as number, fetch);
}

export function fetchAfterBackoff(ctx: Context, follower: Replica): void {
  const fetch = prepareFetch(follower, follower.highWatermark);
  if (fetch) ctx.after(follower.broker.config['replica.fetch.backoff.ms'], endBackoff, { follower, id: fetch.id });
}

function endBackoff(ctx: Context, { follower, id }: { follower: Replica; id: number }): void {
  if (follower.fetch?.id === id) fetchNow(ctx, follower);
}

export function onFetchResponse(
  ctx: Context,
  broker: Broker,
  { partition, id, result }: MessageOf<'fetch-response'>,
): void {
  const follower = broker.replicas.get(partition);
  if (follower?.fetch?.id !== id) return;
  const { fetch, log } = follower;
  switch (result.kind) {
    case 'not-leader':
      fetchAfterBackoff(ctx, follower);
      return;
    case 'diverged':
      truncateReplica(ctx, follower, lastCommonOffset(log, result.leaderEnd), 'diverged');
      // A follower doesn't apply the watermark of this answer. Its fetch session counts it as delivered all the same.
      fetchNow(ctx, follower, result.highWatermark);
      return;
    case 'out-of-range':
      if (fetch.offset > result.logEndOffset) truncateReplica(ctx, follower, result.logEndOffset, 'diverged');
      else restartLog(ctx, follower, result.logStartOffset, 'behind-log-start');
      break;
    case 'data':
      store(ctx, follower, result);
  }
  fetchNow(ctx, follower);
}

/** If this log never saw the leader's epoch, the cut goes to the end of an earlier one, and the next fetch asks again. */
function lastCommonOffset(log: Log, leaderEnd: EpochEnd): number {
  const ownEnd = endOfEpoch(log, leaderEnd.epoch);
  if (!ownEnd) return leaderEnd.endOffset;
  return ownEnd.epoch === leaderEnd.epoch ? Math.min(ownEnd.endOffset, leaderEnd.endOffset) : ownEnd.endOffset;
}

function store(ctx: Context, follower: Replica, data: Extract<FetchAnswer, { kind: 'data' }>): void {
  const [first] = data.batches;
  // An empty log may start within the leader's batch. After Partition.appendRecordsToFollowerOrFutureReplica.
  if (first && first.baseOffset < follower.log.endOffset && follower.log.startOffset === follower.log.endOffset)
    restartLog(ctx, follower, first.baseOffset, 'diverged');
  const { partition, log } = follower;
  const broker = follower.broker.id;
  if (first) {
    appendBatches(ctx, follower, data.batches);
    const records = idsOf(data.batches);
    ctx.emitStamped({
      type: 'replicated',
      broker,
      partition,
      records,
      leader: ctx.sender,
      offset: first.baseOffset,
      id: ctx.nextFactId,
      atMs: ctx.nowMs,
      cause: ctx.cause,
    });
  }
  const to = Math.max(log.startOffset, Math.min(data.highWatermark, log.endOffset));
  const { cause } = ctx;
  if (to > follower.highWatermark)
    ctx.emitStamped({
      type: 'watermark-learned',
      broker,
      partition,
      to,
      id: ctx.nextFactId,
      atMs: ctx.nowMs,
      cause: ctx.cause,
    });
  ctx.cause = cause;
  follower.highWatermark = to;
  raiseStartOffset(log, Math.min(data.logStartOffset, to));
}
