import { isDeepStrictEqual } from 'node:util';
import { type Experiment, type RunResult, runExperiment, type Step, writeExperiment } from '@offset-zero/sim';
import { observeEngine } from '../observation.ts';
import { Dice } from './dice.ts';
import { Draft, FAULTS } from './draft.ts';
import { type Recipe, recipeOf } from './recipes.ts';

const RETIMINGS = 12;
const MOST_DRAFTS = 1000;
/** Real steps overrun more often than they fall short. */
const STRETCH = { least: 0.8, most: 1.35 };

/** A fault experiment that nobody chose: the seed's first draft whose outcome doesn't hang on a race. */
export function randomExperiment(seed: number): Experiment {
  const firstFault = FAULTS[seed % FAULTS.length] ?? 'kill';
  const recipe = recipeOf(seed);
  for (let attempt = 0; attempt < MOST_DRAFTS; attempt++) {
    const dice = new Dice(`${seed} ${attempt}`);
    const draft = new Draft(dice, recipe).write(seed, firstFault);
    const experiment = recipe.layers.reduce((soFar, layer) => layer(soFar, dice), draft);
    const outcome = runExperiment(experiment);
    if (outcome.atMs > recipe.longestMs || wipesALastLeader(experiment, outcome)) continue;
    if (survivesRetiming(experiment, outcome, recipe, dice)) return experiment;
  }
  throw new Error(`None of ${MOST_DRAFTS} drafts for seed ${seed} is free of races`);
}

export function randomExperimentText(seed: number): string {
  return `# Written by: offset-zero verify --random ${seed}\n${writeExperiment(randomExperiment(seed))}`;
}

/** Back on a new disk, such a broker is elected or not as its report of that disk beats its heartbeat or not. */
function wipesALastLeader(experiment: Experiment, { facts }: RunResult): boolean {
  const wiped = experiment.steps.flatMap((step) => (step.type === 'wipe' ? step.brokers : []));
  return facts.some((fact) => fact.type === 'partition-offline' && wiped.includes(fact.previous));
}

/** Whether the engine gives the same outcome with other timer phases, the waits stretched and shrunk, and slow starts. */
function survivesRetiming(experiment: Experiment, outcome: RunResult, { slowStartMs }: Recipe, dice: Dice): boolean {
  const expected = observeEngine(outcome);
  return Array.from({ length: RETIMINGS }).every((_, round) => {
    const stretch = (): number =>
      [STRETCH.least, STRETCH.most][round] ?? STRETCH.least + dice.fraction() * (STRETCH.most - STRETCH.least);
    const lateStart: Step = { type: 'wait', ms: Math.round((slowStartMs * round) / RETIMINGS) };
    const steps = experiment.steps.flatMap((step): Step[] => {
      if (step.type === 'wait') return [{ ...step, ms: Math.round(step.ms * stretch()) }];
      return step.type === 'start' && lateStart.ms > 0 ? [lateStart, step] : [step];
    });
    return isDeepStrictEqual(
      observeEngine(runExperiment({ ...experiment, steps, seed: experiment.seed + round + 1 })),
      expected,
    );
  });
}
