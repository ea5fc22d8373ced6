import { Checkpoint } from '../../engine/checkpoint.ts';
import { createWorld } from '../../engine/cluster.ts';
import { ExperimentError } from '../../engine/experiment/problem.ts';
import type { Step, TimedAction } from '../../engine/experiment/types.ts';
import type { Fact } from '../../engine/protocol/facts.ts';
import { handleNextEvent, perform, runUntil } from '../../engine/steps/script.ts';
import type { World } from '../../engine/world.ts';
import type { Harm } from '../../formats/search-scope.ts';
import type { Probe } from './probes.ts';
import type { Fault } from './types.ts';

/** A schedule takes a few thousand events at the most, unless the settings make something retry without a pause. */
export const MOST_EVENTS = 100_000;

/** What `work` gives, or undefined if a run in it took too many events. */
export function unlessTooLong<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof ExperimentError && error.problems.every(({ code }) => code !== 'conflict')) return undefined;
    throw error;
  }
}

/** A run that is steered as it goes. It always rests at the end of a millisecond, where an experiment's action acts. */
export class Trial {
  readonly probe: Probe;
  readonly world: World;
  actions: TimedAction[] = [];
  /** Set while nothing has happened since that moment. */
  #restsAt: Checkpoint | null = null;

  private constructor(probe: Probe, world: World) {
    this.probe = probe;
    this.world = world;
  }

  /** The probe's healthy cluster. */
  static start(probe: Probe): Trial {
    const world = createWorld(probe.stage, { maxEvents: MOST_EVENTS }, 'facts');
    runUntil(world, 0);
    // The stage has no steps, so its run would end here.
    world.endMs = null;
    return new Trial(probe, world);
  }

  /** These actions, then time until `atMs`. */
  replay(actions: readonly TimedAction[], atMs: number): void {
    for (const action of actions) {
      this.wait(action.atMs - this.nowMs);
      this.act(action.step);
    }
    this.wait(atMs - this.nowMs);
  }

  get nowMs(): number {
    return this.world.nowMs;
  }

  /** Gives a function that brings the trial back to this moment, from wherever it has gone. */
  mark(): () => void {
    const checkpoint = new Checkpoint(this.world);
    const actions = [...this.actions];
    this.#restsAt = checkpoint;
    return () => {
      if (this.#restsAt === checkpoint) return;
      checkpoint.restore();
      this.actions = [...actions];
      this.#restsAt = checkpoint;
    };
  }

  /** What `work` gives, unless it takes too many events. The trial is then back where it was. */
  aside<Result>(work: () => Result): Result | undefined {
    const goBack = this.mark();
    const result = unlessTooLong(work);
    goBack();
    return result;
  }

  act(step: Step): void {
    this.#restsAt = null;
    perform(this.world, step, this.actions.length);
    this.actions.push({ atMs: this.nowMs, step });
    this.wait(0);
  }

  /** One record. They all have one key, so their order is promised. */
  send(): void {
    const { producer, topic } = this.probe.target;
    this.act({ type: 'send', by: producer, to: topic, key: 'A', value: 'v' });
  }

  wait(ms: number): void {
    this.#restsAt = null;
    runUntil(this.world, this.nowMs + ms);
  }

  /** Runs until a fact passes the test, and returns it; or until `limitMs`, and returns nothing. */
  waitFor(test: (fact: Fact) => boolean, limitMs: number): Fact | undefined {
    const { world } = this;
    this.#restsAt = null;
    const facts = world.journal.facts as Fact[];
    // Branches share one journal. Dropping what another branch wrote lets this one write its own facts there.
    facts.length = world.factCount;
    let found: Fact | undefined;
    for (let seen = facts.length; !found && handleNextEvent(world, limitMs); ) {
      for (; !found && seen < facts.length; seen++) if (test(facts[seen] as Fact)) found = facts[seen];
    }
    runUntil(world, found ? world.nowMs : Math.max(limitMs, world.nowMs));
    return found;
  }

  waitWhile(holds: (world: World) => boolean, mostMs: number): void {
    if (holds(this.world)) this.waitFor(() => !holds(this.world), this.nowMs + mostMs);
  }
}

/** A schedule that did harm, as the search ran it. */
export interface Hit {
  probe: Probe;
  harm: Harm;
  faults: Fault[];
  actions: readonly TimedAction[];
  endMs: number;
}
