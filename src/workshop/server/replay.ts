import {
  type Challenge,
  experimentData,
  finish,
  gradeChallenge,
  judgeChallenge,
  type Moves,
  type Quiz,
  readExperiment,
  type SearchReport,
} from '@offset-zero/sim';
import { ROOM_LIMITS } from '../protocol/limits.ts';
import type { Grade } from '../protocol/seat.ts';

export interface ReplayJob {
  quiz: Quiz<Challenge>;
  moves: Moves;
}

export interface Replayed {
  grade: Grade;
  /** As the engine read them, with nothing else that the request held. Only these may go on a screen. */
  moves: Moves;
}

function refused(refusal: Grade['refusal']): Replayed {
  return { grade: { passed: false, moves: 0, refusal }, moves: { settings: {}, actions: [] } };
}

/** Through the file format and back, which checks every field of every step. */
function soundMoves({ quiz, moves }: ReplayJob): Moves | undefined {
  try {
    const { actions } = readExperiment(experimentData({ ...quiz.experiment, actions: moves.actions, expect: [] }));
    return { settings: moves.settings, actions };
  } catch {
    return undefined;
  }
}

/** By quiz. A search takes seconds, and a class tries only a few sets of settings. */
const searches = new Map<string, Map<string, SearchReport>>();

/** Where the challenge asks for it, no schedule of faults may break the attempt. The search bounds its own work. */
function survivesSearch(quiz: Quiz<Challenge>, moves: Moves): boolean {
  const key = JSON.stringify(quiz);
  const searched = searches.get(key) ?? new Map<string, SearchReport>();
  searches.set(key, searched);
  const verdict = finish(judgeChallenge(quiz, moves, searched));
  return verdict.refusal === null && verdict.passed;
}

/** Null if the run has more events than a replay may. */
export function replay(job: ReplayJob): Replayed | null {
  const moves = soundMoves(job);
  if (!moves) return refused('impossible');
  const verdict = gradeChallenge(job.quiz, moves, { maxEvents: ROOM_LIMITS.replayEvents });
  const { refusal } = verdict;
  if (refusal?.code === 'impossible' && refusal.problems.some(({ code }) => code === 'over-limit')) return null;
  if (verdict.refusal) return refused(verdict.refusal.code);
  const passed = verdict.passed && (!verdict.due || survivesSearch(job.quiz, moves));
  return { grade: { passed, moves: verdict.moves, refusal: null }, moves };
}
