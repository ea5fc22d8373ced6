import type { Experiment, Step } from '../../engine/experiment/types.ts';
import type { RunResult } from '../../engine/run.ts';
import { withSettings } from '../../formats/experiment/change.ts';
import type { Challenge, Moves, Quiz } from '../../formats/quiz/types.ts';
import type { SearchReport } from '../fault-search/types.ts';

export const MOST_MOVES = 50;

/** A step that a challenge allows without naming it, because it undoes or is one of these. */
const IMPLIED_BY: Partial<Record<Step['type'], readonly string[]>> = {
  send: ['type'],
  start: ['stop', 'kill', 'power-off', 'wipe'],
  heal: ['cut', 'slow', 'isolate'],
};

export function allowsAction({ actions }: Challenge, type: Step['type']): boolean {
  return [type, ...(IMPLIED_BY[type] ?? [])].some((name) => actions.includes(name));
}

/** Whether the moment of a move can matter. */
export function canAct({ actions, alter }: Challenge): boolean {
  return actions.length > 0 || alter !== undefined;
}

/** Throws an `ExperimentError` for moves that Kafka would refuse. */
export function withMoves(experiment: Experiment, { settings, actions }: Moves): Experiment {
  return withSettings({ ...experiment, actions: [...actions].sort((a, b) => a.atMs - b.atMs) }, settings);
}

/** The first moment at which the learner may act. */
export function challengeStartMs({ setup }: Quiz<Challenge>, run: RunResult): number {
  return setup.stage === null ? 0 : (run.marks[setup.stage]?.atMs ?? 0);
}

/** A search that didn't finish has not been survived. */
export function hasSurvived({ status, findings }: SearchReport): boolean {
  return status === 'complete' && findings.length === 0;
}
