import { offeredItems, type Prediction, type Quiz, type RunResult, rightAnswer } from '@offset-zero/sim';

const ITEMS = { least: 2, mostToOrder: 8, mostToPick: 12 };

export function askedField({ task }: Quiz<Prediction>): string {
  if ('options' in task) return 'options';
  return 'events' in task ? 'events' : 'answer';
}

/** Why the run leaves the question without exactly one answer that a learner can give. */
export function flawOf(quiz: Quiz<Prediction>, run: RunResult): string | undefined {
  const { task } = quiz;
  const answer = rightAnswer(quiz, run);
  if (typeof answer === 'number') {
    if (Number.isNaN(answer)) return 'the query gives no number';
    const needsTolerance = !Number.isInteger(answer) && task.kind === 'number' && task.within === 0;
    return needsTolerance ? `the answer ${answer} is not whole, so the quiz needs "within"` : undefined;
  }
  if (task.kind === 'choice' && answer.length === 0) return 'no option matches the run';
  if (task.kind === 'choice' && answer.length > 1) return `several options match the run: ${answer.join(', ')}`;
  const absent = task.kind === 'events' && Object.keys(task.events).find((id) => !answer.includes(id));
  if (absent) return `the event "${absent}" never happens`;
  if (new Set(answer).size < answer.length) return `an item appears twice in ${JSON.stringify(answer)}`;
  const offered = offeredItems(quiz, run);
  if (offered.includes('[object Object]')) return 'the query gives mappings; end it with a field, such as .value';
  const stray = answer.find((item) => !offered.includes(item));
  if (stray !== undefined) return `the run gives ${stray}, which is not among the candidates`;
  const most = task.kind === 'order' || task.kind === 'events' ? ITEMS.mostToOrder : ITEMS.mostToPick;
  const fits = offered.length >= ITEMS.least && offered.length <= most;
  return fits ? undefined : `a learner is offered from ${ITEMS.least} to ${most} items, not ${offered.length}`;
}
