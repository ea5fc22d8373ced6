import { createWorld } from './cluster.ts';
import type { Experiment } from './experiment/types.ts';
import { finalSnapshot, once } from './observe/outcome.ts';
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

/** Facts take two thirds of a large run's memory, and those of such a run are seldom read. */
const MOST_RECORDS_WITH_FACTS = 5000;

/**
 * Runs to the end. Throws an `ExperimentError` if that takes more events than the limit allows. A large run keeps no
 * facts, and is run again when they are first read.
 */
export function runExperiment(experiment: Experiment, options: RunOptions = {}): RunResult {
  const run = (keeps: 'nothing' | 'facts'): RunResult => {
    const world = createWorld(experiment, options, keeps);
    runUntil(world, Number.POSITIVE_INFINITY);
    return takeResult(world);
  };
  const records = experiment.steps.reduce((sum, step) => sum + (step.type === 'send' ? (step.count ?? 1) : 0), 0);
  if (records <= MOST_RECORDS_WITH_FACTS) return run('facts');
  return Object.defineProperty(run('nothing'), 'facts', { get: once(() => run('facts').facts) });
}
