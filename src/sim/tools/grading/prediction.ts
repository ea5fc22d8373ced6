import { utf8 } from '../../engine/log/record-format.ts';
import { murmur2 } from '../../engine/nodes/producer/murmur2.ts';
import type { RunResult } from '../../engine/run.ts';
import { type NumberTask, type Prediction, type Quiz, UNITS } from '../../formats/quiz/types.ts';
import { allHold, factsFound, quizList, quizValue } from './reading.ts';

/** A number, or ids: the one chosen, the members of a set, or the items in their order. */
export type Answer = number | readonly string[];

export function inUnit(quiz: Quiz<NumberTask>, run: RunResult, query: string): number {
  const found = quizValue(quiz, run, query);
  const { unit } = quiz.task;
  return typeof found === 'number' ? found / (unit ? UNITS[unit] : 1) : Number.NaN;
}

/** What the run gives. It is NaN where a number is asked for and the run has none. */
export function rightAnswer(quiz: Quiz<Prediction>, run: RunResult): Answer {
  const { task } = quiz;
  switch (task.kind) {
    case 'choice':
    case 'statements':
      return Object.entries(task.options).flatMap(([id, claims]) => (allHold(quiz, run, claims) ? [id] : []));
    case 'number':
      return inUnit({ ...quiz, task }, run, task.answer);
    case 'set':
      return sortedOnce(quizList(quiz, run, task.answer).map(String));
    case 'order':
      return quizList(quiz, run, task.answer).map(String);
    case 'events':
      return Object.entries(task.events)
        .flatMap(([id, query]) =>
          factsFound(quiz, run, [query])
            .slice(0, 1)
            .map((fact) => ({ id, fact })),
        )
        .sort((a, b) => a.fact.id - b.fact.id)
        .map(({ id }) => id);
  }
}

/** Pads numbers, so that v2 comes before v10 without the collation that differs between browsers. */
function sortedOnce(items: readonly string[]): string[] {
  const padded = (item: string): string => item.replace(/\d+/g, (digits) => digits.padStart(20, '0'));
  return [...new Set(items)].sort((a, b) => (padded(a) < padded(b) ? -1 : 1));
}

/** The same on every screen. Every later turn moves the items round, never to where they first were. */
function shuffled(items: readonly string[], salt: string, turn: number): string[] {
  const rank = (item: string): number => murmur2(utf8(`${salt}/${item}`));
  const ranked = sortedOnce(items).sort((a, b) => rank(a) - rank(b));
  const first = turn === 0 ? 0 : 1 + ((turn - 1) % Math.max(1, ranked.length - 1));
  return [...ranked.slice(first), ...ranked.slice(0, first)];
}

/**
 * The ids that the learner picks from, in the order in which they are shown. Each variant has its own order, and a later
 * `turn` at the same variant has another. Values keep their natural order.
 */
export function offeredItems(quiz: Quiz<Prediction>, run: RunResult, turn = 0): string[] {
  const { task, variant } = quiz;
  if (task.kind === 'number') return [];
  if (task.kind === 'set') {
    return sortedOnce((typeof task.from === 'string' ? quizList(quiz, run, task.from) : task.from).map(String));
  }
  if ('options' in task) {
    // Many quizzes share ids and have no variants, so their claims go into the salt too.
    return shuffled(Object.keys(task.options), variant + JSON.stringify(task.options), turn);
  }
  const right = rightAnswer(quiz, run) as string[];
  const items = shuffled(right, variant, turn);
  // With two items, never showing the right order would itself be the answer.
  const givesItAway = items.length > 2 && items.every((item, index) => item === right[index]);
  return givesItAway ? items.reverse() : items;
}
