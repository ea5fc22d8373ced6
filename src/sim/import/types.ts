import type { Conflict } from '../experiment/problem.ts';
import type { BrokerSettings, SettingRule, SettingValue, TopicSettings } from '../experiment/settings.ts';
import type { BrokerSpec, ProducerSpec } from '../experiment/types.ts';

/** Past these, an import is refused before it is read. */
export const IMPORT_LIMITS = {
  files: 100,
  /** In all files together. */
  characters: 10_000_000,
  lines: 200_000,
  producers: 12,
} as const;

/** A file is measured before it is read. UTF-16 is the widest that these files come in. */
export const MOST_IMPORTED_BYTES = 2 * IMPORT_LIMITS.characters;

/** The most that one experiment made from a listing holds, so that it can be drawn. */
export const DRAWN = { brokers: 9, partitions: 12 } as const;

/** A file, or pasted text. One source may hold several inputs, one after another. */
export interface ImportSource {
  name: string;
  text: string;
}

export interface Place {
  file: string;
  line: number;
}

export type InputKind = 'listing' | 'broker' | 'producer';

export interface RecognisedInput extends Place {
  kind: InputKind;
}

export interface UsedSetting extends Place {
  level: 'broker' | 'topic' | 'producer';
  /** As the file spells it. */
  written: string;
  /** The engine's name for it: `retention.ms` for `log.retention.hours`. */
  name: string;
  value: SettingValue;
  /** How many times the input gives this same value, as for each topic of a listing. The place is the first. */
  count: number;
}

/** Only the name is kept. The value may be a password. */
export interface UnmodelledSetting extends Place {
  name: string;
}

/** Partitions with the same number of copies, the same spread over racks and the same settings for durability. */
export interface PartitionShape {
  /** Its position in `ImportedCluster.shapes`. */
  id: number;
  factor: number;
  /** Copies in each rack, with the preferred leader's rack first: `[2, 1]`. Null if a rack is unknown. */
  spread: number[] | null;
  minInsyncReplicas: number;
  uncleanElection: boolean;
  /** Null unless `flush.messages` is set. */
  flushMessages: number | null;
  partitionCount: number;
  topicCount: number;
  /** Whether all of its topics are Kafka's own, such as `__consumer_offsets`. */
  isInternal: boolean;
  /** Up to three, each from another topic. The first stands for the shape in an experiment. */
  examples: { topic: string; partition: number; replicas: number[] }[];
}

export interface ImportedTopic {
  name: string;
  /** In the order of their numbers. A filtered listing leaves gaps. */
  partitions: { index: number; replicas: number[] }[];
  settings: Partial<TopicSettings>;
}

/** What was assumed, changed or left out. `example` is a topic or a partition, such as `orders-0`. */
export type ImportRemark =
  | { code: 'no-listing'; brokers: number; partitions: number; factor: number }
  | { code: 'producer-only' | 'no-broker-file' | 'no-producer' | 'older-listing' | 'zookeeper' | 'default-acks' }
  | { code: 'controller-only' | 'consumer-settings' | 'transactions' }
  | { code: 'racks-unknown'; brokers: number[] }
  | { code: 'rack-without-id' | 'internal-left-out' }
  | { code: 'broker-not-listed'; broker: number }
  | { code: ListingRemark; count: number; example: string }
  | { code: 'idempotence-off'; because: 'acks' | 'retries' | 'max.in.flight.requests.per.connection' }
  | { code: 'repeated-key'; name: string; earlierLine: number }
  | { code: 'brokers-disagree'; name: string; kept: SettingValue; other: SettingValue }
  | { code: 'not-in-listing' | 'tidied-value' | 'placeholder-default' | 'placeholder-unknown'; name: string }
  | { code: 'swallowed-line'; name: string }
  | { code: 'misplaced'; name: string; belongsTo: 'broker' | 'producer' }
  | { code: 'value-out-of-model'; name: string; used: SettingValue }
  | { code: 'misspelt'; name: string; nearest: string }
  | { code: 'skipped-lines'; count: number };

export type ListingRemark =
  | 'isr-shrunk'
  | 'no-leader'
  | 'other-leader'
  | 'reassigning'
  | 'observers'
  | 'being-deleted'
  | 'partitions-missing'
  | 'configs-unknown';

export type ImportNote = ImportRemark & Partial<Place>;

/** Why an import is refused. No cause quotes the input, since any part of it may be a password. */
export type ImportCause =
  | { code: 'empty' | 'unrecognised' | 'experiment-file' | 'not-text' | 'no-partitions' }
  | { code: 'over-limit'; limit: keyof typeof IMPORT_LIMITS }
  | { code: 'broken-row'; field: 'Topic' | 'Configs' | 'Partition' | 'Replicas' }
  | { code: 'listed-twice'; partition: string }
  | { code: 'wrong-value'; name: string; rule: SettingRule }
  | { code: 'wrong-rack' }
  | { code: 'placeholder'; name: string }
  | { code: 'two-racks'; broker: number }
  | { code: 'too-many-copies'; factor: number }
  | { code: 'conflict'; conflict: Conflict };

export type ImportProblem = ImportCause & Partial<Place>;

/** All that the sources say about one cluster. With any problem, only `inputs` and `problems` can be relied on. */
export interface ImportedCluster {
  inputs: RecognisedInput[];
  brokers: BrokerSpec[];
  config: Partial<BrokerSettings>;
  topics: ImportedTopic[];
  /** At least one: with no producer among the sources, one with the client's defaults. */
  producers: ProducerSpec[];
  /** The users' topics first, and the commonest first among them. */
  shapes: PartitionShape[];
  /** Whether every partition fits within `DRAWN`, once Kafka's own topics are left out. */
  fitsWhole: boolean;
  used: UsedSetting[];
  unmodelled: UnmodelledSetting[];
  notes: ImportNote[];
  problems: ImportProblem[];
}
