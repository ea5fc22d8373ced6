import type { ConsumerSpec, SearchScope, Step, Task, TopicSpec, Unit } from '@offset-zero/sim';

/** A wait is shown as the time before the next step, and a mark by the quiz's own name for it. */
export type ToldStep = Exclude<Step, { type: 'wait' | 'mark' }>;

/** Each of these is a template (template.ts), so that names can be set as code. */
export interface SetupMessages {
  brokers(count: number): string;
  rack(name: string, brokers: number[]): string;
  topic(topic: TopicSpec, brokerCount: number): string;
  consumer(consumer: ConsumerSpec): string;
  /** `isOnlyTopic` lets a sentence leave out the topic's name. */
  step(step: ToldStep, isOnlyTopic: boolean): string;
  after(ms: number): string;
  passes(ms: number): string;
  at(ms: number): string;
}

export interface QuizMessages {
  setup: SetupMessages;
  predict: string;
  challenge: string;
  given: string;
  steps: string;
  pictured: string;
  instruction: Record<Exclude<Task['kind'], 'challenge'>, string>;
  yourNumber: string;
  units: Record<Unit, string>;
  within(amount: number, unit: string): string;
  place(place: number): string;
  startOver: string;
  pickOne: string;
  placeAll: string;
  submit: string;
  right: string;
  wrong: string;
  nothing: string;
  variant(number: number, count: number): string;
  why: string;
  solved: Record<'first-try' | 'with-help' | 'after-mistake', string>;
  trouble: Record<'unsaved' | 'damaged' | 'newer', string>;
  needsScripts: string;
  goal: string;
  allWritesSucceed: string;
  writesSucceed: string;
  survives(scope: SearchScope): string;
  writesAcked(acked: number, sent: number): string;
  condition: Record<'met' | 'unmet' | 'unchecked', string>;
  moves(made: number, par: number): string;
  yourMoves: string;
  noMoves: string;
  check: string;
  passed: string;
  notPassed: string;
  hint(number: number, count: number): string;
  showSolution: string;
  solution: string;
  playSolution: string;
}
