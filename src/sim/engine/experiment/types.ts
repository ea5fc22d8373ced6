import type { Features } from './features.ts';
import type { BrokerSettings, ConsumerSettings, ProducerSettings, TopicSettings } from './settings.ts';

export const EXPERIMENT_FORMAT = 1;

/** An experiment file after reading: plain JSON data, durations in milliseconds, only the settings that were given. */
export interface Experiment {
  format: typeof EXPERIMENT_FORMAT;
  seed: number;
  features?: Features;
  brokers: BrokerSpec[];
  /** The quorum's voters, of which the first leads at the start. Without them the controller stands outside the faults. */
  controllers?: BrokerSpec[];
  config: Partial<BrokerSettings>;
  topics: TopicSpec[];
  producers: ProducerSpec[];
  consumers: ConsumerSpec[];
  steps: Step[];
  /** What a learner did, beside the steps. */
  actions: TimedAction[];
  /** How long the run goes on after the start of the last action. */
  settleMs: number;
  /** What the author claims about the outcome. */
  expect: Claim[];
  /** Other values of the file's `params`, by name. Read the file again with one of them to get that variant. */
  variants: Record<string, Params>;
}

/** Values for the names that the file declares under `params`. */
export type Params = Record<string, Json>;

export interface BrokerSpec {
  id: number;
  rack: string | null;
}

export interface TopicSpec {
  name: string;
  /** For each partition, its brokers in assignment order. */
  replicas: number[][];
  settings: Partial<TopicSettings>;
}

export interface ProducerSpec {
  name: string;
  settings: Partial<ProducerSettings>;
}

export interface ConsumerSpec {
  name: string;
  topic: string;
  group: string;
  settings: Partial<ConsumerSettings>;
}

export interface SendStep {
  type: 'send';
  by: string;
  to: string;
  /** In the key and the value, `{n}` counts from 0 when `count` is given. */
  key: string | null;
  value: string | null;
  count?: number;
  /** Pads the value with dots to this many bytes. */
  size?: number;
  partition?: number;
  headers?: Record<string, string>;
  ageMs?: number;
  aheadMs?: number;
  flush?: boolean;
  /** Sends one record now and one after each such interval, while the later steps go on. */
  everyMs?: number;
}

export type BrokerFault = 'stop' | 'kill' | 'power-off' | 'wipe' | 'start' | 'isolate';
export type AdminType = 'add-partitions' | 'alter' | 'elect' | 'reassign';
export type Link = [number, number];
export type SeekTarget = number | 'earliest' | 'latest' | { agoMs: number };

export type Step =
  | SendStep
  /** After `crash-producer`, a new instance with the same settings takes the producer's name. */
  | { type: 'begin-transaction' | 'commit-transaction' | 'abort-transaction' | 'crash-producer'; by: string }
  /** Adds the positions of the consumer `of` to the open transaction. */
  | { type: 'send-offsets'; by: string; of: string }
  | { type: 'wait'; ms: number }
  | { type: 'mark'; name: string }
  /** With `process: false` the application only holds the records: they count as read at its next `process` step. */
  | { type: 'poll'; by: string; max?: number; process?: boolean }
  /** Reads in the background, spending `everyMs` on each record, until `pause`, `close` or `crash`. */
  | { type: 'consume'; by: string; everyMs: number }
  | { type: 'process' | 'pause' | 'close' | 'crash'; by: string }
  /** Commits the consumer's positions, or else this one offset. */
  | { type: 'commit'; by: string; offset?: number; partition?: number }
  /** The application doesn't poll for this long, and the consumer's later steps wait. */
  | { type: 'stall'; by: string; forMs: number }
  | { type: 'seek'; by: string; partition: number; to: SeekTarget }
  /**
   * `isolate` cuts a node from the other brokers and controllers; clients still reach it. Here and in a link, an id may be a
   * controller's, or `ACTIVE_CONTROLLER`.
   */
  | { type: BrokerFault; brokers: number[] }
  | { type: 'cut'; link: Link }
  /** Adds `delayMs` to each direction of the link. */
  | { type: 'slow'; link: Link; delayMs: number }
  /** Ends cuts and delays: on one link, on every link of one broker (its isolation too), or everywhere. */
  | { type: 'heal'; target: Link | number | 'all' }
  /** The producer's next produce response is lost, and the connection that carried it is reset. */
  | { type: 'drop-response'; to: string }
  | { type: 'add-partitions'; topic: string; total: number }
  | { type: 'alter'; topic: string; settings: Partial<TopicSettings> }
  /** `replicas: null` cancels the reassignment that is under way. */
  | { type: 'reassign'; topic: string; partition: number; replicas: number[] | null }
  | { type: 'elect'; topic: string; partition: number; election: 'preferred' | 'unclean' };

export interface TimedAction {
  /** From the start of the run. The action follows everything else that happens in that millisecond. */
  atMs: number;
  step: Step;
}

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** A query into the outcome, and what it must give. */
export interface Claim {
  query: string;
  is?: Json;
  not?: Json;
  min?: number;
  max?: number;
}
