import { offeredItems, type Prediction, type Quiz, type RunResult, rightAnswer } from '@offset-zero/sim';
import type { QuizRule } from '../i18n/plan/causes.ts';

const ITEMS = { least: 2, mostToOrder: 8, mostToPick: 12 };

export function askedField({ task }: Quiz<Prediction>): string {
  if ('options' in task) return 'options';
  return 'events' in task ? 'events' : 'answer';
}

export interface Flaw {
  rule: QuizRule;
  /** What the text quotes. */
  items: readonly string[];
  /** In English. */
  text: string;
}

function flaw(rule: QuizRule, text: string, ...items: (string | number)[]): Flaw {
  return { rule, text, items: items.map(String) };
}

/** Why the run leaves the question without exactly one answer that a learner can give. */
export function flawOf(quiz: Quiz<Prediction>, run: RunResult): Flaw | undefined {
  const { task } = quiz;
  const answer = rightAnswer(quiz, run);
  if (typeof answer === 'number') {
    if (Number.isNaN(answer)) return flaw('no-number', 'the query gives no number');
    if (Number.isInteger(answer) || task.kind !== 'number' || task.within > 0) return undefined;
    return flaw('not-whole', `the answer ${answer} is not whole, so the quiz needs "within"`, answer);
  }
  if (task.kind === 'choice' && answer.length === 0) return flaw('no-option', 'no option matches the run');
  if (task.kind === 'choice' && answer.length > 1) {
    return flaw('several-options', `several options match the run: ${answer.join(', ')}`, ...answer);
  }
  const absent = task.kind === 'events' && Object.keys(task.events).find((id) => !answer.includes(id));
  if (absent) return flaw('no-event', `the event "${absent}" never happens`, absent);
  if (new Set(answer).size < answer.length) {
    return flaw('item-twice', `an item appears twice in ${JSON.stringify(answer)}`, ...answer);
  }
  const offered = offeredItems(quiz, run);
  if (offered.includes('[object Object]')) {
    return flaw('mappings', 'the query gives mappings; end it with a field, such as .value');
  }
  const stray = answer.find((item) => !offered.includes(item));
  if (stray !== undefined)
    return flaw('not-offered', `the run gives ${stray}, which is not among the candidates`, stray);
  const most = task.kind === 'order' || task.kind === 'events' ? ITEMS.mostToOrder : ITEMS.mostToPick;
  if (offered.length >= ITEMS.least && offered.length <= most) return undefined;
  const text = `a learner is offered from ${ITEMS.least} to ${most} items, not ${offered.length}`;
  return flaw('item-count', text, ITEMS.least, most, offered.length);
}
