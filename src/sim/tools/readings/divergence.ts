import { type EpochEnd, endOfEpoch, latestEpoch } from '../../engine/log/epochs.ts';
import type { CellView, ReplicaView } from '../../engine/observe/view-types.ts';
import type { FactOf } from '../../engine/protocol/facts.ts';
import type { Timeline } from '../../engine/timeline.ts';

export interface EpochLog {
  broker: number;
  cells: CellView[];
  /** The stretch of offsets that each epoch covers in this log. */
  bands: { epoch: number; startOffset: number; endOffset: number }[];
}

/** How a follower found out that its log had parted from the leader's. Both logs are as they were just before the cut. */
export interface Divergence {
  follower: EpochLog;
  leader: EpochLog;
  /** What the follower's fetch carried. */
  question: { offset: number; epoch: number };
  answer: EpochEnd;
  cutAt: number;
  /** When the follower cut its log. */
  cutAtMs: number;
  /** The follower's log at the end of the run. */
  mended: EpochLog;
}

export function epochLog({ broker, cells, epochs, logEndOffset }: ReplicaView): EpochLog {
  const bands = epochs.map((start, index) => ({ ...start, endOffset: epochs[index + 1]?.startOffset ?? logEndOffset }));
  return { broker, cells, bands: bands.filter((band) => band.endOffset > band.startOffset) };
}

/** The run's first truncation by leader epoch, or null if it has none. */
export function firstDivergence(timeline: Timeline): Divergence | null {
  const cut = timeline.facts.find(
    (fact): fact is FactOf<'truncated'> => fact.type === 'truncated' && fact.reason === 'diverged',
  );
  if (!cut) return null;
  const [before, after] = [cut.atMs - 1, timeline.endMs].map((atMs) =>
    timeline.viewAt(atMs).partitions.find(({ id }) => id === cut.partition),
  );
  const follower = before?.replicas.find(({ broker }) => broker === cut.broker);
  const leader = before?.replicas.find(({ broker }) => broker === before.leader);
  const mended = after?.replicas.find(({ broker }) => broker === cut.broker);
  if (!follower || !leader || !mended) return null;
  const epoch = latestEpoch({ epochs: follower.epochs, endOffset: cut.from });
  const answer = epoch === null ? null : endOfEpoch({ epochs: leader.epochs, endOffset: leader.logEndOffset }, epoch);
  if (epoch === null || !answer) return null;
  return {
    follower: epochLog(follower),
    leader: epochLog(leader),
    question: { offset: cut.from, epoch },
    answer,
    cutAt: cut.to,
    cutAtMs: cut.atMs,
    mended: epochLog(mended),
  };
}
