import { type Answer, gradePrediction, type Prediction, type Quiz, type RunResult } from '@offset-zero/sim';
import type { Tally } from '../protocol/views.ts';

/** Each of these gives a number for each round. */

const MOST_ROWS = 4;

function countIf(tallies: readonly Tally[], fits: (answer: Answer) => boolean): number[] {
  return tallies.map((tally) => tally.reduce((sum, { answer, count }) => sum + (fits(answer) ? count : 0), 0));
}

export function voters(tallies: readonly Tally[]): number[] {
  return countIf(tallies, () => true);
}

export function votersFor(tallies: readonly Tally[], item: string): number[] {
  return countIf(tallies, (answer) => typeof answer !== 'number' && answer.includes(item));
}

export function rightVoters(tallies: readonly Tally[], quiz: Quiz<Prediction>, run: RunResult): number[] {
  return countIf(tallies, (answer) => gradePrediction(quiz, answer, run).correct);
}

export interface AnswerRow {
  /** Null stands for all the answers that have no row of their own. */
  answer: Answer | null;
  counts: number[];
}

/** The commonest whole answers over all rounds, and then the rest together. */
export function answerRows(tallies: readonly Tally[]): AnswerRow[] {
  const distinct = new Map(tallies.flat().map(({ answer }) => [JSON.stringify(answer), answer]));
  const total = ({ counts }: AnswerRow): number => counts.reduce((sum, count) => sum + count, 0);
  const rows = [...distinct]
    .map(([key, answer]) => ({ answer, counts: countIf(tallies, (other) => JSON.stringify(other) === key) }))
    .sort((a, b) => total(b) - total(a));
  if (rows.length <= MOST_ROWS) return rows;
  const shown = rows.slice(0, MOST_ROWS - 1);
  const rest = voters(tallies).map((all, round) => shown.reduce((left, row) => left - (row.counts[round] ?? 0), all));
  return [...shown, { answer: null, counts: rest }];
}
