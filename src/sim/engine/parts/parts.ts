import { stepsAndActions } from '../experiment/all-steps.ts';
import { OFFSETS_TOPIC } from '../experiment/internal-topics.ts';
import { ExperimentError } from '../experiment/problem.ts';
import { usesTransactions } from '../experiment/transactions.ts';
import type { Experiment } from '../experiment/types.ts';
import { PARTS } from './whole.ts';

/** What only some runs need. The rest of the engine reaches a part through `partFor`, and imports only its types. */

type Parts = typeof PARTS;
export type PartName = keyof Parts;

const IS_NEEDED: Record<PartName, (experiment: Experiment) => boolean> = {
  // No run does: they are for changing an experiment.
  checks: () => false,
  // Kafka's own topics are compacted too, but take a week to close a segment. A lesson that lasts so long names the policy.
  cleaner: (experiment) =>
    [...experiment.topics, ...stepsAndActions(experiment)].some(
      (one) => 'settings' in one && one.settings['cleanup.policy']?.includes('compact'),
    ),
  groups: ({ consumers, topics }) => consumers.length > 0 || topics.some(({ name }) => name === OFFSETS_TOPIC),
  quorum: ({ controllers }) => controllers !== undefined,
  transactions: usesTransactions,
  partitioners: ({ producers }) => producers.some(({ settings }) => (settings.partitioner ?? 'java') !== 'java'),
};

export function partsOf(experiment: Experiment): PartName[] {
  return (Object.keys(IS_NEEDED) as PartName[]).filter((name) => IS_NEEDED[name](experiment));
}

/** The engine's users keep their parts in a table of their own, since the engine may not import them. */
export function loadedPart<Table, Name extends keyof Table & string>(table: Table, name: Name): Table[Name] {
  if (!table[name]) throw new Error(`The page has not loaded the part "${name}".`);
  return table[name];
}

/** Undefined if the experiment has no use for it. A run never goes ahead without one that it needs. */
export function partFor<Name extends PartName>(experiment: Experiment, name: Name): Parts[Name] | undefined {
  return IS_NEEDED[name](experiment) ? loadedPart(PARTS, name) : undefined;
}

export const cleanLog: Parts['cleaner'] = (ctx, replica) => loadedPart(PARTS, 'cleaner')(ctx, replica);

/** The same experiment. Throws an `ExperimentError` if it has problems. */
export function checked(experiment: Experiment): Experiment {
  const problems = loadedPart(PARTS, 'checks').findProblems(experiment);
  if (problems.length > 0) throw new ExperimentError(problems);
  return experiment;
}
