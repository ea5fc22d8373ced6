import { isDeepStrictEqual } from 'node:util';
import { type Experiment, runExperiment, writeExperiment } from '@offset-zero/sim';
import { observeEngine } from '../observation.ts';
import { Dice } from './dice.ts';
import { Draft, FAULTS } from './draft.ts';
import { withQuorum } from './quorum.ts';
import { drawsTransactions, withTransactions } from './transactions.ts';

const QUORUM_SEEDS = { first: 3000, last: 3999 };
const RETIMINGS = 12;
const MOST_DRAFTS = 200;
/** Real steps overrun more often than they fall short. */
const STRETCH = { least: 0.8, most: 1.35 };

/** A fault experiment that nobody chose: the seed's first draft whose outcome doesn't hang on a race. */
export function randomExperiment(seed: number): Experiment {
  const firstFault = FAULTS[seed % FAULTS.length] ?? 'kill';
  for (let attempt = 0; attempt < MOST_DRAFTS; attempt++) {
    const dice = new Dice(`${seed} ${attempt}`);
    const draft = new Draft(dice).write(seed, firstFault);
    const faults = drawsTransactions(seed) ? withTransactions(draft, dice) : draft;
    const experiment = seed >= QUORUM_SEEDS.first && seed <= QUORUM_SEEDS.last ? withQuorum(draft, dice) : faults;
    if (!wipesALastLeader(experiment) && survivesRetiming(experiment, dice)) return experiment;
  }
  throw new Error(`None of ${MOST_DRAFTS} drafts for seed ${seed} is free of races`);
}

export function randomExperimentText(seed: number): string {
  return `# Written by: offset-zero verify --random ${seed}\n${writeExperiment(randomExperiment(seed))}`;
}

/** Back on a new disk, such a broker is elected or not as its report of that disk beats its heartbeat or not. */
function wipesALastLeader(experiment: Experiment): boolean {
  const wiped = experiment.steps.flatMap((step) => (step.type === 'wipe' ? step.brokers : []));
  const { facts } = runExperiment(experiment);
  return facts.some((fact) => fact.type === 'partition-offline' && wiped.includes(fact.previous));
}

/** Whether the engine gives the same outcome with other timer phases and with the waits stretched and shrunk. */
function survivesRetiming(experiment: Experiment, dice: Dice): boolean {
  const expected = observeEngine(runExperiment(experiment));
  return Array.from({ length: RETIMINGS }).every((_, round) => {
    const stretch = (): number =>
      [STRETCH.least, STRETCH.most][round] ?? STRETCH.least + dice.fraction() * (STRETCH.most - STRETCH.least);
    const steps = experiment.steps.map((step) =>
      step.type === 'wait' ? { ...step, ms: Math.round(step.ms * stretch()) } : step,
    );
    return isDeepStrictEqual(
      observeEngine(runExperiment({ ...experiment, steps, seed: experiment.seed + round + 1 })),
      expected,
    );
  });
}
