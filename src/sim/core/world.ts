import type { Broker } from '../broker/state.ts';
import type { Consumer, Group } from '../consumer/state.ts';
import type { Controller } from '../controller/state.ts';
import type { BrokerSettings } from '../experiment/settings.ts';
import type { Experiment } from '../experiment/types.ts';
import type { Producer, SentRecord } from '../producer/state.ts';
import type { Snapshot } from '../results/outcome-types.ts';
import type { QueuedEvent } from './events.ts';
import type { Fact, FactId } from './facts.ts';
import type { Message } from './network.ts';

export interface RunOptions {
  /** Replaces the experiment's seed. */
  seed?: number;
  /** Multiplies the time that every message takes. */
  latencyScale?: number;
  /** Fires every heartbeat, empty fetch and periodic check, where the engine would sleep through the idle ones. */
  stepIdleTime?: boolean;
  /** Refuses the run past this many events. */
  maxEvents?: number;
}

/** What a run has produced. It only grows, so all snapshots of the run share it. */
export interface Journal {
  readonly facts: Fact[];
  /** Null when nobody will draw the run. */
  readonly messages: Message[] | null;
  readonly marks: Map<string, Snapshot>;
}

/** The whole state of a run. A frozen object in it never changes, and snapshots share it instead of copying it. */
export interface World {
  readonly experiment: Experiment;
  readonly config: BrokerSettings;
  readonly seed: number;
  readonly latencyScale: number;
  readonly stepIdleTime: boolean;
  readonly maxEvents: number;
  readonly journal: Journal;

  nowMs: number;
  /** The order and the cause of the event in hand. */
  order: number;
  cause: FactId | null;
  queue: QueuedEvent[];
  nextOrder: number;
  timerCount: number;
  eventCount: number;
  factCount: number;
  messageCount: number;
  /** The size of an outcome taken now, and of those that marks have taken. */
  currentRows: number;
  markedRows: number;

  nextStep: number;
  /** Known once the last step is done. */
  endMs: number | null;

  controller: Controller;
  brokers: Map<number, Broker>;
  producers: Map<string, Producer>;
  consumers: Map<string, Consumer>;
  groups: Map<string, Group>;
  records: SentRecord[];
}
