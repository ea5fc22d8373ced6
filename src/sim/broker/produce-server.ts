import { after, eachWithCause, emit } from '../core/events.ts';
import type { ProduceError } from '../core/facts.ts';
import { added } from '../core/lists.ts';
import { latencyMs, transmit } from '../core/network.ts';
import type { World } from '../core/world.ts';
import { onConnectionLost, receiveProduceResponse } from '../producer/responses.ts';
import { type BatchSend, type ProduceRequest, recordsIn, type Socket } from '../producer/state.ts';
import { noteDelivered } from '../results/losses.ts';
import { stalledBy } from '../results/stalls.ts';
import { appendAsLeader } from './append.ts';
import type { Broker, Leadership, WaitingProduce } from './state.ts';

/**
 * The broker's end of a producer's connection. Kafka reads one request at a time from a connection, so a request that
 * waits for the ISR holds up every request behind it.
 */

export function receiveProduce(world: World, request: ProduceRequest): void {
  const { socket } = request;
  if (socket.closedByBroker) {
    discard(world, request);
    return;
  }
  if (socket.serving || socket.unread.length > 0) {
    socket.unread.push(request);
    serveNext(world, socket);
  } else serve(world, request);
}

function discard(world: World, request: ProduceRequest): void {
  world.cause = request.socket.closedBy;
  eachWithCause(world, request.sends, (send) => noteDelivered(world, request, send, false));
}

function serveNext(world: World, socket: Socket): void {
  const request = socket.serving ? undefined : socket.unread.shift();
  if (request) serve(world, request);
}

function serve(world: World, request: ProduceRequest): void {
  const { socket } = request;
  socket.serving = request;
  const { producer, broker } = socket;
  const { acks } = producer.settings;
  for (const send of request.sends) {
    world.cause = send.cause;
    const result = appendAsLeader(world, broker, send, acks);
    noteDelivered(world, request, send, result.error === null);
    if (result.error !== null) {
      settle(world, request, send, result.error);
      continue;
    }
    const { leadership, batch } = result;
    const waiting = { request, send, baseOffset: batch.baseOffset, requiredOffset: batch.lastOffset + 1 };
    if (acks !== 'all' || leadership.replica.highWatermark >= waiting.requiredOffset)
      acknowledge(world, leadership, waiting);
    else leadership.waitingProduces = added(leadership.waitingProduces, waiting);
  }
  if (socket.serving === request && !socket.hasTimeoutCheck) {
    socket.hasTimeoutCheck = true;
    after(world, producer.settings['request.timeout.ms'], checkTimeout, socket);
  }
  request.servedAtMs = world.nowMs;
}

/** One check watches a whole connection, so that a stream of quick requests leaves no timers behind. */
function checkTimeout(world: World, socket: Socket): void {
  const request = socket.serving;
  const leftMs = request ? request.servedAtMs + socket.producer.settings['request.timeout.ms'] - world.nowMs : 0;
  socket.hasTimeoutCheck = leftMs > 0;
  if (leftMs > 0) after(world, leftMs, checkTimeout, socket);
  else if (request) {
    for (const send of request.sends) {
      const leadership = socket.broker.replicas.get(send.partition)?.leadership;
      if (leadership) leadership.waitingProduces = leadership.waitingProduces.filter((one) => one.send !== send);
      world.cause = stalledBy(world, leadership?.replica) ?? send.cause;
      if (!send.answer) settle(world, request, send, 'TimeoutException');
    }
  }
}

/** Sorted. */
function holdersOf(leadership: Leadership, endOffset: number): readonly number[] {
  const { followers, replica, lastHolders } = leadership;
  let count = 1;
  let areSame = true;
  for (const { id, logEndOffset } of followers) {
    if (logEndOffset < endOffset) continue;
    count++;
    areSame &&= lastHolders.includes(id);
  }
  if (areSame && count === lastHolders.length) return lastHolders;
  const copies = followers.filter((follower) => follower.logEndOffset >= endOffset);
  leadership.lastHolders = [replica.broker.id, ...copies.map((follower) => follower.id)].sort((a, b) => a - b);
  return leadership.lastHolders;
}

function acknowledge(
  world: World,
  leadership: Leadership,
  { request, send, baseOffset, requiredOffset }: WaitingProduce,
): void {
  send.answer = {
    error: null,
    offset: baseOffset,
    holders: holdersOf(leadership, requiredOffset),
    leaderEpoch: leadership.replica.state.leaderEpoch,
    cause: world.cause,
  };
  respondIfComplete(world, request);
}

function settle(world: World, request: ProduceRequest, send: BatchSend, error: ProduceError): void {
  send.answer = { error, cause: world.cause };
  respondIfComplete(world, request);
}

/** `acks=all` waits for the watermark, and so for the whole current ISR. The minimum plays no part here. */
export function answerWaitingProduces(world: World, leadership: Leadership): void {
  const { waitingProduces, replica } = leadership;
  if (waitingProduces.length === 0) return;
  leadership.waitingProduces = [];
  for (const waiting of waitingProduces) {
    if (waiting.requiredOffset <= replica.highWatermark) acknowledge(world, leadership, waiting);
    else leadership.waitingProduces = added(leadership.waitingProduces, waiting);
  }
}

export function refuseWaitingProduces(world: World, { waitingProduces }: Leadership): void {
  for (const { request, send } of waitingProduces) settle(world, request, send, 'NotLeaderOrFollowerException');
}

function respondIfComplete(world: World, request: ProduceRequest): void {
  const { socket, sends } = request;
  const { producer, broker } = socket;
  if (socket.closedByBroker || sends.some((send) => !send.answer)) return;
  socket.serving = null;
  const failed = sends.some((send) => send.answer?.error);
  if (producer.settings.acks === '0') {
    // With no response to carry the error, closing the connection is the only way to make the producer look again.
    if (failed) closeSocket(world, socket);
  } else if (socket.closedByClient) {
    // The first write to a closed connection succeeds and draws a reset; only the second fails.
    if (socket.wasReset) closeSocket(world, socket);
    socket.wasReset = true;
  } else {
    const dropped = producer.responsesToDrop > 0;
    const label = {
      kind: failed ? 'produce-error' : 'ack',
      records: recordsIn(sends),
      dropped,
    } as const;
    transmit(world, broker, producer, label, receiveProduceResponse, request);
    if (dropped) dropResponse(world, socket);
  }
  if (socket.unread.length > 0) after(world, 0, serveNext, socket);
}

function dropResponse(world: World, socket: Socket): void {
  const cause = world.cause;
  socket.producer.responsesToDrop--;
  emit(world, { type: 'response-dropped', producer: socket.producer.name, broker: socket.broker.id });
  closeSocket(world, socket);
  world.cause = cause;
}

function closeSocket(world: World, socket: Socket): void {
  socket.closedByBroker = true;
  socket.closedBy = world.cause;
  socket.serving = null;
  after(world, latencyMs(world, socket.broker, socket.producer), onConnectionLost, socket);
  eachWithCause(world, socket.unread.splice(0), (request) => discard(world, request));
  socket.broker.sockets = socket.broker.sockets.filter((open) => open !== socket);
}

export function closeSockets(world: World, broker: Broker): void {
  for (const socket of broker.sockets) closeSocket(world, socket);
}
