import type { EpochStart, Log } from './state.ts';

/** The leader epoch cache, after LeaderEpochFileCache: where each leader's records begin in this log. */

type EpochHistory = { epochs: readonly EpochStart[]; endOffset: number };

export function latestEpoch(log: EpochHistory): number | null {
  return log.epochs[log.epochs.length - 1]?.epoch ?? null;
}

export function noteEpochStart(log: Log, epoch: number, startOffset: number): void {
  if (latestEpoch(log) === epoch) return;
  const earlier = log.epochs.filter((entry) => entry.epoch < epoch && entry.startOffset < startOffset);
  log.epochs = [...earlier, { epoch, startOffset }];
}

export interface EpochEnd {
  epoch: number;
  endOffset: number;
}

/** The newest epoch of this log that is not above `epoch`, and where it ends. Null if `epoch` is from the future. */
export function endOfEpoch(log: EpochHistory, epoch: number): EpochEnd | null {
  if (latestEpoch(log) === epoch) return { epoch, endOffset: log.endOffset };
  const nextIndex = log.epochs.findIndex((entry) => entry.epoch > epoch);
  const next = log.epochs[nextIndex];
  return next ? { epoch: log.epochs[nextIndex - 1]?.epoch ?? epoch, endOffset: next.startOffset } : null;
}

export function dropEpochsFrom(log: Log, offset: number): void {
  log.epochs = log.epochs.filter((entry) => entry.startOffset < offset);
}

export function dropEpochsBefore(log: Log, offset: number): void {
  const covering = log.epochs.findLast((entry) => entry.startOffset <= offset);
  const later = log.epochs.filter((entry) => entry.startOffset > offset);
  const first: EpochStart[] = covering ? [{ epoch: covering.epoch, startOffset: offset }] : [];
  log.epochs = [...first, ...later];
}
