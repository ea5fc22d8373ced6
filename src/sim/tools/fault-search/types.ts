import { OFFSETS_TOPIC } from '../../engine/experiment/internal-topics.ts';
import type { SettingValue } from '../../engine/experiment/settings.ts';
import type { Experiment, Link } from '../../engine/experiment/types.ts';
import type { Fact, RecordId } from '../../engine/protocol/facts.ts';
import { FAULT_KINDS, type FaultKind, HARMS, type Harm, type SearchScope } from '../../formats/search-scope.ts';

export const DEFAULT_SCOPE: SearchScope = {
  faults: 2,
  outageFaults: 1,
  kinds: FAULT_KINDS,
  harms: HARMS,
  schedules: 1_000_000,
};

/** Past these a search is refused before it starts. */
export const SEARCH_LIMITS = { faults: 3, replicas: 9, probes: 2000, schedules: 10_000_000 } as const;

export type SearchRefusal =
  { code: 'no-topics' } | { code: 'empty-scope' } | { code: 'cluster-unreadable' } | OverSearchLimit;
export interface OverSearchLimit {
  code: 'over-limit';
  limit: keyof typeof SEARCH_LIMITS;
  found: number;
}

export class SearchError extends Error {
  readonly refusal: SearchRefusal;

  constructor(refusal: SearchRefusal) {
    super(JSON.stringify(refusal));
    this.name = 'SearchError';
    this.refusal = refusal;
  }
}

export type BrokerFaultKind = Exclude<FaultKind, 'drop-response' | 'cut'>;

export type Fault =
  | { on: 'broker'; kind: BrokerFaultKind; broker: number }
  /** A voter that holds no replica of the partition. */
  | { on: 'controller'; kind: BrokerFaultKind; controller: number }
  | { on: 'rack'; kind: BrokerFaultKind; rack: string }
  | { on: 'link'; kind: 'cut'; link: Link }
  /** A leader loses its links to all its followers, and still reaches the controller. */
  | { on: 'links'; kind: 'cut'; broker: number }
  | { on: 'producer'; kind: 'drop-response'; producer: string };

/** What had just happened in the run when a fault struck. The first three last milliseconds. */
export const MOMENTS = [
  'appended',
  'replicated',
  'answered',
  'together',
  'unnoticed',
  'noticed',
  'written',
  'recovered',
] as const;
export type Moment = (typeof MOMENTS)[number];

/** One partition and one producer that writes to it, or one group whose commits it stores. */
export interface Target {
  topic: string;
  partition: number;
  replicas: number[];
  /** In the offsets topic, the group. */
  producer: string;
  /** Every topic, this one first, that has a partition with the same settings and the same spread over racks. */
  topics: string[];
  /** The partition stores the producer's transactions, and not its records. */
  isOfTransactions?: true;
}

export const isOfCommits = ({ topic }: Pick<Target, 'topic'>): boolean => topic === OFFSETS_TOPIC;

/** Why the harm came about, as the run's facts tell it. */
export type Reason =
  | 'never-confirmed'
  | 'leader-alone'
  | 'isr-of-one'
  | 'unclean-election'
  | 'last-known-leader'
  | 'last-in-isr'
  /** Only a check adds this one, as it takes a second search. */
  | 'elr-would-prevent'
  | 'page-cache'
  | 'disk-lost'
  | 'shared-rack'
  | 'retry-appended'
  | 'retry-overtaken'
  | 'not-idempotent'
  | 'below-minimum'
  | 'no-leader'
  | 'not-answered'
  | 'no-quorum'
  /** The quorum stands, yet writes would go on if the faults had spared its voters. */
  | 'voter-struck'
  /** The finding's run leaves out the setup's voters, with which it goes otherwise. */
  | 'steady-controller';

export const isOfQuorum = ({ reasons }: Pick<Finding, 'reasons'>): boolean =>
  reasons.includes('no-quorum') || reasons.includes('voter-struck');

