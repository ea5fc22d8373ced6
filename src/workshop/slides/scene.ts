import {
  challengeStartMs,
  type Experiment,
  type Moves,
  type RunResult,
  runExperiment,
  upToMark,
} from '@offset-zero/sim';
import { cutsAt, momentOfMark } from '../../widgets/player/playback.ts';
import type { PlayerOptions } from '../../widgets/player/player.ts';
import { endOf, runTimeOf, screenTimeOf } from '../../widgets/player/reel.ts';
import { type Staging, stageRun, stageScene } from '../../widgets/scene/staging.ts';
import type { ViewName } from '../../widgets/scene/view-names.ts';
import type { PlanStep } from '../plan/types.ts';
import type { LiveRun, RoomState } from '../protocol/state.ts';

/** The runs of one step on this screen. Every screen builds the same, and moves it by the shared state alone. */
export interface StepRuns extends Staging {
  /** The step's own timed actions. */
  actions: Moves['actions'];
  /** Of the first experiment, whole and as written. */
  result: RunResult;
}

const LONGEST_REVEAL_MS = 20_000;

function single(
  experiment: Experiment,
  startMs: number | undefined,
  result: RunResult,
  options?: PlayerOptions,
): StepRuns {
  return { ...stageRun(experiment, { startMs, ...options }), actions: experiment.actions, result };
}

/** Until the reveal a question's scene ends at its picture, so there is nothing later to get to. */
export function createScene(step: PlanStep, isRevealed: boolean): StepRuns | null {
  if (step.type === 'run' || step.type === 'compare') {
    const staging = stageScene(step);
    const { result, experiment } = staging.lanes[0].$timeline.get();
    return { ...staging, actions: step.type === 'run' ? experiment.actions : [], result };
  }
  if (!('quiz' in step)) return null;
  const { experiment, setup } = step.quiz;
  const result = runExperiment(experiment);
  if (step.type === 'challenge') {
    return single(experiment, setup.stage === null ? undefined : challengeStartMs(step.quiz, result), result);
  }
  if (isRevealed) {
    const through = momentOfMark(experiment, result, setup.through);
    return single(experiment, undefined, result, { longestMs: LONGEST_REVEAL_MS, cuts: cutsAt(through) });
  }
  if (setup.stage === null) return single({ ...experiment, steps: [], actions: [], settleMs: 0 }, undefined, result);
  return single(upToMark(experiment, setup.stage, result), result.marks[setup.stage]?.atMs, result);
}

export function viewOf(step: PlanStep): ViewName | undefined {
  return 'view' in step ? step.view : undefined;
}

/** What has been done to the step's experiment: live by the instructor, or by the solution on show. */
export function movesOf({ run, spotlight }: RoomState, own: Moves['actions']): Moves {
  return run ? { settings: run.changes, actions: run.actions } : (spotlight?.moves ?? { settings: {}, actions: own });
}

export interface Position {
  atMs: number;
  /** Where it is heading. Null at rest. */
  towardsMs: number | null;
}

/** By the wall clock and not by frames, so that a hidden window or a latecomer's phone gets the same. */
export function positionOf({ clock, startMs }: StepRuns, run: LiveRun | null, nowMs: number): Position {
  const reel = clock.$reel.get();
  if (!run?.playing) return { atMs: Math.min(run?.atMs ?? startMs, endOf(reel)), towardsMs: null };
  const targetMs = Math.min(run.untilMs ?? Number.POSITIVE_INFINITY, endOf(reel));
  const screenMs = screenTimeOf(reel, run.atMs) + Math.max(0, nowMs - run.sinceMs) * run.speed;
  if (screenMs >= screenTimeOf(reel, targetMs)) return { atMs: targetMs, towardsMs: null };
  return { atMs: runTimeOf(reel, screenMs), towardsMs: targetMs };
}

/** Runs the experiment again if the state has other moves than the scene. */
export function takeMoves(scene: StepRuns, state: RoomState): void {
  const { player } = scene;
  const { settings: changes, actions } = movesOf(state, scene.actions);
  const held = player?.save();
  if (held && JSON.stringify([held.changes, held.actions]) !== JSON.stringify([changes, actions])) {
    player?.restore({ changes, actions, atMs: scene.startMs });
  }
}

/** Brings the scene to where the shared state has it. */
export function follow(scene: StepRuns, state: RoomState, nowMs: number): void {
  const { clock } = scene;
  takeMoves(scene, state);
  const { atMs, towardsMs } = positionOf(scene, state.run, nowMs);
  clock.$speed.set(state.run?.speed ?? 1);
  clock.seek(atMs);
  if (towardsMs !== null) clock.playTo(towardsMs);
}
