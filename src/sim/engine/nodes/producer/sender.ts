import { assert, required } from '../../kernel/assert.ts';
import { dropFirst, firstOf, leadingItems } from '../../kernel/deque.ts';
import { added, keepOnly } from '../../kernel/lists.ts';
import { withAttempt } from '../../protocol/attempts.ts';
import type { Context } from '../../protocol/context.ts';
import type { SentBatch } from '../../protocol/messages.ts';
import { isPiece, openBatch } from './accumulator.ts';
import { connect, refreshMetadata } from './connections.ts';
import { abandonSocket, completeUnconfirmed, failBatch } from './responses.ts';
import { assignSequence, mayBeSentInOrder } from './sequences.ts';
import { type Connection, type PartitionQueue, type Producer, type ProducerBatch, setAttempts } from './state.ts';

/** The client's network thread: it drains ready batches into requests and enforces the timeouts. After Sender. */

export function scheduleSending(ctx: Context, producer: Producer, atMs: number): void {
  if (producer.sendAtMs !== null && producer.sendAtMs <= atMs) return;
  producer.sendAtMs = atMs;
  ctx.after(atMs - ctx.nowMs, sendReadyBatches, producer);
}

export function markBusy({ busyQueues }: Producer, queue: PartitionQueue): void {
  if (busyQueues.includes(queue)) return;
  let place = busyQueues.length;
  for (; place > 0 && (busyQueues[place - 1] as PartitionQueue).rank > queue.rank; place--)
    busyQueues[place] = busyQueues[place - 1] as PartitionQueue;
  busyQueues[place] = queue;
}

const hasWaiting = ({ waiting }: PartitionQueue): boolean => firstOf(waiting) !== undefined;
const isBusy = (queue: PartitionQueue): boolean => queue.outstanding.length > 0 || hasWaiting(queue);

/** Until that request is done, retries included, the thread neither sends batches nor expires them. */
function isAskingCoordinator({ transactions }: Producer): boolean {
  return transactions !== null && (transactions.requests[0]?.stage ?? 'queued') !== 'queued';
}

function sendReadyBatches(ctx: Context, producer: Producer): void {
  if (producer.sendAtMs !== ctx.nowMs) return;
  producer.sendAtMs = null;
  if (isAskingCoordinator(producer)) return;
  wakeUp(ctx, producer);
  keepOnly(producer.busyQueues, isBusy);
  let ready: Connection[] = [];
  for (const queue of producer.busyQueues) {
    const connection = readyConnection(ctx, producer, queue);
    if (connection && !ready.includes(connection)) ready = added(ready, connection);
  }
  for (const connection of ready) {
    if (connection.inFlight.length >= producer.settings['max.in.flight.requests.per.connection']) continue;
    if (sendRequest(ctx, connection) && producer.busyQueues.some(hasWaiting)) scheduleSending(ctx, producer, ctx.nowMs);
  }
}

function isBackingOff(ctx: Context, producer: Producer, batch: ProducerBatch): boolean {
  return (
    ctx.nowMs < batch.retryAtMs &&
    producer.image.partitions.get(batch.queue.partition)?.leaderEpoch === batch.triedEpoch
  );
}

/** The connection on which this partition has something to send now; otherwise arranges to look again. */
function readyConnection(ctx: Context, producer: Producer, queue: PartitionQueue): Connection | null {
  const batch = firstOf(queue.waiting);
  if (!batch) return null;
  const state = producer.image.partitions.get(queue.partition);
  if (!state || state.leader === null) {
    reportBlocked(ctx, producer, batch, null, state?.changedBy ?? batch.cause);
    refreshMetadata(ctx, producer);
    return null;
  }
  // Nothing lingers while the application waits for memory or for a commit.
  const lingerEndMs =
    batch === openBatch(queue) && !producer.blocked && producer.transactions?.status !== 'committing'
      ? batch.createdAtMs + producer.settings['linger.ms']
      : 0;
  const readyAtMs = isBackingOff(ctx, producer, batch) ? batch.retryAtMs : lingerEndMs;
  if (readyAtMs > ctx.nowMs) {
    scheduleSending(ctx, producer, readyAtMs);
    return null;
  }
  const connection = required(producer.connections, state.leader);
  if (connection.socketId !== null) return connection;
  if (connection.failures > 1) reportBlocked(ctx, producer, batch, state.leader, ctx.lastEndOf(state.leader));
  connect(ctx, connection);
  return null;
}

function reportBlocked(
  ctx: Context,
  producer: Producer,
  batch: ProducerBatch,
  leader: number | null,
  cause: number | null,
): void {
  if (batch.blockedOn === leader) return;
  batch.blockedOn = leader;
  const { partition } = batch.queue;
  batch.cause = ctx.emit(
    { type: 'send-blocked', producer: producer.name, partition, records: [...batch.ids], leader },
    cause,
  );
}

