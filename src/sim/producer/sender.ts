import { receiveProduce } from '../broker/produce-server.ts';
import { dropFirst, firstOf, itemsOf } from '../core/deque.ts';
import { after, emit, emitWhole, required } from '../core/events.ts';
import { added } from '../core/lists.ts';
import { transmit } from '../core/network.ts';
import type { World } from '../core/world.ts';
import { leaderReplica } from '../results/losses.ts';
import { stalledBy } from '../results/stalls.ts';
import { openBatch } from './accumulator.ts';
import { withAttempt } from './attempts.ts';
import { connect, refreshMetadata } from './connections.ts';
import { abandonSocket, completeUnconfirmed, failBatch } from './responses.ts';
import { assignSequence, mayBeSentInOrder } from './sequences.ts';
import {
  type BatchSend,
  type Connection,
  type PartitionQueue,
  type Producer,
  type ProducerBatch,
  recordsIn,
  type Socket,
  setAttempts,
} from './state.ts';

/** The client's network thread: it drains ready batches into requests and enforces the timeouts. After Sender. */

export function scheduleSending(world: World, producer: Producer, atMs: number): void {
  if (producer.sendAtMs !== null && producer.sendAtMs <= atMs) return;
  producer.sendAtMs = atMs;
  after(world, atMs - world.nowMs, sendReadyBatches, producer);
}

function sendReadyBatches(world: World, producer: Producer): void {
  if (producer.sendAtMs !== world.nowMs) return;
  producer.sendAtMs = null;
  wakeUp(world, producer);
  let ready: Connection[] = [];
  for (const queue of producer.queues.values()) {
    const connection = readyConnection(world, producer, queue);
    if (connection && !ready.includes(connection)) ready = added(ready, connection);
  }
  for (const { socket } of ready) {
    if (!socket || socket.inFlight.length >= producer.settings['max.in.flight.requests.per.connection']) continue;
    if (sendRequest(world, socket)) scheduleSending(world, producer, world.nowMs);
  }
}

function isBackingOff(world: World, producer: Producer, batch: ProducerBatch): boolean {
  return (
    world.nowMs < batch.retryAtMs &&
    producer.image.partitions.get(batch.queue.partition)?.leaderEpoch === batch.triedEpoch
  );
}

/** The connection on which this partition has something to send now; otherwise arranges to look again. */
function readyConnection(world: World, producer: Producer, queue: PartitionQueue): Connection | null {
  const batch = firstOf(queue.waiting);
  if (!batch) return null;
  const state = producer.image.partitions.get(queue.partition);
  if (!state || state.leader === null) {
    reportBlocked(world, producer, batch, null, state?.changedBy ?? null);
    refreshMetadata(world, producer);
    return null;
  }
  const lingerEndMs = batch === openBatch(queue) ? batch.createdAtMs + producer.settings['linger.ms'] : 0;
  const readyAtMs = isBackingOff(world, producer, batch) ? batch.retryAtMs : lingerEndMs;
  if (readyAtMs > world.nowMs) {
    scheduleSending(world, producer, readyAtMs);
    return null;
  }
  const connection = required(producer.connections, state.leader);
  if (connection.socket) return connection;
  if (connection.failures > 1) reportBlocked(world, producer, batch, state.leader, connection.broker.downedBy);
  connect(world, connection);
  return null;
}

function reportBlocked(
  world: World,
  producer: Producer,
  batch: ProducerBatch,
  leader: number | null,
  cause: number | null,
): void {
  if (batch.blockedOn === leader) return;
  batch.blockedOn = leader;
  const { partition } = batch.queue;
  batch.cause = emit(
    world,
    { type: 'send-blocked', producer: producer.name, partition, records: [...batch.ids], leader },
    cause,
  );
}

