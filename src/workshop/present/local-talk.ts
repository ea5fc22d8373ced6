import { atom } from 'nanostores';
import type { Language } from '../../i18n/language.ts';
import { readPlan } from '../plan/read-plan.ts';
import type { Plan } from '../plan/types.ts';
import { applyCommand, initialState, PHASES, type Phase, type RoomState, withPolls } from '../protocol/state.ts';
import { changedDesk, type Desk, firstDesk, readDesk } from './desk.ts';
import { createSharedStore, onFirstUse } from './shared-store.ts';
import type { Talk } from './talk.ts';

/** A talk with no server lives in this browser. There is one at a time. */

export interface StoredTalk {
  /** Ties the place to this talk, and not to an earlier one. */
  startedAtMs: number;
  plan: Plan;
}

interface Place {
  startedAtMs: number;
  state: RoomState;
  desk: Desk;
}

function readStoredTalk(json: unknown): StoredTalk | null {
  const { startedAtMs, plan } = (json ?? {}) as Partial<StoredTalk>;
  try {
    return typeof startedAtMs === 'number' ? { startedAtMs, plan: readPlan(plan) } : null;
  } catch {
    return null;
  }
}

function readPlace(json: unknown): Place | null {
  const place = json as Partial<Place> | null;
  return place?.state?.visited && readDesk(place.desk) ? { ...(place as Place), state: withPolls(place.state) } : null;
}

// The plan is large and never changes, so it is stored apart from what each press rewrites.
export const storedTalk = onFirstUse(() => createSharedStore('offset-zero:talk:1', readStoredTalk));
const storedPlace = onFirstUse(() => createSharedStore('offset-zero:talk-place:1', readPlace));

export function placeIn({ plan, startedAtMs }: StoredTalk): Place | null {
  const place = storedPlace().$value.get();
  const type = plan.steps[place?.state.step ?? -1]?.type;
  const phases: readonly Phase[] = type ? PHASES[type] : [];
  return place?.startedAtMs === startedAtMs && phases.includes(place.state.phase) ? place : null;
}

export function startLocalTalk(plan: Plan, lang: Language): void {
  const startedAtMs = Date.now();
  storedPlace().set({ startedAtMs, state: initialState(plan), desk: firstDesk(plan, lang) });
  storedTalk().set({ startedAtMs, plan });
}

export function endLocalTalk(): void {
  storedTalk().set(null);
  storedPlace().set(null);
}

export function openLocalTalk(stored: StoredTalk, lang: Language): Talk {
  const { plan, startedAtMs } = stored;
  const $state = atom(initialState(plan));
  const $desk = atom(firstDesk(plan, lang));
  const close = storedPlace().$value.subscribe(() => {
    const place = placeIn(stored);
    if (!place) return;
    $state.set(place.state);
    $desk.set(place.desk);
  });
  return {
    plan,
    $state,
    $desk,
    room: null,
    close,
    send(...commands) {
      const state = commands.reduce((now, command) => applyCommand(plan, now, command, Date.now()), $state.get());
      storedPlace().set({ startedAtMs, state, desk: $desk.get() });
    },
    setDesk(change) {
      storedPlace().set({ startedAtMs, state: $state.get(), desk: changedDesk($desk.get(), change) });
    },
  };
}
