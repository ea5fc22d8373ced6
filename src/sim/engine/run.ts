import { createWorld } from './cluster.ts';
import type { Experiment } from './experiment/types.ts';
import { finalSnapshot } from './observe/outcome.ts';
import type { Outcome } from './observe/outcome-types.ts';
import type { Fact } from './protocol/facts.ts';
import { runUntil } from './steps/script.ts';
import type { RunOptions, World } from './world.ts';

/** What queries and claims read. */
export interface RunResult extends Outcome {
  facts: readonly Fact[];
}

/** Of a finished run. */
export function takeResult(world: World): RunResult {
  const { marks, facts } = world.journal;
  return Object.assign(finalSnapshot(world), { marks: Object.fromEntries(marks), facts: facts ?? [] });
}

/** Runs to the end. Throws an `ExperimentError` if that takes more events than the limit allows. */
export function runExperiment(experiment: Experiment, options: RunOptions = {}): RunResult {
  const world = createWorld(experiment, options, 'facts');
  runUntil(world, Number.POSITIVE_INFINITY);
  return takeResult(world);
}