/** Takes the first batch of every partition that this broker leads, lingering or not. False if none may go. */
function sendRequest(world: World, socket: Socket): boolean {
  const { producer, broker } = socket;
  const { settings } = producer;
  let sends: BatchSend[] = [];
  let bytes = 0;
  for (const queue of producer.queues.values()) {
    const batch = firstOf(queue.waiting);
    const state = batch && producer.image.partitions.get(queue.partition);
    if (!batch || state?.leader !== broker.id || isBackingOff(world, producer, batch)) continue;
    if (!mayBeSentInOrder(producer, batch)) continue;
    if (sends.length > 0 && bytes + batch.bytes > settings['max.request.size']) break;
    bytes += batch.bytes;
    dropFirst(queue.waiting);
    const electedBy = batch.attempts.length > 0 || batch.blockedOn !== undefined ? state.electedBy : null;
    // A batch that had to wait goes now because of the election, if that is the later news.
    if (electedBy !== null && electedBy > (batch.cause ?? -1)) batch.cause = electedBy;
    batch.triedEpoch = state.leaderEpoch;
    sends = added(sends, beginAttempt(world, socket, batch));
  }
  if (sends.length === 0) return false;
  socket.isUsed = true;
  const request = { socket, sends, sentAtMs: world.nowMs, servedAtMs: 0 };
  transmit(world, producer, broker, { kind: 'produce', records: recordsIn(sends) }, receiveProduce, request);
  if (settings.acks === '0') for (const send of sends) completeUnconfirmed(world, producer, send);
  else {
    socket.inFlight.push(request);
    watchDeadline(world, producer, world.nowMs + settings['request.timeout.ms']);
  }
  return true;
}

function beginAttempt(world: World, { producer, broker }: Socket, batch: ProducerBatch): BatchSend {
  const { queue, records, ids, bytes } = batch;
  const { partition } = queue;
  if (!queue.outstanding.includes(batch)) {
    if (producer.settings['enable.idempotence']) assignSequence(producer, batch);
    queue.outstanding.push(batch);
  }
  const attempt = { atMs: world.nowMs, broker: broker.id, error: null };
  setAttempts(world, batch, withAttempt(batch.attempts, attempt));
  const { acks } = producer.settings;
  const cause = emitWhole(world, {
    type: 'request-sent',
    producer: producer.name,
    broker: broker.id,
    partition,
    records: ids,
    acks,
    attempt: batch.attempts.length,
    id: world.factCount,
    atMs: world.nowMs,
    cause: batch.cause,
  });
  return {
    batch,
    partition,
    records,
    ids,
    bytes,
    sequencing: batch.sequencing,
    attempt: batch.attempts.length - 1,
    broker: broker.id,
    cause,
    answer: null,
  };
}

export function watchDeadline(world: World, producer: Producer, atMs: number): void {
  if (producer.deadlineCheckAtMs !== null && producer.deadlineCheckAtMs <= atMs) return;
  producer.deadlineCheckAtMs = atMs;
  after(world, atMs - world.nowMs, enforceDeadlines, producer);
}

function enforceDeadlines(world: World, producer: Producer): void {
  if (producer.deadlineCheckAtMs !== world.nowMs) return;
  producer.deadlineCheckAtMs = null;
  const { settings } = producer;
  const isDue = (atMs: number): boolean => {
    if (atMs > world.nowMs) watchDeadline(world, producer, atMs);
    return atMs <= world.nowMs;
  };
  for (const queue of producer.queues.values()) {
    for (const batch of new Set([...queue.outstanding, ...itemsOf(queue.waiting)])) {
      if (!isDue(batch.createdAtMs + settings['delivery.timeout.ms'])) continue;
      world.cause = stalledBy(world, leaderReplica(world, queue.partition)) ?? batch.cause;
      failBatch(world, producer, batch, 'TimeoutException', 'delivery-timeout');
    }
  }
  const isWaiting = [...producer.connections.values()].some(({ socket }) => socket?.inFlight.length);
  if (isWaiting && isDue(producer.wokeAtMs + settings['request.timeout.ms'])) wakeUp(world, producer);
}

/** The thread notices an overdue request only when it wakes: for other work, or after sleeping `request.timeout.ms`. */
function wakeUp(world: World, producer: Producer): void {
  const timeoutMs = producer.settings['request.timeout.ms'];
  producer.wokeAtMs = world.nowMs;
  for (const { socket } of producer.connections.values()) {
    const oldest = socket?.inFlight[0];
    if (!socket || !oldest) continue;
    if (oldest.sentAtMs + timeoutMs <= world.nowMs) abandonSocket(world, socket, 'TimeoutException');
    else watchDeadline(world, producer, world.nowMs + timeoutMs);
  }
}
