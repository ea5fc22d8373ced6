import { receiveConsumerAnswer } from '../consumer/fetching.ts';
import type { ConsumerAnswer, ConsumerRequest } from '../consumer/state.ts';
import { added } from '../core/lists.ts';
import { transmit } from '../core/network.ts';
import type { World } from '../core/world.ts';
import { endOfEpoch } from '../log/epochs.ts';
import { offsetForTime, readForFetch } from '../log/log.ts';
import { idsOf } from '../log/state.ts';
import type { Leadership } from './state.ts';

/** The leader's side of a consumer's requests. Nothing at or past the high watermark leaves through here. */

export function receiveConsumerRequest(world: World, request: ConsumerRequest): void {
  const leadership = request.broker.replicas.get(request.cursor.partition)?.leadership;
  if (!leadership) {
    reply(world, request, { kind: 'not-leader' });
    return;
  }
  const answer = tryAnswer(leadership, request);
  const { log, trimmedBy } = leadership.replica;
  if (request.ask.kind === 'fetch' && request.ask.offset < log.startOffset) world.cause = trimmedBy ?? world.cause;
  if (answer) reply(world, request, answer);
  else leadership.waitingConsumers = added(leadership.waitingConsumers.filter(isWanted), request);
}

const isWanted = (request: ConsumerRequest): boolean => request.cursor.request === request;

/** Null if the request must wait for the watermark. */
function tryAnswer({ replica, epochStartOffset }: Leadership, { ask }: ConsumerRequest): ConsumerAnswer | null {
  const { log, highWatermark } = replica;
  if (ask.kind === 'earliest') return { kind: 'offset', offset: log.startOffset };
  if (ask.kind === 'fetch') {
    const epochEnd = ask.epoch === null ? null : endOfEpoch(log, ask.epoch);
    if (epochEnd && epochEnd.endOffset < ask.offset) return { kind: 'diverged', ...epochEnd };
    if (ask.offset < log.startOffset || ask.offset > log.endOffset) return { kind: 'out-of-range' };
    const batches = readForFetch(log, ask.offset, highWatermark);
    return batches.length > 0 ? { kind: 'data', batches } : null;
  }
  const found = ask.kind === 'time' ? offsetForTime(log, ask.timestampMs) : null;
  if (found !== null && found < highWatermark) return { kind: 'offset', offset: found };
  // A new leader's watermark may be behind what the old one showed, so it names no latest offset yet (KIP-207).
  return highWatermark < epochStartOffset ? null : { kind: 'offset', offset: highWatermark };
}

function reply(world: World, request: ConsumerRequest, answer: ConsumerAnswer): void {
  const { broker, cursor } = request;
  const records = answer.kind === 'data' ? idsOf(answer.batches) : undefined;
  const label = { kind: 'consume-response', partition: cursor.partition, records } as const;
  transmit(world, broker, cursor.consumer, label, receiveConsumerAnswer, { request, answer });
}

export function answerWaitingConsumers(world: World, leadership: Leadership): void {
  if (leadership.waitingConsumers.length === 0) return;
  leadership.waitingConsumers = leadership.waitingConsumers.filter((request) => {
    if (!isWanted(request)) return false;
    const answer = tryAnswer(leadership, request);
    if (answer) reply(world, request, answer);
    return !answer;
  });
}

export function refuseWaitingConsumers(world: World, { waitingConsumers }: Leadership): void {
  for (const request of waitingConsumers.filter(isWanted)) reply(world, request, { kind: 'not-leader' });
}
