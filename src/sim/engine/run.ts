import { createWorld } from './cluster.ts';
import type { Experiment } from './experiment/types.ts';
import { finalSnapshot, once } from './observe/outcome.ts';
import type { Outcome } from './observe/outcome-types.ts';
import type { Fact } from './protocol/facts.ts';
import { handleNextEvent, runUntil } from './steps/script.ts';
import type { RunOptions, World } from './world.ts';

/** What queries and claims read. */
export interface RunResult extends Outcome {
  facts: readonly Fact[];
}

/** Of a finished run. If its world is to be rewound, `returnToEnd` must undo that. */
export function takeResult(world: World, returnToEnd?: () => void): RunResult {
  const { marks, facts } = world.journal;
  return Object.assign(finalSnapshot(world, returnToEnd), { marks: Object.fromEntries(marks), facts: facts ?? [] });
}

/**
 * Facts take two thirds of a large run's memory, and those of such a run are seldom read. Most large runs are known by
 * their records. One that retries for days is not, and lets go of its facts on the way.
 */
const KEEPS_FACTS_UP_TO = { records: 5000, facts: 500_000 };

/**
 * Runs to the end. Throws an `ExperimentError` if that takes more events than the limit allows. A large run keeps no
 * facts, and is run again when they are first read.
 */
export function runExperiment(experiment: Experiment, options: RunOptions = {}): RunResult {
  const run = (mostFacts: number): World => {
    const world = createWorld(experiment, options, 'facts');
    while (world.factCount < mostFacts && handleNextEvent(world, Number.POSITIVE_INFINITY));
    if (world.factCount >= mostFacts)
      world.journal = Object.freeze({ facts: null, messages: null, marks: world.journal.marks });
    runUntil(world, Number.POSITIVE_INFINITY);
    return world;
  };
  const records = experiment.steps.reduce((sum, step) => sum + (step.type === 'send' ? (step.count ?? 1) : 0), 0);
  const world = run(records > KEEPS_FACTS_UP_TO.records ? 0 : KEEPS_FACTS_UP_TO.facts);
  if (world.journal.facts) return takeResult(world);
  const get = once(() => run(Number.POSITIVE_INFINITY).journal.facts);
  return Object.defineProperty(takeResult(world), 'facts', { get });
}
