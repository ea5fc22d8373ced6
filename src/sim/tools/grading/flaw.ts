import type { CourseCause, QuizRule } from '../../engine/experiment/course-causes.ts';
import { brokenBy } from '../../engine/observe/query.ts';
import type { RunResult } from '../../engine/run.ts';
import type { Prediction, Quiz } from '../../formats/quiz/types.ts';
import { offeredItems, rightAnswer } from './prediction.ts';
import { checkQuizClaims } from './reading.ts';

const ITEMS = { least: 2, mostToOrder: 8, mostToPick: 12 };

export function askedField({ task }: Quiz<Prediction>): string {
  if ('options' in task) return 'options';
  return 'events' in task ? 'events' : 'answer';
}

function flaw(rule: QuizRule, ...items: (string | number)[]): CourseCause {
  return { code: 'quiz-rule', rule, items: items.map(String) };
}

/** Why the run leaves the question without exactly one answer that a learner can give. */
export function flawOf(quiz: Quiz<Prediction>, run: RunResult): CourseCause | undefined {
  const { task } = quiz;
  const answer = rightAnswer(quiz, run);
  if (typeof answer === 'number') {
    if (Number.isNaN(answer)) return flaw('no-number');
    if (Number.isInteger(answer) || task.kind !== 'number' || task.within > 0) return undefined;
    return flaw('not-whole', answer);
  }
  if (task.kind === 'choice' && answer.length === 0) {
    return flaw('no-option', ...brokenBy(checkQuizClaims(quiz, run, Object.values(task.options).flat())));
  }
  if (task.kind === 'choice' && answer.length > 1) return flaw('several-options', ...answer);
  const absent = task.kind === 'events' && Object.keys(task.events).find((id) => !answer.includes(id));
  if (absent) return flaw('no-event', absent);
  if (new Set(answer).size < answer.length) return flaw('item-twice', ...answer);
  const offered = offeredItems(quiz, run);
  if (offered.includes('[object Object]')) return flaw('mappings');
  const stray = answer.find((item) => !offered.includes(item));
  if (stray !== undefined) return flaw('not-offered', stray);
  const most = task.kind === 'order' || task.kind === 'events' ? ITEMS.mostToOrder : ITEMS.mostToPick;
  if (offered.length >= ITEMS.least && offered.length <= most) return undefined;
  return flaw('item-count', ITEMS.least, most, offered.length);
}
