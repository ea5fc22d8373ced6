import type { Features } from '../../engine/experiment/features.ts';
import type { Conflict, Position } from '../../engine/experiment/problem.ts';
import type { BrokerSettings, SettingRule, SettingValue, TopicSettings } from '../../engine/experiment/settings.ts';
import type { BrokerSpec, ProducerSpec } from '../../engine/experiment/types.ts';

/** Past these, an import is refused before it is read. */
export const IMPORT_LIMITS = {
  files: 100,
  /** In all files together. */
  characters: 40_000_000,
  lines: 400_000,
  producers: 12,
  /** Of the topics that manifests and commands ask for. */
  partitions: 200_000,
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

export type KafkaVersion = readonly [major: number, minor: number];

export interface ImportOptions {
  /** The release whose default features the cluster has: the one that it was created with. */
  kafka?: KafkaVersion | undefined;
}

export interface Place {
  file: string;
  line: number;
}

export type InputKind = 'listing' | 'broker' | 'producer';

/** Whose defaults a producer has. */
export type ClientKind = 'java' | 'librdkafka' | 'connect' | 'cloud-stream' | 'quarkus';

/** What a verdict hangs on, each with the input that gives it in a form that can be read. `replicas` is a row of a listing. */
export const SERVED_BY = {
  acks: 'producer',
  'enable.idempotence': 'producer',
  'min.insync.replicas': 'listing',
  'unclean.leader.election.enable': 'listing',
  'replication.factor': 'listing',
  'broker.rack': 'api-versions',
  replicas: 'unedited-listing',
} as const;
export type BearingSetting = keyof typeof SERVED_BY;
export type ServingInput = (typeof SERVED_BY)[BearingSetting];

/** What is recognised and not read. `compose` is a Compose file that is merged with others by Docker's own rules. */
export type ForeignFormat = 'terraform' | 'helm' | 'kustomize' | 'script' | 'compose' | 'operator' | 'redpanda';

/** The partitions of one topic that take no writes at the moment of the listing. The place is the first one's row. */
export interface PresentFinding extends Place {
  /** `under-minimum`: the ISR is smaller than `min.insync.replicas`, so `acks=all` is refused. */
  state: 'offline' | 'under-minimum';
  topic: string;
  partitions: number[];
}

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
  /** Up to three, each from another topic. The first stands for the shape in an experiment, and fails with the most voters. */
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
  | { code: 'internal-left-out' | 'java-client' | 'declared-topics' | 'file-not-given' | 'no-controller-file' }
  | { code: 'older-version' | 'ephemeral-storage' | 'quorum-unknown' }
  | { code: 'voters-assumed'; count: number }
  | { code: 'voters-unplaced'; voters: number[] }
  /** A check's: one fault has left no quorum, and writes went on. */
  | { code: 'fragile-quorum' }
  | { code: 'elr-stated' | 'elr-by-version'; isOn: boolean }
  /** The second is a check's: it has found that the verdict hangs on it. */
  | { code: 'elr-unknown' | 'elr-decides' }
  | { code: 'client-defaults'; client: Exclude<ClientKind, 'java'> }
  | { code: 'profile-left-out'; profile: string }
  | { code: 'controller-minimum'; used: SettingValue; other: SettingValue }
  | { code: 'broker-not-listed'; broker: number }
  | { code: ListingRemark; count: number; example: string }
  | { code: 'idempotence-off'; because: 'acks' | 'retries' | 'max.in.flight.requests.per.connection' }
  | { code: 'repeated-key'; name: string; earlierLine: number }
  | { code: 'brokers-disagree'; name: string; kept: SettingValue; other: SettingValue }
  | { code: 'not-in-listing' | 'tidied-value' | 'placeholder-default' | 'placeholder-unknown'; name: string }
  | { code: 'swallowed-line' | 'not-passed-on'; name: string }
  | { code: 'misplaced'; name: string; belongsTo: 'broker' | 'producer' }
  | { code: 'value-out-of-model'; name: string; used: SettingValue }
  | { code: 'misspelt'; name: string; nearest: string }
  | { code: 'skipped-lines' | 'topics-missing'; count: number };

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
  | { code: 'broken-row'; field: 'Topic' | 'Configs' | 'Partition' | 'Replicas' | 'Leader' | 'Isr' }
  | { code: 'listed-twice'; partition: string }
  | { code: 'wrong-value'; name: string; rule: SettingRule }
  | { code: 'wrong-rack' | 'rack-without-id' | 'broken-yaml' | 'ambiguous-paste' | 'missing-file' | 'two-clusters' }
  | { code: 'unread-setting'; setting: BearingSetting }
  | { code: 'foreign-format'; format: ForeignFormat }
  | { code: 'too-few-brokers'; factor: number; brokers: number }
  | { code: 'declared-twice'; topic: string }
  | { code: 'placeholder'; name: string }
  | { code: 'two-racks'; broker: number }
  | { code: 'too-many-copies'; factor: number }
  | { code: 'conflict'; conflict: Conflict };

export type ImportProblem = ImportCause & Position;

/** All that the sources say about one cluster. With any problem, only `inputs` and `problems` can be relied on. */
export interface ImportedCluster {
  inputs: RecognisedInput[];
  /** Absent if nothing tells. */
  features?: Features | undefined;
  brokers: BrokerSpec[];
  /** The voters, as an experiment has them. Absent if nothing tells. */
  controllers?: BrokerSpec[];
  config: Partial<BrokerSettings>;
  topics: ImportedTopic[];
  /** At least one: with no producer among the sources, one with the client's defaults. */
  producers: ProducerSpec[];
  /** The users' topics first, and the commonest first among them. */
  shapes: PartitionShape[];
  /** Whether every partition fits within `DRAWN`, once Kafka's own topics are left out. */
  fitsWhole: boolean;
  present: PresentFinding[];
  used: UsedSetting[];
  unmodelled: UnmodelledSetting[];
  notes: ImportNote[];
  problems: ImportProblem[];
}
