import { added } from '../../kernel/lists.ts';
import { endOfEpoch } from '../../log/epochs.ts';
import { offsetForTime, readForFetch } from '../../log/log.ts';
import { lastStableOffset, transactionOf } from '../../log/transactions.ts';
import type { Context } from '../../protocol/context.ts';
import type { ConsumerAnswer, MessageOf } from '../../protocol/messages.ts';
import type { Broker, Leadership, WaitingConsumer } from './state.ts';

/** The leader's side of a consumer's requests. Nothing at or past the high watermark leaves through here. */

type Request = MessageOf<'consumer-fetch'>;

const NONE: readonly never[] = Object.freeze([]);

export function onConsumerFetch(ctx: Context, broker: Broker, request: Request): void {
  const waiting = { client: ctx.sender, request };
  const leadership = broker.replicas.get(request.partition)?.leadership;
  if (!leadership) {
    reply(ctx, waiting, { kind: 'not-leader' });
    return;
  }
  const answer = tryAnswer(leadership, request);
  const { log, trimmedBy } = leadership.replica;
  if (request.ask.kind === 'fetch' && request.ask.offset < log.startOffset) ctx.cause = trimmedBy ?? ctx.cause;
  if (answer) reply(ctx, waiting, answer);
  else leadership.waitingConsumers = added(leadership.waitingConsumers, waiting);
}

export function onConsumerFetchCancel(
  ctx: Context,
  broker: Broker,
  { partition }: MessageOf<'consumer-fetch-cancel'>,
): void {
  const leadership = broker.replicas.get(partition)?.leadership;
  if (leadership)
    leadership.waitingConsumers = leadership.waitingConsumers.filter(({ client }) => client !== ctx.sender);
}

/** Null if the request must wait for the watermark. */
function tryAnswer({ replica, epochStartOffset }: Leadership, { ask, readsCommitted }: Request): ConsumerAnswer | null {
  const { log, highWatermark } = replica;
  const limit = readsCommitted ? lastStableOffset(log, highWatermark) : highWatermark;
  if (ask.kind === 'earliest') return { kind: 'offset', offset: log.startOffset };
  if (ask.kind === 'fetch') {
    const epochEnd = ask.epoch === null ? null : endOfEpoch(log, ask.epoch);
    if (epochEnd && epochEnd.endOffset < ask.offset) return { kind: 'diverged', ...epochEnd };
    if (ask.offset < log.startOffset || ask.offset > log.endOffset) return { kind: 'out-of-range' };
    const batches = readForFetch(log, ask.offset, limit);
    const aborted = readsCommitted ? batches.filter((batch) => transactionOf(log, batch) === 'aborted') : NONE;
    return batches.length > 0 ? { kind: 'data', batches, aborted } : null;
  }
  const found = ask.kind === 'time' ? offsetForTime(log, ask.timestampMs) : null;
  if (found !== null && found < limit) return { kind: 'offset', offset: found };
  // A new leader's watermark may be behind what the old one showed, so it names no latest offset yet (KIP-207).
  return highWatermark < epochStartOffset ? null : { kind: 'offset', offset: limit };
}

function reply(ctx: Context, { client, request: { partition, id } }: WaitingConsumer, answer: ConsumerAnswer): void {
  ctx.send(client, { type: 'consumer-fetch-response', partition, id, answer });
}

export function answerWaitingConsumers(ctx: Context, leadership: Leadership): void {
  if (leadership.waitingConsumers.length === 0) return;
  leadership.waitingConsumers = leadership.waitingConsumers.filter((waiting) => {
    const answer = tryAnswer(leadership, waiting.request);
    if (answer) reply(ctx, waiting, answer);
    return !answer;
  });
}

export function refuseWaitingConsumers(ctx: Context, { waitingConsumers }: Leadership): void {
  for (const waiting of waitingConsumers) reply(ctx, waiting, { kind: 'not-leader' });
}
