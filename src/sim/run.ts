import type { Fact } from './core/facts.ts';
import type { RunOptions, World } from './core/world.ts';
import type { Experiment } from './experiment/types.ts';
import { takeSnapshot } from './results/outcome.ts';
import type { Outcome } from './results/outcome-types.ts';
import { createWorld } from './script/create-world.ts';
import { runUntil } from './script/script.ts';

/** What queries and claims read. */
export interface RunResult extends Outcome {
  facts: readonly Fact[];
}

export function takeResult(world: World): RunResult {
  return { ...takeSnapshot(world), marks: Object.fromEntries(world.journal.marks), facts: world.journal.facts };
}

/** Runs to the end. Throws an `ExperimentError` if that takes more events than the limit allows. */
export function runExperiment(experiment: Experiment, options: RunOptions = {}): RunResult {
  const world = createWorld(experiment, options, false);
  runUntil(world, Number.POSITIVE_INFINITY);
  return takeResult(world);
}
