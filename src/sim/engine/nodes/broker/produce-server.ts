import { added } from '../../kernel/lists.ts';
import type { Address } from '../../kernel/state.ts';
import type { Context } from '../../protocol/context.ts';
import type { BatchAnswer, BatchRefusal, MessageOf, SentBatch } from '../../protocol/messages.ts';
import { sorted } from '../../protocol/metadata.ts';
import { appendAsLeader } from './append.ts';
import { type Broker, isServing, type Leadership, type Serving, type Socket, type WaitingProduce } from './state.ts';

/**
 * A producer's requests. Kafka reads one request at a time from a connection, so a request that waits for the ISR holds
 * up every request behind it.
 */

export function openSocket(broker: Broker, client: Address, id: number): void {
  broker.sockets.push({
    broker,
    id,
    client,
    unread: [],
    serving: null,
    hasTimeoutCheck: false,
    closedByClient: false,
    wasReset: false,
  });
}

function socketOf(ctx: Context, { sockets }: Broker, socketId: number): Socket | undefined {
  const { sender } = ctx;
  return sockets.find(({ id, client }) => id === socketId && client === sender);
}

export function onConnect(ctx: Context, broker: Broker): void {
  const socketId = isServing(broker) ? ++broker.lastId : null;
  if (socketId !== null) openSocket(broker, ctx.sender, socketId);
  ctx.send(ctx.sender, { type: 'connect-response', socketId });
}

export function onDisconnect(ctx: Context, broker: Broker, { socketId }: MessageOf<'disconnect'>): void {
  const socket = socketOf(ctx, broker, socketId);
  if (socket) socket.closedByClient = true;
}

export function onProduce(ctx: Context, broker: Broker, request: MessageOf<'produce'>): void {
  const socket = socketOf(ctx, broker, request.socketId);
  if (!socket) {
    ctx.cause = broker.closedBy.get(ctx.sender) ?? null;
    if (request.acks === '0') for (const sent of request.batches) noteDelivered(ctx, broker, sent, false);
  } else if (socket.serving || socket.unread.length > 0) {
    socket.unread.push(request);
    serveNext(ctx, socket);
  } else serve(ctx, socket, request);
}

function noteDelivered(ctx: Context, { id }: Broker, { partition, ids }: SentBatch, wasAppended: boolean): void {
  ctx.note({ type: 'batch-delivered', broker: id, partition, records: ids, wasAppended });
}

function serveNext(ctx: Context, socket: Socket): void {
  const request = socket.serving ? undefined : socket.unread.shift();
  if (request) serve(ctx, socket, request);
}

function serve(ctx: Context, socket: Socket, request: MessageOf<'produce'>): void {
  const { batches, timeoutMs } = request;
  const answers = batches.map(() => null);
  const serving: Serving = { socket, request, deadlineMs: ctx.nowMs + timeoutMs, answers, awaited: undefined };
  socket.serving = serving;
  if (batches[0]?.sequencing?.transactionalId) socket.broker.transactions?.admit(ctx, serving);
  else takeBatches(ctx, serving);
  if (socket.serving === serving && !socket.hasTimeoutCheck) {
    socket.hasTimeoutCheck = true;
    ctx.after(timeoutMs, checkTimeout, socket);
  }
}

export function takeBatches(
  ctx: Context,
  serving: Serving,
  refusalOf?: (sent: SentBatch) => BatchRefusal | undefined,
): void {
  const { socket } = serving;
  const { acks, batches } = serving.request;
  for (let place = 0; place < batches.length; place++) {
    const sent = batches[place] as SentBatch;
    ctx.cause = sent.cause;
    const result = refusalOf?.(sent) ?? appendAsLeader(ctx, socket.broker, sent, acks);
    if (acks === '0') noteDelivered(ctx, socket.broker, sent, result.error === null);
    if (result.error !== null) {
      failProduce(ctx, serving, place, result);
      continue;
    }
    const { leadership, batch } = result;
    const waiting = { serving, place, batch };
    if (acks !== 'all' || batch.lastOffset < leadership.replica.highWatermark) acknowledge(ctx, leadership, waiting);
    else leadership.waitingProduces = added(leadership.waitingProduces, waiting);
  }
}

