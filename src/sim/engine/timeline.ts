import { Checkpoint } from './checkpoint.ts';
import { BEFORE_START_MS, createWorld } from './cluster.ts';
import type { Experiment, Step } from './experiment/types.ts';
import { takeSnapshot } from './observe/outcome.ts';
import type { Snapshot } from './observe/outcome-types.ts';
import type { Message } from './observe/trace-types.ts';
import { takeView } from './observe/view.ts';
import type { ClusterView } from './observe/view-types.ts';
import { checked } from './parts/parts.ts';
import type { Fact, FactId } from './protocol/facts.ts';
import { type RunResult, takeResult } from './run.ts';
import { handleNextEvent, runUntil } from './steps/script.ts';
import type { RunOptions, World } from './world.ts';

const FIRST_CHECKPOINT_INTERVAL = 2000;
/** A checkpoint copies a little for each row of the outcome, so a larger run keeps fewer. */
const CHECKPOINTS = { fewest: 8, most: 64, rowsInAll: 4_000_000 };

function checkpointsFor({ currentRows }: World): number {
  return Math.min(CHECKPOINTS.most, Math.max(CHECKPOINTS.fewest, CHECKPOINTS.rowsInAll / (currentRows + 1)));
}

/** A run on its way to being a timeline, for a caller that must do other things in between. */
export interface UnfinishedRun {
  readonly world: World;
  checkpoints: Checkpoint[];
  /** In events. */
  interval: number;
}

export function beginRun(experiment: Experiment, options: RunOptions): UnfinishedRun {
  const world = createWorld(experiment, options, 'messages');
  return { world, checkpoints: [new Checkpoint(world)], interval: FIRST_CHECKPOINT_INTERVAL };
}

/** Handles one event. False if there are no more. */
export function advanceRun(run: UnfinishedRun): boolean {
  const { world, checkpoints } = run;
  if (!handleNextEvent(world, Number.POSITIVE_INFINITY)) return false;
  if (world.eventCount % run.interval !== 0) return true;
  if (checkpoints.push(new Checkpoint(world)) > checkpointsFor(world)) {
    run.checkpoints = checkpoints.filter((_, index) => index % 2 === 0);
    run.interval *= 2;
  }
  return true;
}

/**
 * A finished run that can be looked at from any moment. A moment is the end of a millisecond; `BEFORE_START_MS` is
 * the one before the first step. A timeline never changes: acting on it gives another.
 */
export class Timeline {
  readonly experiment: Experiment;
  readonly result: RunResult;
  readonly facts: readonly Fact[];
  /** In the order of sending. Empty fetch rounds and heartbeats are not among them. */
  readonly messages: readonly Message[];
  readonly endMs: number;
  readonly #options: RunOptions;
  readonly #checkpoints: Checkpoint[];
  readonly #world: World;

  constructor(experiment: Experiment, options: RunOptions = {}, run: UnfinishedRun = beginRun(experiment, options)) {
    while (advanceRun(run));
    const { world } = run;
    this.#checkpoints = run.checkpoints;
    runUntil(world, Number.POSITIVE_INFINITY);
    this.experiment = experiment;
    this.result = takeResult(world, () => this.#seek(this.endMs));
    this.facts = this.result.facts;
    this.messages = world.journal.messages ?? [];
    this.endMs = world.nowMs;
    this.#options = options;
    this.#world = world;
  }

  viewAt(atMs: number): ClusterView {
    return takeView(this.#seek(atMs));
  }

  snapshotAt(atMs: number): Snapshot {
    return takeSnapshot(this.#seek(atMs));
  }

  /** The first moment after `atMs` that has a fact, or the end. */
  nextMoment(atMs: number): number {
    return this.facts.find((fact) => fact.atMs > atMs)?.atMs ?? this.endMs;
  }

  previousMoment(atMs: number): number {
    return this.facts.findLast((fact) => fact.atMs < atMs)?.atMs ?? BEFORE_START_MS;
  }

  /** The fact's cause, the cause of that, and so on. */
  causesOf(id: FactId): Fact[] {
    const causes: Fact[] = [];
    for (let fact = this.facts[this.facts[id]?.cause ?? -1]; fact; fact = this.facts[fact.cause ?? -1])
      causes.push(fact);
    return causes;
  }

  /** The same run up to `atMs`, then these steps. Later actions belong to the other branch and are left out. */
  fork(atMs: number, ...steps: Step[]): Timeline {
    const kept = this.experiment.actions.filter((action) => action.atMs <= atMs);
    const actions = [...kept, ...steps.map((step) => ({ atMs: Math.max(0, Math.floor(atMs)), step }))];
    return new Timeline(checked({ ...this.experiment, actions }), this.#options);
  }

  #seek(moment: number): World {
    const atMs = Math.max(BEFORE_START_MS, Math.min(Math.floor(moment), this.endMs));
    const checkpoint = this.#checkpoints.findLast((saved) => saved.nowMs <= atMs) as Checkpoint;
    const isFarAhead = checkpoint.eventCount > this.#world.eventCount + FIRST_CHECKPOINT_INTERVAL;
    if (atMs < this.#world.nowMs || isFarAhead) checkpoint.restore();
    runUntil(this.#world, atMs);
    return this.#world;
  }
}