/** Takes the first batch of every partition that this broker leads, lingering or not. False if none may go. */
function sendRequest(ctx: Context, connection: Connection): boolean {
  const { producer, broker, socketId } = connection;
  assert(socketId !== null, 'a request goes on an open connection');
  const { settings } = producer;
  let sends: SentBatch[] = [];
  let batches: ProducerBatch[] = [];
  let bytes = 0;
  for (const queue of producer.busyQueues) {
    const batch = firstOf(queue.waiting);
    const state = batch && producer.image.partitions.get(queue.partition);
    if (!batch || state?.leader !== broker || isBackingOff(ctx, producer, batch)) continue;
    if (!mayBeSentInOrder(producer, batch)) continue;
    if (sends.length > 0 && bytes + batch.bytes > settings['max.request.size']) break;
    bytes += batch.bytes;
    dropFirst(queue.waiting);
    batch.isWaiting = false;
    const electedBy = batch.attempts.length > 0 || batch.blockedOn !== undefined ? state.electedBy : null;
    // A batch that had to wait goes now because of the election, if that is the later news.
    if (electedBy !== null && electedBy > (batch.cause ?? -1)) batch.cause = electedBy;
    batch.triedEpoch = state.leaderEpoch;
    sends = added(sends, beginAttempt(ctx, connection, batch));
    batches = added(batches, batch);
  }
  if (sends.length === 0) return false;
  const { acks, 'request.timeout.ms': timeoutMs } = settings;
  connection.isUsed = true;
  ctx.send(broker, { type: 'produce', socketId, producer: producer.name, acks, timeoutMs, batches: sends });
  if (acks === '0')
    for (const [place, batch] of batches.entries())
      completeUnconfirmed(ctx, producer, batch, sends[place] as SentBatch);
  else {
    connection.inFlight.push({ sends, batches, sentAtMs: ctx.nowMs });
    watchDeadline(ctx, producer, ctx.nowMs + timeoutMs);
  }
  return true;
}

function beginAttempt(ctx: Context, { producer, broker }: Connection, batch: ProducerBatch): SentBatch {
  const { queue, records, ids, bytes } = batch;
  const { partition } = queue;
  if (!queue.outstanding.includes(batch)) {
    if (producer.settings['enable.idempotence']) assignSequence(producer, batch);
    queue.outstanding.push(batch);
  }
  const attempt = { atMs: ctx.nowMs, broker, error: null };
  setAttempts(ctx, batch, withAttempt(batch.attempts, attempt));
  const { acks } = producer.settings;
  const cause = ctx.emitStamped({
    type: 'request-sent',
    producer: producer.name,
    broker,
    partition,
    records: ids,
    acks,
    attempt: batch.attempts.length,
    bytes,
    waitedMs: ctx.nowMs - batch.createdAtMs,
    id: ctx.nextFactId,
    atMs: ctx.nowMs,
    cause: batch.cause,
  });
  return { partition, records, ids, bytes, sequencing: batch.sequencing, cause };
}

export function watchDeadline(ctx: Context, producer: Producer, atMs: number): void {
  if (producer.deadlineCheckAtMs !== null && producer.deadlineCheckAtMs <= atMs) return;
  producer.deadlineCheckAtMs = atMs;
  ctx.after(atMs - ctx.nowMs, enforceDeadlines, producer);
}

function enforceDeadlines(ctx: Context, producer: Producer): void {
  if (producer.deadlineCheckAtMs !== ctx.nowMs) return;
  producer.deadlineCheckAtMs = null;
  if (isAskingCoordinator(producer)) return;
  const { settings } = producer;
  const isDue = (atMs: number): boolean => {
    if (atMs > ctx.nowMs) watchDeadline(ctx, producer, atMs);
    return atMs <= ctx.nowMs;
  };
  const isExpired = ({ createdAtMs }: ProducerBatch): boolean => isDue(createdAtMs + settings['delivery.timeout.ms']);
  for (const queue of producer.busyQueues) {
    // Retries and pieces come first, in any order. The rest wait in the order of their deadlines.
    const waiting = leadingItems(
      queue.waiting,
      (batch) => isExpired(batch) || batch.attempts.length > 0 || isPiece(batch),
    );
    for (const batch of new Set([...queue.outstanding, ...waiting])) {
      if (!isExpired(batch)) continue;
      ctx.cause = batch.cause;
      failBatch(ctx, producer, batch, 'TimeoutException', 'delivery-timeout');
    }
  }
  const isWaiting = [...producer.connections.values()].some(({ inFlight }) => inFlight.length > 0);
  if (isWaiting && isDue(producer.wokeAtMs + settings['request.timeout.ms'])) wakeUp(ctx, producer);
}

/** The thread notices an overdue request only when it wakes: for other work, or after sleeping `request.timeout.ms`. */
function wakeUp(ctx: Context, producer: Producer): void {
  const timeoutMs = producer.settings['request.timeout.ms'];
  producer.wokeAtMs = ctx.nowMs;
  for (const connection of producer.connections.values()) {
    const oldest = connection.inFlight[0];
    if (!oldest) continue;
    if (oldest.sentAtMs + timeoutMs <= ctx.nowMs) abandonSocket(ctx, connection, 'TimeoutException', null);
    else watchDeadline(ctx, producer, ctx.nowMs + timeoutMs);
  }
}
