import { OFFSETS_TOPIC } from '../experiment/internal-topics.ts';
import type { Experiment } from '../experiment/types.ts';
import { PARTS } from './whole.ts';

/** What only some runs need. The rest of the engine reaches a part through `partFor`, and imports only its types. */

export type Parts = typeof PARTS;
export type PartName = keyof Parts;

/** Go by who takes part in the experiment, which a learner's steps don't change. */
const IS_NEEDED: Record<PartName, (experiment: Experiment) => boolean> = {
  groups: ({ consumers, topics }) => consumers.length > 0 || topics.some(({ name }) => name === OFFSETS_TOPIC),
  quorum: ({ controllers }) => controllers !== undefined,
  partitioners: ({ producers }) => producers.some(({ settings }) => (settings.partitioner ?? 'java') !== 'java'),
};

export function partsOf(experiment: Experiment): PartName[] {
  return (Object.keys(IS_NEEDED) as PartName[]).filter((name) => IS_NEEDED[name](experiment));
}

/** Undefined if the experiment has no use for it. A run never goes ahead without one that it needs. */
export function partFor<Name extends PartName>(experiment: Experiment, name: Name): Parts[Name] | undefined {
  if (!IS_NEEDED[name](experiment)) return undefined;
  if (!PARTS[name]) throw new Error(`This run needs the engine's part "${name}", which the page has not loaded.`);
  return PARTS[name];
}
