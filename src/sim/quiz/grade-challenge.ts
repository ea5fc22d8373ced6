import type { RunOptions } from '../core/world.ts';
import { settingAt } from '../experiment/change.ts';
import { ExperimentError, type Problem } from '../experiment/problem.ts';
import type { Claim, Json, Step } from '../experiment/types.ts';
import type { SearchReport } from '../fault-search/types.ts';
import { QueryError, queryValue } from '../results/query.ts';
import { type RunResult, runExperiment } from '../run.ts';
import { allowsAction, challengeStartMs, countMoves, MOST_MOVES, withMoves } from './challenge.ts';
import { allHold, quizList } from './reading.ts';
import type { Challenge, Moves, Quiz } from './types.ts';

export type Refusal =
  | { code: 'setting'; address: string }
  | { code: 'action'; action: Step['type'] }
  | { code: 'too-early'; fromMs: number }
  | { code: 'too-many-moves' }
  /** Kafka itself would refuse it. */
  | { code: 'impossible'; problems: Problem[] };

export interface ChallengeVerdict {
  refusal: null;
  passed: boolean;
  /** Whether each condition of the goal is met at the end of the run. */
  goal: Record<string, boolean>;
  /** Null where the challenge asks for no writes. */
  writes: { met: boolean; acked: number; sent: number } | null;
  /** Null until the search of a challenge with `survives` has been run, as `judgeChallenge` does. */
  search: SearchReport | null;
  moves: number;
  /** The quiz with the learner's moves in its experiment, and the run of that. */
  played: Quiz<Challenge>;
  run: RunResult;
}

function refusalOf(quiz: Quiz<Challenge>, moves: Moves): Refusal | undefined {
  const { task, experiment } = quiz;
  for (const [address, value] of Object.entries(moves.settings)) {
    const offered = Object.hasOwn(task.settings, address) ? task.settings[address] : undefined;
    const allowed = offered ? [...offered, settingAt(experiment, address)] : [];
    if (!allowed.some((choice) => String(choice) === String(value))) return { code: 'setting', address };
  }
  const forbidden = moves.actions.find(({ step }) => !allowsAction(task, step.type));
  if (forbidden) return { code: 'action', action: forbidden.step.type };
  return countMoves(quiz, moves) > MOST_MOVES ? { code: 'too-many-moves' } : undefined;
}

/** A learner can bring about a run that lacks what the goal asks about, such as a group that never committed. */
function isMet(quiz: Quiz, run: RunResult, claims: readonly Claim[]): boolean {
  try {
    return allHold(quiz, run, claims);
  } catch (error) {
    if (error instanceof QueryError) return false;
    throw error;
  }
}

function judgeWrites(sends: Json[]): ChallengeVerdict['writes'] {
  const acked = Number(queryValue({ sends }, 'sends[result=acked].count'));
  return { met: acked > 0 && acked === sends.length, acked, sent: sends.length };
}

/** Any moves that the challenge allows pass, if the goal holds at the end of their run. It leaves `survives` aside. */
export function gradeChallenge(
  quiz: Quiz<Challenge>,
  moves: Moves,
  options: RunOptions = {},
): ChallengeVerdict | { refusal: Refusal } {
  const refusal = refusalOf(quiz, moves);
  if (refusal) return { refusal };
  let played: Quiz<Challenge>;
  let run: RunResult;
  try {
    played = { ...quiz, experiment: withMoves(quiz.experiment, moves) };
    run = runExperiment(played.experiment, options);
  } catch (error) {
    if (error instanceof ExperimentError) return { refusal: { code: 'impossible', problems: error.problems } };
    throw error;
  }
  const fromMs = challengeStartMs(quiz, run);
  if (moves.actions.some(({ atMs }) => !(atMs >= fromMs))) return { refusal: { code: 'too-early', fromMs } };
  const { task } = quiz;
  const goal = Object.fromEntries(Object.entries(task.goal).map(([id, claims]) => [id, isMet(played, run, claims)]));
  const writes = task.writes === null ? null : judgeWrites(quizList(played, run, task.writes));
  const passed = Object.values(goal).every(Boolean) && (writes?.met ?? true);
  return { refusal: null, passed, goal, writes, search: null, moves: countMoves(quiz, moves), played, run };
}

/** A search that didn't finish has not been survived. */
export function hasSurvived({ status, findings }: SearchReport): boolean {
  return status === 'complete' && findings.length === 0;
}

export function withSearch(verdict: ChallengeVerdict, search: SearchReport): ChallengeVerdict {
  return { ...verdict, passed: verdict.passed && hasSurvived(search), search };
}
