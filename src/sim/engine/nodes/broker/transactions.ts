import { OFFSETS_TOPIC, TRANSACTIONS_TOPIC } from '../../experiment/internal-topics.ts';
import { MARKER_BYTES, type ProducerEpoch } from '../../log/record-format.ts';
import type { Batch, Log } from '../../log/state.ts';
import { lastStableOffset } from '../../log/transactions.ts';
import type { ConnectionReset, Context, Handlers } from '../../protocol/context.ts';
import type { FactValues, ProduceError } from '../../protocol/facts.ts';
import { type MessageOf, type NodeMessage, type SentBatch, transactionCoordinatorOn } from '../../protocol/messages.ts';
import { shardOf } from '../../protocol/metadata.ts';
import { answerAlong, sendAlong, wayThrough } from '../../protocol/relay.ts';
import type { Refusal, ToTransactionalBroker } from '../../protocol/transaction-messages.ts';
import { answerParkedFetches } from './fetch-server.ts';
import { advanceWatermark } from './isr.ts';
import { onConnectionReset } from './lifecycle.ts';
import { takeBatches } from './produce-server.ts';
import { type Broker, type BrokerTransactions, isUnderMinIsr, type Leadership, type Serving } from './state.ts';
import { appendBatches } from './storage.ts';

/** A leader's part in a transaction: it has the coordinator add the partition first, and writes the marker last. */

/** add.partitions.to.txn.retry.backoff.ms and add.partitions.to.txn.retry.backoff.max.ms */
const RETRY = { backoffMs: 20, forMs: 100 };

const latestEpoch = ({ producers }: Log, producerId: number): number =>
  producers.get(producerId)?.at(-1)?.sequencing?.epoch ?? -1;

/** Those that would open a transaction in their log. One from an old epoch is refused without asking. */
function openingBatches({ socket, request }: Serving): SentBatch[] {
  return request.batches.filter(({ partition, sequencing }) => {
    const log = socket.broker.replicas.get(partition)?.leadership?.replica.log;
    if (!log || !sequencing) return false;
    const known = latestEpoch(log, sequencing.producerId);
    return sequencing.epoch > known || (sequencing.epoch === known && !log.open.has(sequencing.producerId));
  });
}

/** After ReplicaManager.handleProduceAppend. */
function verify(ctx: Context, serving: Serving): void {
  const { socket, request } = serving;
  const { id, image } = socket.broker;
  if (socket.serving !== serving) return;
  const opening = openingBatches(serving);
  const [first] = opening;
  if (!first?.sequencing || !image) {
    takeBatches(ctx, serving);
    return;
  }
  const { producerId, epoch, transactionalId } = first.sequencing;
  const shard = shardOf(image, TRANSACTIONS_TOPIC, transactionalId);
  if (shard?.leader === null) {
    refuse(ctx, serving, 'unavailable');
    return;
  }
  serving.awaited = shard?.leader ?? null;
  const way = wayThrough(id, serving.awaited, transactionCoordinatorOn(serving.awaited));
  const partitions = opening.map(({ partition }) => partition);
  ctx.cause = first.cause;
  sendAlong(ctx, way, {
    type: 'add-partitions-to-transaction',
    way,
    transactionalId,
    producerId,
    epoch,
    partitions,
    request,
  });
}

function onAdded(ctx: Context, { sockets }: Broker, { request, refusal }: MessageOf<'add-partitions-response'>): void {
  const serving = sockets.find((socket) => socket.serving?.request === request)?.serving;
  if (serving?.awaited === undefined) return;
  serving.awaited = undefined;
  const waitedMs = ctx.nowMs - (serving.deadlineMs - serving.request.timeoutMs);
  if (refusal === 'concurrent' && waitedMs < RETRY.forMs) ctx.after(RETRY.backoffMs, verify, serving);
  else if (refusal) refuse(ctx, serving, refusal);
  else takeBatches(ctx, serving);
}

type Reason = FactValues['transaction-append-refused']['reason'];

/** A coordinator out of reach is reported as missing replicas, which clients of every age retry. */
const ERRORS: Record<Reason, ProduceError> = {
  unavailable: 'NotEnoughReplicasException',
  concurrent: 'ConcurrentTransactionsException',
  fenced: 'InvalidProducerEpochException',
  'unknown-id': 'InvalidPidMappingException',
};

function refuse(ctx: Context, serving: Serving, refusal: Refusal): void {
  const opening = openingBatches(serving);
  const reason = refusal as Reason;
  const error = ERRORS[reason];
  takeBatches(ctx, serving, (sent) => {
    if (!opening.includes(sent)) return undefined;
    const { partition, ids: records } = sent;
    ctx.emit({
      type: 'transaction-append-refused',
      broker: serving.socket.broker.id,
      partition,
      records,
      reason,
      error,
    });
    return { error };
  });
}