/** One check watches a whole connection, so that a stream of quick requests leaves no timers behind. */
function checkTimeout(ctx: Context, socket: Socket): void {
  const { serving, broker } = socket;
  const leftMs = serving ? serving.deadlineMs - ctx.nowMs : 0;
  socket.hasTimeoutCheck = leftMs > 0;
  if (leftMs > 0) ctx.after(leftMs, checkTimeout, socket);
  else if (serving) {
    for (const [place, { partition, cause }] of serving.request.batches.entries()) {
      const leadership = broker.replicas.get(partition)?.leadership;
      if (leadership) leadership.waitingProduces = leadership.waitingProduces.filter((one) => one.serving !== serving);
      ctx.cause = cause;
      if (!serving.answers[place]) failProduce(ctx, serving, place, { error: 'TimeoutException' });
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
  leadership.lastHolders = sorted([replica.broker.id, ...copies.map((follower) => follower.id)]);
  return leadership.lastHolders;
}

function acknowledge(ctx: Context, leadership: Leadership, { serving, place, batch }: WaitingProduce): void {
  const holders = holdersOf(leadership, batch.lastOffset + 1);
  serving.answers[place] = { error: null, offset: batch.baseOffset, holders, cause: ctx.cause };
  respondIfComplete(ctx, serving);
}

function failProduce(ctx: Context, serving: Serving, place: number, refusal: BatchRefusal): void {
  serving.answers[place] = { ...refusal, cause: ctx.cause };
  respondIfComplete(ctx, serving);
}

/** `acks=all` waits for the watermark, and so for the whole current ISR. The minimum plays no part here. */
export function answerWaitingProduces(ctx: Context, leadership: Leadership): void {
  const { waitingProduces, replica } = leadership;
  if (waitingProduces.length === 0) return;
  leadership.waitingProduces = [];
  for (const waiting of waitingProduces) {
    if (waiting.batch.lastOffset < replica.highWatermark) acknowledge(ctx, leadership, waiting);
    else leadership.waitingProduces = added(leadership.waitingProduces, waiting);
  }
}

export function refuseWaitingProduces(ctx: Context, { waitingProduces }: Leadership): void {
  for (const { serving, place } of waitingProduces)
    failProduce(ctx, serving, place, { error: 'NotLeaderOrFollowerException' });
}

function respondIfComplete(ctx: Context, serving: Serving): void {
  const { socket, request } = serving;
  if (socket.serving !== serving || serving.answers.includes(null)) return;
  const answers = serving.answers as BatchAnswer[];
  socket.serving = null;
  if (request.acks === '0') {
    // With no response to carry the error, closing the connection is the only way to make the producer look again.
    if (answers.some(({ error }) => error)) closeSocket(ctx, socket);
  } else if (socket.closedByClient) {
    // The first write to a closed connection succeeds and draws a reset; only the second fails.
    if (socket.wasReset) closeSocket(ctx, socket);
    socket.wasReset = true;
  } else if (
    !ctx.send(socket.client, { type: 'produce-response', socketId: socket.id, answers, batches: request.batches })
  ) {
    const { cause } = ctx;
    ctx.emit({ type: 'response-dropped', producer: request.producer, broker: socket.broker.id });
    closeSocket(ctx, socket);
    ctx.cause = cause;
  }
  if (socket.unread.length > 0) ctx.after(0, serveNext, socket);
}

export function closeSocket(ctx: Context, socket: Socket): void {
  const { broker, client, id } = socket;
  socket.serving = null;
  socket.unread = [];
  broker.sockets = broker.sockets.filter((open) => open !== socket);
  broker.closedBy.set(client, ctx.cause);
  ctx.send(client, { type: 'connection-closed', socketId: id });
}
