import type { ConsumerOutcome, Outcome, SendResult, Snapshot } from '@offset-zero/sim';

/** What can be seen of a run from outside. Both sides are put in this shape. A field that can't be seen is absent. */
export interface Observation {
  marks: Record<string, Moment>;
  end: Moment;
}

export interface Moment {
  partitions: Record<string, PartitionSeen>;
  sends: SendSeen[];
  consumers: Record<string, ConsumerSeen>;
  producers?: Snapshot['producers'];
  /** Null for a group whose coordinator is down. */
  committed: Record<string, Record<string, number> | null>;
}

export interface PartitionSeen {
  leader: number | null;
  leaderEpoch: number;
  isr: number[];
  elr: number[];
  assignment?: number[];
  replicas: Record<string, ReplicaSeen>;
}

export interface ReplicaSeen {
  records: RecordSeen[];
  logEndOffset: number;
  /** These two are absent for a wiped disk. */
  segments?: number[];
  segmentBytes?: number[];
  /** Read only for a topic that sets `index.interval.bytes`. */
  indexes?: IndexSeen[];
  /** The rest is absent for a broker that is down. */
  logStartOffset?: number;
  highWatermark?: number;
  lastStableOffset?: number;
  epochs?: [epoch: number, startOffset: number][];
}

/** Of the time index only the offsets are kept: its timestamps are the wall clock's. */
export type IndexSeen = { offsets: [offset: number, position: number][]; times: number[] };

export type RecordSeen = [offset: number, key: string | null, value: string | null];
export type ReadSeen = [partition: number, offset: number, value: string | null];

export interface SendSeen {
  producer: string;
  topic: string;
  key: string | null;
  value: string | null;
  result: SendResult;
  partition: number | null;
  offset: number | null;
  error: string | null;
}

export interface ConsumerSeen extends Omit<ConsumerOutcome, 'read'> {
  read: ReadSeen[];
}

/** A disk doesn't tell padding from a value's own last dots, so neither side keeps any. */
export function unpadded(value: string | null): string | null {
  if (value === null) return null;
  let end = value.length;
  while (value[end - 1] === '.') end--;
  return value.slice(0, end);
}

export function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

export const ascending = (numbers: Iterable<number>): number[] => [...numbers].sort((a, b) => a - b);

export const topicOf = (partitionName: string): string => partitionName.slice(0, partitionName.lastIndexOf('-'));

export function observeEngine(outcome: Outcome): Observation {
  return { marks: mapValues(outcome.marks, momentOf), end: momentOf(outcome) };
}

function momentOf({ partitions, sends, ledger, consumers, producers, committed }: Snapshot): Moment {
  return {
    partitions: mapValues(partitions, ({ leader, leaderEpoch, isr, elr, assignment, replicas }) => ({
      leader,
      leaderEpoch,
      isr,
      elr,
      assignment,
      replicas: mapValues(replicas, ({ broker: _, records, epochs, indexes, ...same }) => ({
        ...same,
        indexes: indexes.map(
          ({ offsets, times }): IndexSeen => ({
            offsets: offsets.map(({ offset, position }) => [offset, position]),
            times: times.map(({ offset }) => offset),
          }),
        ),
        records: records.map(({ offset, key, value }): RecordSeen => [offset, key, unpadded(value)]),
        epochs: epochs.map(({ epoch, startOffset }): [number, number] => [epoch, startOffset]),
      })),
    })),
    sends: sends.map(({ attempts: _, value, ...same }, index) => ({
      ...same,
      producer: ledger[index]?.producer ?? '',
      topic: ledger[index]?.topic ?? '',
      value: unpadded(value),
    })),
    consumers: mapValues(consumers, ({ read, assigned, error }) => ({
      read: read.map(({ partition, offset, value }): ReadSeen => [partition, offset, unpadded(value)]),
      assigned,
      error,
    })),
    producers,
    committed,
  };
}