type MarkerRequest = MessageOf<'write-marker'>;

function answerMarker(
  ctx: Context,
  request: MarkerRequest,
  result: MessageOf<'write-marker-response'>['result'],
): void {
  const { way, transactionalId, id, partition } = request;
  answerAlong(ctx, way, { type: 'write-marker-response', transactionalId, id, partition, result });
}

/** After ProducerAppendInfo. A marker that comes again is written again, unless a new transaction has opened since. */
function isStale(log: Log, { producerId, epoch, coordinatorEpoch }: MarkerRequest): boolean {
  const known = latestEpoch(log, producerId);
  if (epoch < known || (epoch === known && log.open.has(producerId))) return true;
  return (log.producers.get(producerId)?.at(-1)?.marker?.coordinatorEpoch ?? -1) > coordinatorEpoch;
}

function onWriteMarker(ctx: Context, broker: Broker, request: MarkerRequest): void {
  const { partition, transactionalId, producerId, epoch, result, coordinatorEpoch } = request;
  const replica = broker.replicas.get(partition);
  const leadership = replica?.leadership;
  if (!leadership || isUnderMinIsr(replica) || isStale(replica.log, request)) {
    answerMarker(ctx, request, !leadership || isUnderMinIsr(replica) ? 'refused' : 'stale');
    return;
  }
  const offset = replica.log.endOffset;
  const batch: Batch = Object.freeze({
    baseOffset: offset,
    lastOffset: offset,
    entries: [],
    ids: [],
    leaderEpoch: replica.state.leaderEpoch,
    bytes: MARKER_BYTES,
    maxTimestampMs: ctx.nowMs,
    isAppendTime: replica.settings['message.timestamp.type'] === 'LogAppendTime',
    sequencing: { producerId, epoch, first: -1, last: -1, transactionalId },
    deleteHorizonMs: null,
    marker: { result, coordinatorEpoch },
  });
  appendBatches(ctx, replica, [batch]);
  ctx.emit({ type: 'marker-written', broker: broker.id, partition, transactionalId, result, offset });
  leadership.waitingWrites.push({ marker: request, endOffset: offset + 1 });
  answerParkedFetches(ctx, leadership);
  advanceWatermark(ctx, leadership);
}

function settleMarker(ctx: Context, { replica }: Leadership, request: MarkerRequest, isStored: boolean): void {
  const { broker, partition, log, highWatermark, state } = replica;
  const { transactionalId, producerId, result } = request;
  if (isStored) {
    const values = { transactionalId, result, lastStableOffset: lastStableOffset(log, highWatermark) };
    ctx.emit({ type: 'marker-committed', broker: broker.id, partition, ...values });
    const groups = state.topic === OFFSETS_TOPIC && broker.tenants.get(OFFSETS_TOPIC);
    if (groups) ctx.send(groups, { type: 'shard-marker', partition, producerId, result });
  }
  answerMarker(ctx, request, isStored ? 'stored' : 'refused');
}

function onReset(ctx: Context, broker: Broker, reset: ConnectionReset): void {
  const { peer } = reset;
  onConnectionReset(ctx, broker, reset);
  for (const { serving } of broker.sockets) {
    if (serving?.awaited === peer)
      onAdded(ctx, broker, { type: 'add-partitions-response', request: serving.request, refusal: 'unavailable' });
  }
  const coordinator = broker.tenants.get(TRANSACTIONS_TOPIC);
  if (coordinator) ctx.send(coordinator, { type: 'peer-reset', peer });
}

function admit(ctx: Context, serving: Serving): void {
  for (const { ids, sequencing } of serving.request.batches)
    ctx.note({ type: 'sent-in-transaction', records: ids, of: sequencing as ProducerEpoch });
  verify(ctx, serving);
}

export const BROKER_HOOKS: BrokerTransactions = Object.freeze({ admit, settleMarker });

export const BROKER_HANDLERS: Handlers<Broker, ToTransactionalBroker> & { 'connection-reset': typeof onReset } = {
  relay: (ctx, _, { way, message }) => sendAlong(ctx, way, message as NodeMessage),
  'tenant-metadata-request': (ctx, { image }) => image && ctx.send(ctx.sender, { type: 'metadata-response', image }),
  'write-marker': onWriteMarker,
  'add-partitions-response': onAdded,
  'connection-reset': onReset,
};
