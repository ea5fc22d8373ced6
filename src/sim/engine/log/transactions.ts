import type { Batch, Log } from './state.ts';

/** What a log knows of the transactions in it, after ProducerStateManager and the transaction index. */

export type TransactionState = 'open' | 'committed' | 'aborted';

export function trackTransaction(log: Log, { sequencing, marker, baseOffset }: Batch): void {
  if (!sequencing?.transactionalId) return;
  const { producerId, first } = sequencing;
  const firstOffset = log.open.get(producerId);
  // A marker has no sequence, even after the cleaner has emptied it.
  if (firstOffset === undefined && first >= 0) log.open.set(producerId, baseOffset);
  if (firstOffset === undefined || !marker) return;
  log.open.delete(producerId);
  log.ended.push(Object.freeze({ producerId, firstOffset, markerOffset: baseOffset, result: marker.result }));
}

/** After a truncation. A transaction that has lost its marker is open again. */
export function rewindTransactions({ open, ended, endOffset }: Log): void {
  for (let last = ended.at(-1); last && last.markerOffset >= endOffset; last = ended.at(-1)) {
    ended.pop();
    open.set(last.producerId, last.firstOffset);
  }
  for (const [producerId, firstOffset] of open) if (firstOffset >= endOffset) open.delete(producerId);
}

/** The first offset of a transaction whose marker the watermark has not passed, or else the watermark. */
export function lastStableOffset({ open, ended, startOffset }: Log, watermark: number): number {
  let offset = Math.min(watermark, ...open.values());
  for (let place = ended.length - 1; (ended[place]?.markerOffset ?? -1) >= watermark; place--)
    offset = Math.min(offset, ended[place]?.firstOffset ?? offset);
  return Math.min(watermark, Math.max(offset, startOffset));
}

/** As this log has it. Null for a marker, and for a batch outside any transaction. */
export function transactionOf({ open, ended }: Log, batch: Batch): TransactionState | null {
  const { sequencing, baseOffset } = batch;
  if (!sequencing?.transactionalId || sequencing.first < 0) return null;
  if (baseOffset >= (open.get(sequencing.producerId) ?? Number.POSITIVE_INFINITY)) return 'open';
  let low = 0;
  for (let high = ended.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((ended[middle]?.markerOffset ?? 0) < baseOffset) low = middle + 1;
    else high = middle;
  }
  while (low < ended.length && ended[low]?.producerId !== sequencing.producerId) low++;
  return ended[low]?.result === 'abort' ? 'aborted' : 'committed';
}
