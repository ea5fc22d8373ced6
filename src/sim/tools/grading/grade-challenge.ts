import { ExperimentError, type Problem } from '../../engine/experiment/problem.ts';
import type { Claim, Experiment, Json, Step } from '../../engine/experiment/types.ts';
import { QueryError, queryValue } from '../../engine/observe/query.ts';
import { type RunResult, runExperiment } from '../../engine/run.ts';
import type { RunOptions } from '../../engine/world.ts';
import { settingAt } from '../../formats/experiment/change.ts';
import { countMoves } from '../../formats/quiz/moves.ts';
import type { Challenge, Moves, Quiz } from '../../formats/quiz/types.ts';
import type { SearchScope } from '../../formats/search-scope.ts';
import type { SearchReport } from '../fault-search/types.ts';
import { allowsAction, challengeStartMs, hasSurvived, MOST_MOVES, withMoves } from './challenge.ts';
import { type Damage, settingsKey, settledBy, withoutExtras, worseIn } from './extras.ts';
import { allHold, quizList } from './reading.ts';

export type Refusal =
  | { code: 'setting'; address: string }
  | { code: 'action'; action: Step['type'] }
  | { code: 'too-early'; fromMs: number }
  | { code: 'too-many-moves' }
  /** Kafka itself would refuse it. */
  | { code: 'impossible'; problems: Problem[] };

/** What must still be searched for faults. It has `survives`, `without` or both. */
export interface DueSearch {
  /** Under the settings that the learner ended with. */
  experiment: Experiment;
  survives: SearchScope | undefined;
  /** The same less the changes that the goal didn't need. */
  without: Experiment | undefined;
}

export interface AttemptReport extends SearchReport {
  /** Its findings are what the unneeded changes add, and the challenge's own search has been survived. */
  isOfExtras?: boolean;
}

export interface ChallengeVerdict {
  refusal: null;
  passed: boolean;
  /** Whether each condition of the goal is met at the end of the run. */
  goal: Record<string, boolean>;
  /** Null where the challenge asks for no writes. */
  writes: { met: boolean; acked: number; sent: number } | null;
  /** How the run ends worse than it would without the moves that the goal didn't need. */
  damage: Damage | null;
  due: DueSearch | null;
  /** Null until the search that is due has been run, as `judgeChallenge` does. */
  search: AttemptReport | null;
  moves: number;
  /** The quiz with the learner's moves in its experiment, and the run of that. */
  played: Quiz<Challenge>;
  run: RunResult;
}

function isOffered(task: Challenge, step: Step): boolean {
  if (step.type !== 'alter') return allowsAction(task, step.type);
  return Object.entries(step.settings).every(([name, value]) =>
    task.alter?.[`${step.topic}/${name}`]?.some((choice) => String(choice) === String(value)),
  );
}

function refusalOf(quiz: Quiz<Challenge>, moves: Moves): Refusal | undefined {
  const { task, experiment } = quiz;
  for (const [address, value] of Object.entries(moves.settings)) {
    const offered = Object.hasOwn(task.settings, address) ? task.settings[address] : undefined;
    const allowed = offered ? [...offered, settingAt(experiment, address)] : [];
    if (!allowed.some((choice) => String(choice) === String(value))) return { code: 'setting', address };
  }
  const forbidden = moves.actions.find(({ step }) => !isOffered(task, step));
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

type Outcome = Pick<ChallengeVerdict, 'passed' | 'goal' | 'writes' | 'played' | 'run'>;

function play(quiz: Quiz<Challenge>, moves: Moves, options: RunOptions): Outcome | ExperimentError {
  try {
    const played = { ...quiz, experiment: withMoves(quiz.experiment, moves) };
    const run = runExperiment(played.experiment, options);
    const { task } = quiz;
    const goal = Object.fromEntries(Object.entries(task.goal).map(([id, claims]) => [id, isMet(played, run, claims)]));
    const writes = task.writes === null ? null : judgeWrites(quizList(played, run, task.writes));
    return { passed: Object.values(goal).every(Boolean) && (writes?.met ?? true), goal, writes, played, run };
  } catch (error) {
    if (error instanceof ExperimentError) return error;
    throw error;
  }
}

function dueSearch(quiz: Quiz<Challenge>, moves: Moves, needed: Moves): DueSearch | null {
  const { survives, par } = quiz.task;
  const experiment = settledBy(quiz.experiment, moves);
  const lesser = settledBy(quiz.experiment, needed);
  // Within the par, a change that the run didn't need is there for the challenge's own search.
  const hasExtras = settingsKey(lesser) !== settingsKey(experiment) && !(survives && countMoves(quiz, moves) <= par);
  return survives || hasExtras ? { experiment, survives, without: hasExtras ? lesser : undefined } : null;
}

/**
 * Any moves that the challenge allows pass, if the goal holds at the end of their run and those that it didn't need
 * have made nothing worse. Where the aim is to break something, they may. It leaves the search for faults aside.
 */
export function gradeChallenge(
  quiz: Quiz<Challenge>,
  moves: Moves,
  options: RunOptions = {},
): ChallengeVerdict | { refusal: Refusal } {
  const refusal = refusalOf(quiz, moves);
  if (refusal) return { refusal };
  const outcome = play(quiz, moves, options);
  if (outcome instanceof ExperimentError) return { refusal: { code: 'impossible', problems: outcome.problems } };
  const { run } = outcome;
  const fromMs = challengeStartMs(quiz, run);
  if (moves.actions.some(({ atMs }) => !(atMs >= fromMs))) return { refusal: { code: 'too-early', fromMs } };
  const passingRun = (fewer: Moves): RunResult | undefined => {
    const other = play(quiz, fewer, options);
    return other instanceof ExperimentError || !other.passed ? undefined : other.run;
  };
  const needed = outcome.passed && outcome.writes ? withoutExtras({ moves, run }, passingRun) : { moves, run };
  const damage = worseIn(run, needed.run);
  const passed = outcome.passed && damage === null;
  const due = passed ? dueSearch(quiz, moves, needed.moves) : null;
  return { ...outcome, refusal: null, passed, damage, due, search: null, moves: countMoves(quiz, moves) };
}

export function withSearch(verdict: ChallengeVerdict, search: AttemptReport): ChallengeVerdict {
  return { ...verdict, passed: verdict.passed && hasSurvived(search), search };
}
