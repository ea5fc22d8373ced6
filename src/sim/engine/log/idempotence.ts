import type { Batch, Log, Sequencing } from './state.ts';

/** The broker's half of idempotence, after ProducerStateManager and ProducerAppendInfo. */

const BATCHES_REMEMBERED = 5;
/** Between the ids that one source hands out. Producers start below half of it, and coordinators above. */
export const PRODUCER_ID_STRIDE = 2000;

export function rememberBatch(log: Log, batch: Batch): void {
  if (!batch.sequencing) return;
  const { producerId, epoch } = batch.sequencing;
  const known = log.producers.get(producerId);
  if (!known || known[0]?.sequencing?.epoch !== epoch) log.producers.set(producerId, [batch]);
  else if (known.push(batch) > BATCHES_REMEMBERED) known.shift();
}

export function findDuplicate(log: Log, { producerId, epoch, first, last }: Sequencing): Batch | undefined {
  return log.producers
    .get(producerId)
    ?.find(({ sequencing }) => sequencing?.epoch === epoch && sequencing.first === first && sequencing.last === last);
}

/** A producer that the log has never seen, or has forgotten in a truncation, may start at any sequence outside a transaction. */
export function sequenceError(
  log: Log,
  sequencing: Sequencing,
): 'InvalidProducerEpochException' | 'OutOfOrderSequenceException' | null {
  const latest = log.producers.get(sequencing.producerId)?.at(-1)?.sequencing;
  if (!latest) return sequencing.transactionalId && sequencing.first > 0 ? 'OutOfOrderSequenceException' : null;
  if (sequencing.epoch < latest.epoch) return 'InvalidProducerEpochException';
  const expected = sequencing.epoch === latest.epoch ? latest.last + 1 : 0;
  return sequencing.first === expected ? null : 'OutOfOrderSequenceException';
}
