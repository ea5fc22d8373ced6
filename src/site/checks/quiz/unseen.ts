import { isDeepStrictEqual } from 'node:util';
import { type Experiment, gradePrediction, type Prediction, type Quiz, rightAnswer } from '@offset-zero/sim';
import type { LoadedQuiz } from '../../../files/quiz-file.ts';
import type { Played } from './wording.ts';

/** A run that a chapter shows, under the name of its scene. */
export type Shown = [scene: string, experiment: Experiment];

/** Marks, claims and the seed change nothing that a learner would remember. */
function story(experiment: Experiment): Experiment {
  const steps = experiment.steps.filter(({ type }) => type !== 'mark');
  return { ...experiment, steps, seed: 0, settleMs: 0, expect: [], variants: {} };
}

/** A chapter's prediction can't be answered from memory: of a scene, or of another variant. */
export function checkUnseen({ file }: LoadedQuiz, played: readonly Played[], shown: readonly Shown[]): void {
  const [first, ...others] = played.flatMap(({ quiz: { task, ...rest }, run }) =>
    task.kind === 'challenge' ? [] : [{ quiz: { ...rest, task } satisfies Quiz<Prediction>, run }],
  );
  if (!first) return;
  if (others.length === 0) file.refuse(['experiment'], 'a chapter’s prediction needs variants: add "vary"');
  const answer = rightAnswer(first.quiz, first.run);
  if (others.every(({ quiz, run }) => gradePrediction(quiz, answer, run).correct)) {
    file.refuse(['vary'], `every variant has the same answer, ${JSON.stringify(answer)}`);
  }
  for (const { quiz } of played) {
    const [scene] = shown.find(([, experiment]) => isDeepStrictEqual(story(experiment), story(quiz.experiment))) ?? [];
    if (scene) file.refuse(['vary'], `the variant ${quiz.variant} is the run that the scene "${scene}" plays`);
  }
}
