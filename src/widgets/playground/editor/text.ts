import { parseExperiment, writeExperiment } from '@offset-zero/sim';
import type { Work } from '../state/workspace.ts';
import { readText } from './reading.ts';
import { rewriteText } from './rewrite.ts';

export interface BranchText {
  text: string;
  /** The author's variants whose params the experiment no longer has a place for. */
  lostVariants: string[];
}

/** The user's own text if there is one, brought up to date with what has changed since. */
export function textOf({ experiment, text: written }: Work): BranchText {
  if (written === undefined) return { text: writeExperiment(experiment), lostVariants: [] };
  const text = rewriteText(written, experiment);
  const before = readText(written);
  if (text === written || before.kind !== 'experiment') return { text, lostVariants: [] };
  const { variants } = parseExperiment(text);
  return {
    text,
    lostVariants: Object.keys(before.experiment.variants).filter((name) => !Object.hasOwn(variants, name)),
  };
}
