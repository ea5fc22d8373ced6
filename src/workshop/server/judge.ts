import {
  type Answer,
  gradePrediction,
  offeredItems,
  type Prediction,
  type RunResult,
  rightAnswer,
  runExperiment,
  type Verdict,
} from '@offset-zero/sim';
import type { QuestionStep } from '../plan/types.ts';
import { RoomError } from '../protocol/errors.ts';
import { ROOM_LIMITS } from '../protocol/limits.ts';

/** Grades one question's votes by one run of its experiment. */
export interface Judge {
  run: RunResult;
  rightAnswer: Answer;
  canonical(answer: Answer): Answer;
  grade(answer: Answer): Verdict;
}

/** The one form of an answer, so that equal answers count together. Throws a `RoomError` if it doesn't fit. */
export function canonicalAnswer(kind: Prediction['kind'], items: readonly string[], answer: Answer): Answer {
  const misfit = (): RoomError => new RoomError('bad-request', `This is no answer to this "${kind}" question.`);
  if ((typeof answer === 'number') !== (kind === 'number')) throw misfit();
  if (typeof answer === 'number') return answer;
  const isOrdered = kind === 'order' || kind === 'events';
  const picked = items.filter((item) => answer.includes(item));
  const needed = isOrdered ? items.length : kind === 'choice' ? 1 : picked.length;
  if (picked.length !== answer.length || picked.length !== needed) throw misfit();
  return isOrdered ? answer : picked;
}

function createJudge({ quiz }: QuestionStep): Judge {
  const run = runExperiment(quiz.experiment, { maxEvents: ROOM_LIMITS.replayEvents });
  const items = offeredItems(quiz, run);
  return {
    run,
    rightAnswer: rightAnswer(quiz, run),
    canonical: (answer) => canonicalAnswer(quiz.task.kind, items, answer),
    grade: (answer) => gradePrediction(quiz, answer, run),
  };
}

/** A run is large, and a room is at one question at a time. */
const JUDGES_KEPT = 8;
const judges = new Map<QuestionStep, Judge>();

export function judgeOf(step: QuestionStep): Judge {
  const judge = judges.get(step) ?? createJudge(step);
  judges.delete(step);
  judges.set(step, judge);
  for (const oldest of [...judges.keys()].slice(0, -JUDGES_KEPT)) judges.delete(oldest);
  return judge;
}
