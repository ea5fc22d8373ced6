import { useStore } from '@nanostores/preact';
import { atom } from 'nanostores';
import type { Plan, PlanStep } from '../plan/types.ts';
import { isRevealed, type RoomState, roundOf } from '../protocol/state.ts';
import type { InstructorView, Tally } from '../protocol/views.ts';
import type { StepRuns } from '../slides/scene.ts';
import { useScene } from '../slides/use-scene.ts';
import type { Doubt, Held } from './close-guard.ts';
import { type Desk, handsAt } from './desk.ts';
import { chosenAddress, type Talk } from './talk.ts';

export interface Audience {
  code: string;
  origin: string;
  present: number;
  answered: number;
  /** The counts are then out of date, and the tally can't be had. */
  isCutOff: boolean;
  /** Why the last press has not closed the round. */
  doubt: Doubt | null;
}

/** All that the projector is given. It has no names, and no votes until they are shown. */
export interface Showing {
  plan: Plan;
  step: PlanStep;
  state: RoomState;
  desk: Desk;
  scene: StepRuns | null;
  tallies: Tally[] | null;
  /** Null without a server. */
  audience: Audience | null;
}

export const NO_VIEW = atom<InstructorView | null>(null);
const NO_ADDRESSES = atom<string[]>([]);
const NEVER = atom(false);
const NOTHING_HELD = atom<Held | null>(null);

export function useShowing({ plan, $state, $desk, room }: Talk): Showing {
  const state = useStore($state);
  const desk = useStore($desk);
  const shared = useStore(room?.$view ?? NO_VIEW)?.shared;
  const addresses = useStore(room?.$addresses ?? NO_ADDRESSES);
  const isCutOff = useStore(room?.$isCutOff ?? NEVER);
  const doubt = useStore(room?.guard.$held ?? NOTHING_HELD)?.doubt ?? null;
  const step = plan.steps[state.step] as PlanStep;
  const scene = useScene(step, state);
  // This window moves at once, and the server's counts follow.
  const counts = shared?.state.step === state.step ? shared : undefined;
  const hands = handsAt(desk, step.id);
  const tallies = state.isTallyShown || isRevealed(state.phase) ? (room ? (counts?.tallies ?? null) : hands) : null;
  const audience = shared
    ? {
        code: shared.code,
        origin: chosenAddress(desk, addresses),
        present: shared.present,
        answered: counts && roundOf(counts.state.phase) === roundOf(state.phase) ? counts.answered : 0,
        isCutOff,
        doubt,
      }
    : null;
  return { plan, step, state, desk, scene, tallies, audience };
}
