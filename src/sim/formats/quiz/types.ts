import type { SettingValue } from '../../engine/experiment/settings.ts';
import type { Claim, Experiment, Json, Params, TimedAction } from '../../engine/experiment/types.ts';
import type { SettingChanges } from '../experiment/change.ts';
import type { SearchScope } from '../search-scope.ts';

/** Every variant is run several times at each build, and travels in the page. */
export const MOST_VARIANTS = 24;

/** The work limit of a challenge's search, which a phone or a room's server has to run. */
export const MOST_CHALLENGE_SCHEDULES = 30_000;

/** One variant of a quiz, with its params filled in. It is plain data and holds no answer. */
export interface Quiz<Asked extends Task = Task> {
  /** The params that set it apart from the other variants, as `acks=1 count=2`. Empty if there are no others. */
  variant: string;
  params: Params;
  experiment: Experiment;
  setup: Setup;
  /** Queries by the name that the wording uses. */
  values: Record<string, string>;
  /** Conditions that a paragraph of the wording can depend on. */
  cases: Record<string, Claim[]>;
  /** Queries for the facts that the explanation quotes. */
  facts: string[];
  task: Asked;
}

/** What the learner sees before answering. */
export interface Setup {
  /** Addresses. Null stands for every setting that the experiment gives. */
  settings: string[] | null;
  /** The mark at which the cluster is pictured, and a challenge begins. */
  stage: string | null;
  /** The mark at which the list of steps ends, and the replay pauses. */
  through: string | null;
  /** False where the steps would give the answer away. */
  steps: boolean;
}

export type Task = Prediction | Challenge;
export type Prediction = StatementsTask | NumberTask | SetTask | OrderTask | EventsTask;

/** Of a `choice` exactly one option holds; of `statements`, any number. */
export interface StatementsTask {
  kind: 'choice' | 'statements';
  options: Record<string, Claim[]>;
}

/** How many milliseconds or bytes each unit has. */
export const UNITS = { ms: 1, s: 1000, min: 60_000, h: 3_600_000, d: 86_400_000, B: 1, KiB: 2 ** 10, MiB: 2 ** 20 };
export type Unit = keyof typeof UNITS;

export interface NumberTask {
  kind: 'number';
  answer: string;
  unit: Unit | null;
  /** In the unit, as is each mistake's offset. */
  within: number;
  mistakes: Record<string, { query: string; offset: number }>;
}

export interface SetTask {
  kind: 'set';
  answer: string;
  /** The candidates, or a query for them. */
  from: Json[] | string;
}

export interface OrderTask {
  kind: 'order';
  answer: string;
}

/** Each event is the first fact that its query finds. */
export interface EventsTask {
  kind: 'events';
  events: Record<string, string>;
}

export interface Challenge {
  kind: 'challenge';
  /** The values that the learner may choose, by address. */
  settings: Record<string, SettingValue[]>;
  /** The same for topic settings that are changed while the run goes on, by `TOPIC/SETTING`. */
  alter?: Record<string, SettingValue[]>;
  actions: string[];
  goal: Record<string, Claim[]>;
  /** A query for the sends that must be acknowledged. Null only where the aim is to break something. */
  writes: string | null;
  /** The settings must also come through this search for faults with no finding. */
  survives?: SearchScope;
  par: number;
  solution: Moves;
}

export interface Moves {
  settings: SettingChanges;
  actions: TimedAction[];
}
