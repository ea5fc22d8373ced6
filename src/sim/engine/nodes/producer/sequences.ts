import { insertAt, leadingItems } from '../../kernel/deque.ts';
import type { PartitionQueue, Producer, ProducerBatch } from './state.ts';

/** The producer's half of idempotence, after TransactionManager. */

export function assignSequence(producer: Producer, batch: ProducerBatch): void {
  const { queue } = batch;
  if (queue.needsNewEpoch) startNewEpoch(producer, queue);
  const first = queue.nextSequence;
  queue.nextSequence += batch.records.length;
  batch.sequencing = {
    producerId: producer.id,
    epoch: queue.epoch,
    first,
    last: queue.nextSequence - 1,
    transactionalId: producer.settings['transactional.id'],
  };
}

/** Numbers the outstanding batches again from 0. The broker accepts that only under a higher epoch. */
export function startNewEpoch(producer: Producer, queue: PartitionQueue): void {
  queue.epoch++;
  queue.nextSequence = 0;
  queue.lastAckedSequence = -1;
  queue.needsNewEpoch = false;
  for (const batch of queue.outstanding) assignSequence(producer, batch);
}

/** For a new producer id, or a new epoch from the coordinator. */
export function restartSequences({ queues }: Producer): void {
  for (const queue of queues.values())
    Object.assign(queue, { epoch: 0, nextSequence: 0, lastAckedSequence: -1, needsNewEpoch: false });
}

export function mayBeSentInOrder({ settings, transactions }: Producer, batch: ProducerBatch): boolean {
  if (transactions && !transactions.partitions.includes(batch.queue.partition)) return false;
  const { outstanding, needsNewEpoch } = batch.queue;
  const isFirst = outstanding.length === 0 || outstanding[0] === batch;
  if (settings['max.in.flight.requests.per.connection'] === 1) return isFirst;
  if (!settings['enable.idempotence']) return true;
  return batch.sequencing || needsNewEpoch ? isFirst : true;
}

/** Without sequence numbers each failed batch goes to the very front, so two that fail together swap places. */
export function requeue(batch: ProducerBatch): void {
  const { waiting, outstanding } = batch.queue;
  const rank = outstanding.indexOf(batch);
  const earlier = batch.sequencing
    ? leadingItems(waiting, (other) => other.sequencing !== null && outstanding.indexOf(other) < rank)
    : [];
  insertAt(waiting, earlier.length, batch);
  batch.isWaiting = true;
}