export interface Finding extends Target {
  harm: Harm;
  faults: Fault[];
  /** The user's cluster and settings, with the shortest steps found. Its `expect` claims the harm. */
  experiment: Experiment;
  /** The harmed records, and the facts of the experiment's run that tell how. */
  records: RecordId[];
  story: Fact[];
  reasons: Reason[];
  /** The value of each record of that run, by its id. */
  values: string[];
  /** When the first fault strikes. */
  atMs: number;
  /** Under `acks=0` the application saw success, but no broker had promised anything. */
  unconfirmed: boolean;
  /** False if it needs millisecond timing, or went away under another seed or latency. */
  robust: boolean;
}

/** What was tried on one target. */
export interface ProbeReport extends Target {
  /** How many partitions have this shape, this one included. */
  standsFor: number;
  /** The single faults open to the healthy cluster. */
  faults: Fault[];
  /** How long writes are given to recover before they count as failing. */
  failoverMs: number;
}

export interface SearchReport {
  /**
   * `stopped`: the work limit ended it, or a run was too long to finish. Only `complete` covers the scope. A harm that
   * was found on a target is not looked for again in longer schedules.
   */
  status: 'running' | 'complete' | 'stopped';
  scope: SearchScope;
  /** For each topic, producer and harm, the shortest. */
  findings: Finding[];
  probes: ProbeReport[];
  /** The setup has no producer, so one with the Java client's defaults wrote. */
  assumedProducer: boolean;
  /** Some broker has no rack, so it was taken to fail alone. */
  unknownRacks: boolean;
  /** Present if voters were struck. `fatal` are the single faults tried that leave no working quorum. */
  quorum?: { voters: number[]; fatal: Fault[] };
  /** Schedules run until the cluster had settled, by their number of faults. */
  schedules: number[];
  /** Schedules of up to this many faults are done with; -1 before any are. */
  finishedFaults: number;
  /** How much of the next length is done, from 0 to 1. */
  progress: number;
  /** How many states were given faults at each kind of moment, and how many were skipped as seen before. */
  moments: Partial<Record<Moment, number>>;
  mergedStates: number;
  /** Only equal states were merged, so every schedule of the scope was run or equals one that was. */
  unmerged: boolean;
  /** Runs given up as too long. */
  abandoned: number;
  /** How many schedules wrote each number of records. */
  records: Record<number, number>;
}

/** What faults do to the writes of one topic and producer, at the worst of its partitions. */
export interface Availability {
  /** Writes go on whichever this many of a partition's brokers crash. */
  brokerFailures: number;
  /** Of `faults` single faults, those that leave writes failing, and how many others hold one up for a second or more. */
  faults: number;
  stopping: Fault[];
  pausing: number;
  /** How long a write to the healthy cluster takes in the model. Null if it fails. */
  latencyMs: number | null;
}

export interface Price {
  topics: string[];
  producer: string;
  before: Availability;
  after: Availability;
}

export interface Fix {
  /** Addresses are those of `withSettings`. */
  changes: { address: string; from: SettingValue; to: SettingValue }[];
  /** The same search on the changed setup. It has findings where no change tried removes every harm. */
  report: SearchReport;
  prices: Price[];
  /** It lowers a minimum ISR: a gain in availability that a search with more faults may show to cost records. */
  lowersMinimum: boolean;
  /** It flushes to disk more often. A flush takes no time in the model, so the prices leave that cost out. */
  addsFlushes: boolean;
}

/** What no setting gives: this many voters on nodes of their own, or this many zones for them. */
export interface QuorumNeed {
  of: 'nodes' | 'zones';
  count: number;
}

export interface FixReport {
  status: 'running' | 'complete' | 'stopped';
  fix: Fix | null;
  quorumNeed?: QuorumNeed;
  /** Sets of changes tried, and the schedules that took. */
  candidates: number;
  schedules: number;
}

/** Work that pauses every few milliseconds to tell how far it is. Stop calling `next` to cancel it. */
export type Work<Progress, Result = Progress> = Generator<Progress, Result, void>;
