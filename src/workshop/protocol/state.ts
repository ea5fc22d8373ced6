import type { Moves } from '@offset-zero/sim';
import type { Plan, PlanStep } from '../plan/types.ts';

/** The phases that each type of step has. It opens in the first. */
export const PHASES = {
  slide: ['show'],
  run: ['show'],
  compare: ['show'],
  break: ['show'],
  question: ['vote', 'discuss', 'revote', 'reveal', 'explain'],
  challenge: ['work', 'solution'],
} as const satisfies Record<PlanStep['type'], readonly string[]>;

export type Phase = (typeof PHASES)[PlanStep['type']][number];
/** A question's vote before the discussion, or the one after it. */
export type Round = 1 | 2;

/** The instructor's run. With the step's experiment it fixes what each screen shows, so no frame is ever sent. */
export interface LiveRun {
  changes: Moves['settings'];
  actions: Moves['actions'];
  /** The position at `sinceMs`. A screen that joins later works out how far a playing run has got. */
  atMs: number;
  playing: boolean;
  /** Where playing stops. Null is the end. */
  untilMs: number | null;
  speed: number;
  /** By the wall clock. The client converts it to the clock of its own device. */
  sinceMs: number;
}

/** A way through a challenge that is on the projector. */
export interface Spotlight {
  moves: Moves;
  /** The participant's name, if the instructor chose to show it. */
  by: string | null;
}

/** Where a presentation is. Plain JSON, changed only by `applyCommand`, and none of it is private. */
export interface RoomState {
  /** An index into the plan's steps. */
  step: number;
  phase: Phase;
  /** How many of a run's stops the clicker has reached. */
  stop: number;
  /** Null is the step's own experiment, at rest on its first frame. */
  run: LiveRun | null;
  /** Whether participants work on their own copy of the run. */
  isReleased: boolean;
  /** Whether the room sees the closed vote during the discussion. From the reveal on it always does. */
  isTallyShown: boolean;
  spotlight: Spotlight | null;
  /** When a break or a task ends, by the same clock as `run.sinceMs`. */
  endsAtMs: number | null;
  /** The steps that have been shown, by index, each as it was left: coming back reopens no vote. */
  visited: Record<number, { phase: Phase; rounds: 0 | Round }>;
}

/** Each says where to be, never "next", so that sending one twice does no harm. */
export type Command =
  /** Another step starts afresh, apart from its phase. Without `phase` or `stop`, they stay as they were. */
  | { type: 'goto'; step: number; phase?: Phase; stop?: number }
  | { type: 'run'; run: Omit<LiveRun, 'sinceMs'> | null }
  | { type: 'release'; isReleased: boolean }
  | { type: 'tally'; isShown: boolean }
  | { type: 'spotlight'; spotlight: Spotlight | null }
  /** Counts down from now; null ends the count. */
  | { type: 'countdown'; ms: number | null };

/** Each window numbers the orders that it gives, so that the server can tell a late copy from a new one. */
export interface OrderNumber {
  sender: string;
  serial: number;
}

/** The command doesn't fit the plan. */
export class CommandError extends Error {}

type Outline = { steps: readonly Pick<Plan['steps'][number], 'type'>[] };

/** The round that takes votes in this phase. */
export function openRound(phase: Phase): Round | null {
  if (phase === 'vote') return 1;
  return phase === 'revote' ? 2 : null;
}

export function isRevealed(phase: Phase): boolean {
  return phase === 'reveal' || phase === 'explain' || phase === 'solution';
}

const FRESH = { stop: 0, run: null, isReleased: false, isTallyShown: false, spotlight: null, endsAtMs: null };

function goTo(plan: Outline, state: RoomState, to: Extract<Command, { type: 'goto' }>): RoomState {
  const type = plan.steps[to.step]?.type;
  if (!type) throw new CommandError(`The plan has no step ${to.step}.`);
  const phases: readonly Phase[] = PHASES[type];
  const left = state.visited[to.step];
  const phase = to.phase ?? left?.phase ?? PHASES[type][0];
  if (!phases.includes(phase)) throw new CommandError(`A step of the type "${type}" has no phase "${phase}".`);
  const from = to.step === state.step ? state : { ...state, ...FRESH };
  const rounds = Math.max(left?.rounds ?? 0, openRound(phase) ?? 0) as 0 | Round;
  return {
    ...from,
    step: to.step,
    phase,
    stop: to.stop ?? from.stop,
    // Stepping back from the answer must take the run and the tally off the screens with it.
    ...(isRevealed(from.phase) && !isRevealed(phase) ? { run: null, spotlight: null } : {}),
    isTallyShown: from.isTallyShown && phase === 'discuss',
    visited: { ...state.visited, [to.step]: { phase, rounds } },
  };
}

export function initialState(plan: Outline): RoomState {
  return goTo(plan, { ...FRESH, step: 0, phase: 'show', visited: {} }, { type: 'goto', step: 0 });
}

/** The whole logic of a presentation: the server runs it for a room, and the browser for a talk without one. */
export function applyCommand(plan: Outline, state: RoomState, command: Command, nowMs: number): RoomState {
  switch (command.type) {
    case 'goto':
      return goTo(plan, state, command);
    case 'run':
      return { ...state, run: command.run && { ...command.run, sinceMs: nowMs } };
    case 'release':
      return { ...state, isReleased: command.isReleased };
    case 'tally':
      return { ...state, isTallyShown: command.isShown && state.phase === 'discuss' };
    case 'spotlight':
      return { ...state, spotlight: command.spotlight };
    case 'countdown':
      return { ...state, endsAtMs: command.ms === null ? null : nowMs + command.ms };
  }
}

/** The state on a clock that is `aheadMs` ahead of the one that it was made on. */
export function onClock(state: RoomState, aheadMs: number): RoomState {
  const { run, endsAtMs } = state;
  return {
    ...state,
    run: run && { ...run, sinceMs: run.sinceMs + aheadMs },
    endsAtMs: endsAtMs === null ? null : endsAtMs + aheadMs,
  };
}
