import {
  type Challenge,
  experimentData,
  gradeChallenge,
  type Moves,
  type Quiz,
  readExperiment,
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

/** Null if the run has more events than a replay may. */
export function replay(job: ReplayJob): Replayed | null {
  const moves = soundMoves(job);
  if (!moves) return refused('impossible');
  const verdict = gradeChallenge(job.quiz, moves, { maxEvents: ROOM_LIMITS.replayEvents });
  const { refusal } = verdict;
  if (refusal?.code === 'impossible' && refusal.problems.some(({ code }) => code === 'over-limit')) return null;
  if (verdict.refusal) return refused(verdict.refusal.code);
  return { grade: { passed: verdict.passed, moves: verdict.moves, refusal: null }, moves };
}
