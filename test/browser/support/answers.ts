import {
  type Answer,
  offeredItems,
  type Prediction,
  type Quiz,
  rightAnswer,
  runExperiment,
  unpackVariants,
} from '@offset-zero/sim';
import { quizProps } from '../../../src/site/quiz-props.ts';

/** The variants that a page asks, in its order. */
export function askedVariants(name: string): [Quiz, ...Quiz[]] {
  return unpackVariants(quizProps('ru', name).variants) as [Quiz, ...Quiz[]];
}

/** The engine says what is right; the wrong answer is its nearest neighbour. */
export function answersTo(variant: Quiz): { right: Answer; wrong: Answer } {
  const quiz = variant as Quiz<Prediction>;
  const run = runExperiment(quiz.experiment);
  const right = rightAnswer(quiz, run);
  if (typeof right === 'number') return { right, wrong: right + 100 };
  const other = offeredItems(quiz, run).find((item) => !right.includes(item));
  if (quiz.task.kind === 'order' || quiz.task.kind === 'events') return { right, wrong: right.toReversed() };
  return { right, wrong: other === undefined ? right.slice(1) : [other] };
}
