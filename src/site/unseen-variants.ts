import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Experiment, LoadedQuiz, Quiz } from '@offset-zero/sim';
import { yamlNames } from '../disk/course-files.ts';
import { readTextFile } from '../disk/text-file.ts';
import { loadScene } from './scenes.ts';

/** Marks, claims and the seed change nothing that a learner would remember. */
function story(experiment: Experiment): Experiment {
  const steps = experiment.steps.filter(({ type }) => type !== 'mark');
  return { ...experiment, steps, seed: 0, settleMs: 0, expect: [], variants: {} };
}

/**
 * The variants of a prediction that no scene plays, which are those that a page asks. The others stay in the file for
 * workshop plans, where the question comes before the run.
 */
export function unseenVariants({ file, variants }: LoadedQuiz, content: string): Quiz[] {
  if (variants[0].task.kind === 'challenge') return variants;
  const { experiment: name } = file.data as { experiment: string };
  const shown = yamlNames(join(content, 'scenes'))
    .filter((scene) => readTextFile(join(content, 'scenes', `${scene}.yaml`)).includes(name))
    .flatMap((scene) => loadScene(scene, content).experiments.map(story));
  return variants.filter(({ experiment }) => !shown.some((other) => isDeepStrictEqual(other, story(experiment))));
}
