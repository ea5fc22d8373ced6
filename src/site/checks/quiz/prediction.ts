import type { Path } from '@offset-zero/sim';
import {
  askedField,
  flawOf,
  gradePrediction,
  type Prediction,
  type Quiz,
  type RunResult,
  rightAnswer,
  runExperiment,
} from '@offset-zero/sim';
import { causeText } from '../../../i18n/english/problem-text.ts';
import { trialsOf } from '../trials.ts';

export type Refuse = (path: Path, cause: string) => never;

/** Returns the run that a learner will see. */
export function checkPrediction(quiz: Quiz<Prediction>, refuse: Refuse): RunResult {
  const run = runExperiment(quiz.experiment);
  const flaw = flawOf(quiz, run);
  if (flaw) refuse([askedField(quiz)], causeText(flaw));
  const answer = rightAnswer(quiz, run);
  for (const { name, options } of trialsOf(quiz.experiment)) {
    const { correct, expected } = gradePrediction(quiz, answer, runExperiment(quiz.experiment, options));
    if (!correct) {
      refuse(
        [askedField(quiz)],
        `the answer changes from ${JSON.stringify(answer)} to ${JSON.stringify(expected)} ${name}`,
      );
    }
  }
  return run;
}
