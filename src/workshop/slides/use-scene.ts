import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { PlanStep } from '../plan/types.ts';
import { isRevealed, type RoomState } from '../protocol/state.ts';
import { createScene, follow, type StepRuns } from './scene.ts';

/** The step's scene, kept where the state has it. The step may be a fresh copy on every render. */
export function useScene(step: PlanStep, state: RoomState): StepRuns | null {
  const isOut = isRevealed(state.phase);
  const scene = useMemo(() => createScene(step, isOut), [step.id, isOut]);
  useLayoutEffect(() => {
    if (!scene) return;
    const catchUp = (): void => follow(scene, state, Date.now());
    catchUp();
    // A hidden page gets no frames.
    document.addEventListener('visibilitychange', catchUp);
    return () => document.removeEventListener('visibilitychange', catchUp);
  }, [scene, JSON.stringify([state.run, state.spotlight])]);
  useEffect(() => scene?.clock.pause, [scene]);
  return scene;
}
