import { added } from '../kernel/lists.ts';
import type { Batch, Log, Segment } from './state.ts';

/** What the cleaner remembers of the batches that it has been through, so that it need not read them again. */
export interface CleanPart {
  startOffset: number;
  endOffset: number;
  /** Of the segments below the log's `cleanedOffset`. Null until they are counted. */
  bytes: number | null;
  readonly lastOffsetOfKey: Map<string | null, number>;
  /** The offsets of batches that change with no newer record of their keys, by the moment from which they may. */
  readonly due: Map<number, number[]>;
  /** By the base offset of each of its batches, the marker included. */
  readonly transactions: Map<number, Transaction>;
  /** By producer. */
  readonly unmarked: Map<number, Transaction>;
}

/** A producer's batches up to its next marker. */
interface Transaction {
  dataBatches: number;
  markerOffset: number | null;
}

const NEXT_ROUND = Number.NEGATIVE_INFINITY;

/**
 * All of it follows from the log, so it is kept out of the world, whose snapshots would pay for it. A log that is
 * restored or truncated gets a new list of segments, and its next round reads everything.
 */
const REMEMBERED = new WeakMap<Segment[], CleanPart>();

export function cleanPartOf({ segments }: Log): CleanPart {
  const startOffset = (segments[0] as Segment).baseOffset;
  const known = REMEMBERED.get(segments);
  if (known?.startOffset === startOffset) return known;
  // Retention has taken the front of the log, and with it perhaps the data that held a marker.
  if (known?.transactions.size === 0) return Object.assign(known, { startOffset, bytes: null });
  const part: CleanPart = {
    startOffset,
    endOffset: startOffset,
    bytes: null,
    lastOffsetOfKey: new Map(),
    due: new Map(),
    transactions: new Map(),
    unmarked: new Map(),
  };
  REMEMBERED.set(segments, part);
  return part;
}

/** Batches come in the log's order. */
export function takeIn({ transactions, unmarked }: CleanPart, { sequencing, marker, baseOffset }: Batch): void {
  if (!sequencing || !(marker || (sequencing.transactionalId && sequencing.first >= 0))) return;
  const transaction = unmarked.get(sequencing.producerId) ?? { dataBatches: 0, markerOffset: null };
  transactions.set(baseOffset, transaction);
  if (marker) {
    transaction.markerOffset = baseOffset;
    unmarked.delete(sequencing.producerId);
  } else {
    transaction.dataBatches++;
    unmarked.set(sequencing.producerId, transaction);
  }
}

export function isMarkerHeld({ transactions }: CleanPart, { baseOffset }: Batch): boolean {
  return (transactions.get(baseOffset)?.dataBatches ?? 0) > 0;
}

export function noteDropped(part: CleanPart, { baseOffset }: Batch): void {
  const transaction = part.transactions.get(baseOffset);
  part.transactions.delete(baseOffset);
  if (!transaction || transaction.markerOffset === baseOffset) return;
  if (--transaction.dataBatches === 0 && transaction.markerOffset !== null)
    lookAgain(part, NEXT_ROUND, transaction.markerOffset);
}

/** Of a batch that a round has kept. */
export function schedule(part: CleanPart, { baseOffset, entries, marker, deleteHorizonMs }: Batch): void {
  if (!marker && entries.length === 0) lookAgain(part, NEXT_ROUND, baseOffset);
  else if (deleteHorizonMs !== null && (marker || entries.some(({ record }) => record.value === null)))
    lookAgain(part, deleteHorizonMs, baseOffset);
}

function lookAgain({ due }: CleanPart, atMs: number, offset: number): void {
  due.set(atMs, added(due.get(atMs) ?? [], offset));
}

export function takeDue({ due }: CleanPart, nowMs: number): number[] {
  const offsets: number[] = [];
  for (const atMs of due.keys()) {
    if (atMs > nowMs) continue;
    for (const offset of due.get(atMs) ?? []) offsets.push(offset);
    due.delete(atMs);
  }
  return offsets;
}
