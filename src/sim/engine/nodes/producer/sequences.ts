import { insertAt, leadingItems } from '../../kernel/deque.ts';
import type { PartitionQueue, Producer, ProducerBatch } from './state.ts';

/** The producer's half of idempotence, after TransactionManager. */

export function assignSequence(producer: Producer, batch: ProducerBatch): void {
  const { queue } = batch;
  if (queue.needsNewEpoch) startNewEpoch(producer, queue);
  const first = queue.nextSequence;
  queue.nextSequence += batch.records.length;
  batch.sequencing = { producerId: producer.id, epoch: queue.epoch, first, last: queue.nextSequence - 1 };
}

/** Numbers the outstanding batches again from 0. The broker accepts that only under a higher epoch. */
export function startNewEpoch(producer: Producer, queue: PartitionQueue): void {
  queue.epoch++;
  queue.nextSequence = 0;
  queue.lastAckedSequence = -1;
  queue.needsNewEpoch = false;
  for (const batch of queue.outstanding) assignSequence(producer, batch);
}

export function mayBeSentInOrder({ settings }: Producer, batch: ProducerBatch): boolean {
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
}
