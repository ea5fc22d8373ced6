import { utf8 } from '../log/record-format.ts';
import { murmur2 } from '../producer/murmur2.ts';
import { type RunResult, runExperiment } from '../run.ts';
import { allHold, factsFound, quizList, quizValue } from './reading.ts';
import { type NumberTask, type Prediction, type Quiz, UNITS } from './types.ts';

/** A number, or ids: the one chosen, the members of a set, or the items in their order. */
export type Answer = number | readonly string[];

export type Mistake =
  | { type: 'extra' | 'missing'; items: string[] }
  /** `known` is the id of the mistake that leads to this number, if the quiz lists one. */
  | { type: 'number'; known: string | null }
  | { type: 'misplaced'; earlier: string; later: string };

export interface Verdict {
  correct: boolean;
  expected: Answer;
  mistakes: Mistake[];
}

/** Division by a unit must not turn an exact answer into a wrong one. */
const ROUNDING = 1e-9;

function inUnit(quiz: Quiz<NumberTask>, run: RunResult, query: string): number {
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

/** The same on every screen, and never the right order once there are enough items for that to tell nothing. */
function shuffled(right: readonly string[], salt: string): string[] {
  const rank = (item: string): number => murmur2(utf8(`${salt}/${item}`));
  const items = sortedOnce(right).sort((a, b) => rank(a) - rank(b));
  const givesItAway = items.length > 2 && items.every((item, index) => item === right[index]);
  return givesItAway ? [...items.slice(1), ...items.slice(0, 1)] : items;
}

/** The ids that the learner picks from, in the order in which they are shown. */
export function offeredItems(quiz: Quiz<Prediction>, run: RunResult): string[] {
  const { task } = quiz;
  if (task.kind === 'number') return [];
  if ('options' in task) return Object.keys(task.options);
  if (task.kind !== 'set') return shuffled(rightAnswer(quiz, run) as string[], quiz.variant);
  return sortedOnce((typeof task.from === 'string' ? quizList(quiz, run, task.from) : task.from).map(String));
}

/** The number that each listed mistake leads to. */
export function mistakenNumbers(quiz: Quiz<NumberTask>, run: RunResult): [id: string, value: number][] {
  return Object.entries(quiz.task.mistakes).map(([id, { query, offset }]) => [id, inUnit(quiz, run, query) + offset]);
}

function numberMistakes(quiz: Quiz<NumberTask>, run: RunResult, expected: number, given: number): Mistake[] {
  const isNear = (value: number): boolean => Math.abs(given - value) <= quiz.task.within + ROUNDING;
  if (isNear(expected)) return [];
  return [{ type: 'number', known: mistakenNumbers(quiz, run).find(([, value]) => isNear(value))?.[0] ?? null }];
}

function memberMistakes(expected: readonly string[], given: readonly string[]): Mistake[] {
  const extra = given.filter((item) => !expected.includes(item));
  const missing = expected.filter((item) => !given.includes(item));
  return [
    ...(extra.length > 0 ? [{ type: 'extra' as const, items: extra }] : []),
    ...(missing.length > 0 ? [{ type: 'missing' as const, items: missing }] : []),
  ];
}

function orderMistakes(expected: readonly string[], given: readonly string[]): Mistake[] {
  const place = expected.findIndex((item, index) => item !== given[index]);
  const [earlier, later] = [expected[place], given[place]];
  return earlier === undefined || later === undefined ? [] : [{ type: 'misplaced', earlier, later }];
}

/** Grades by the run. Throws a `TypeError` for an answer of another kind than the quiz asks for. */
export function gradePrediction(
  quiz: Quiz<Prediction>,
  given: Answer,
  run: RunResult = runExperiment(quiz.experiment),
): Verdict {
  const { task } = quiz;
  const expected = rightAnswer(quiz, run);
  const verdict = (mistakes: Mistake[]): Verdict => ({ correct: mistakes.length === 0, expected, mistakes });
  if (task.kind === 'number' && typeof expected === 'number' && typeof given === 'number') {
    return verdict(numberMistakes({ ...quiz, task }, run, expected, given));
  }
  if (typeof expected === 'number' || typeof given === 'number') {
    throw new TypeError(`This is no answer to a quiz of the kind "${task.kind}".`);
  }
  const members = memberMistakes(expected, given);
  const isOrdered = task.kind === 'order' || task.kind === 'events';
  return verdict(isOrdered && members.length === 0 ? orderMistakes(expected, [...new Set(given)]) : members);
}
