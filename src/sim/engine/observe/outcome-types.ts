import type { SegmentIndex } from '../log/indexes.ts';
import type { Attempt } from '../protocol/attempts.ts';

/** The public shape of a run's result, as `offset-zero run --json` prints it. Values leave out their padding. */

export interface Outcome extends Snapshot {
  marks: Record<string, Snapshot>;
}

export interface Snapshot {
  atMs: number;
  /** By `topic-partition`. */
  partitions: Record<string, PartitionOutcome>;
  /** One entry for each record sent so far, in the order of the steps and then of the actions. */
  sends: SendOutcome[];
  consumers: Record<string, ConsumerOutcome>;
  /** `error` is the last exception from a transaction call. */
  producers: Record<string, { error: string | null }>;
  /** By group, then by `topic-partition`. A group with no commit is absent. */
  committed: Record<string, Record<string, number>>;
  /** In the order of `sends`. */
  ledger: LedgerEntry[];
  health: Health;
}

export interface RecordOutcome {
  offset: number;
  key: string | null;
  value: string | null;
}

/** Offsets, segments and records are the leader's, and null without one. Broker lists are sorted. */
export interface PartitionOutcome {
  leader: number | null;
  leaderEpoch: number;
  isr: number[];
  elr: number[];
  /** In Kafka's order, not sorted, with those that are being added or removed. */
  assignment: number[];
  logStartOffset: number | null;
  highWatermark: number | null;
  lastStableOffset: number | null;
  logEndOffset: number | null;
  segments: number[] | null;
  /** With the aborted ones, and without markers. */
  records: RecordOutcome[] | null;
  /** What each broker holds, running or not, by broker id. */
  replicas: Record<string, ReplicaOutcome>;
}

export interface ReplicaOutcome {
  broker: number;
  logStartOffset: number;
  highWatermark: number;
  lastStableOffset: number;
  logEndOffset: number;
  segments: number[];
  segmentBytes: number[];
  /** In the order of `segments`. */
  indexes: SegmentIndex[];
  epochs: { epoch: number; startOffset: number }[];
  records: RecordOutcome[];
}

export type SendResult = 'acked' | 'failed' | 'pending' | 'unconfirmed';

export type { Attempt };

export interface SendOutcome {
  key: string | null;
  value: string | null;
  result: SendResult;
  /** Null while pending or failed. */
  partition: number | null;
  /** Null under `acks=0` too. */
  offset: number | null;
  /** The simple name of the exception that the application gets from the Java client. */
  error: string | null;
  attempts: readonly Attempt[];
}

export interface ConsumerOutcome {
  read: { partition: number; offset: number; value: string | null }[];
  assigned: number[];
  error: string | null;
}

export type Fate =
  | 'sent'
  | 'acknowledged'
  | 'failed'
  /** The coordinator has decided to abort its transaction. */
  | 'aborted'
  /** Its transaction is undecided. */
  | 'open'
  /** Below the watermark, but not below the last stable offset: `read_committed` doesn't see it yet. */
  | 'withheld'
  /** Its producer crashed before it had a result. */
  | 'abandoned'
  | 'committed'
  | 'read'
  | 'read-twice'
  | 'skipped'
  | 'duplicated'
  | 'reordered'
  | 'expired'
  | 'compacted'
  | 'unavailable'
  | 'lost';

export interface LedgerEntry {
  /** The record's number in the run, as facts and views name it. */
  id: number;
  producer: string;
  topic: string;
  /** Where the producer addressed it, whatever the result. */
  partition: number;
  key: string | null;
  value: string | null;
  result: SendResult;
  error: string | null;
  sentAtMs: number;
  /** From the send to its result. */
  latencyMs: number | null;
  /** Its offsets in the leader's log: two or more are duplicates. */
  offsets: number[];
  /** The brokers that hold it, running or not. */
  holders: number[];
  /** How many times each group read it. */
  reads: Record<string, number>;
  /** The groups that have moved past it without reading it. */
  skippedBy: readonly string[];
  /** Everything that is true of it now. */
  fates: Fate[];
  /** The one of `fates` that a reader should see first. */
  fate: Fate;
}

/** What an operator watches. Each list holds `topic-partition` names. */
export interface Health {
  underReplicated: string[];
  underMinIsr: string[];
  offline: string[];
  /** By group: the watermark less the committed offset, summed over the partitions that have both. */
  lag: Record<string, number>;
}
