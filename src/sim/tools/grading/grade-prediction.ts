import { type RunResult, runExperiment } from '../../engine/run.ts';
import type { NumberTask, Prediction, Quiz } from '../../formats/quiz/types.ts';
import { type Answer, inUnit, rightAnswer } from './prediction.ts';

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
