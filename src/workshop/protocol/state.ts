import type { Moves } from '@offset-zero/sim';
import type { Plan, PlanStep } from '../plan/types.ts';

/** The phases that each type of step has. It opens in the first. */
export const PHASES = {
  slide: ['show'],
  timeline: ['show'],
  poll: ['vote', 'reveal'],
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

/** The voting in one round. */
export interface Poll {
  /** How many times it has been opened, which a vote names. 0 is a round that was passed over. */
  opening: number;
  isOpen: boolean;
}

/** A step as it was left. */
export interface Visit {
  phase: Phase;
  rounds: 0 | Round;
  /** One for each of `rounds`. */
  polls: Poll[];
  /** Whether the room has ever seen the answer or a solution. */
  wasRevealed: boolean;
}

/** Where a presentation is. Plain JSON, changed only by `applyCommand`, and none of it is private. */
export interface RoomState {
  /** An index into the plan's steps. */
  step: number;
  phase: Phase;
  /** How many of a run's stops the clicker has reached, or which page or event it is at. */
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
  /** The steps that have been shown, by index. */
  visited: Record<number, Visit>;
}

/** Each says where to be, never "next", so that sending one twice does no harm. */
export type Command =
  /** Another step starts afresh, apart from its phase. Without `phase` or `stop`, they stay as they were. */
  | { type: 'goto'; step: number; phase?: Phase; stop?: number }
  /** Goes to a round and opens it again. `goto` opens a round only once, and never after the reveal. */
  | { type: 'reopen'; step: number; round: Round }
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

const VOTING_PHASES = { 1: 'vote', 2: 'revote' } as const satisfies Record<Round, Phase>;
export const ROUNDS = [1, 2] as const satisfies readonly Round[];

/** The round that this phase shows, open or closed. */
export function roundOf(phase: Phase): Round | null {
  return ROUNDS.find((round) => VOTING_PHASES[round] === phase) ?? null;
}

export function pollAt({ visited }: RoomState, step: number, round: Round): Poll | undefined {
  return visited[step]?.polls[round - 1];
}

/** The round whose ballot is on the participants' screens. */
export function openRound(state: RoomState): Round | null {
  const round = roundOf(state.phase);
  return round && pollAt(state, state.step, round)?.isOpen ? round : null;
}

/** The round on show, if it takes no votes. */
export function closedRound(state: RoomState): Round | null {
  return openRound(state) ? null : roundOf(state.phase);
}

export function isRevealed(phase: Phase): boolean {
  return phase === 'reveal' || phase === 'explain' || phase === 'solution';
}

const FRESH = { stop: 0, run: null, isReleased: false, isTallyShown: false, spotlight: null, endsAtMs: null };

/** A round closes when its question moves past it. Stepping back, or to another step, only takes it off the screens. */
function visiting(left: Visit | undefined, phase: Phase, isReopening: boolean): Visit {
  const phases: readonly Phase[] = PHASES.question;
  const wasRevealed = (left?.wasRevealed ?? false) || isRevealed(phase);
  const polls = [...(left?.polls ?? [])];
  const round = roundOf(phase);
  if (round) {
    const { opening = 0, isOpen = false } = polls[round - 1] ?? {};
    if (!isOpen && (isReopening || (opening === 0 && !wasRevealed))) {
      polls[0] ??= { opening: 0, isOpen: false };
      polls[round - 1] = { opening: opening + 1, isOpen: true };
    }
  }
  for (const each of ROUNDS) {
    const poll = polls[each - 1];
    if (poll && phases.indexOf(phase) > phases.indexOf(VOTING_PHASES[each]))
      polls[each - 1] = { ...poll, isOpen: false };
  }
  return { phase, rounds: polls.length as 0 | Round, polls, wasRevealed };
}

type Destination = Omit<Extract<Command, { type: 'goto' }>, 'type'>;

function goTo(plan: Outline, state: RoomState, to: Destination, isReopening = false): RoomState {
  const type = plan.steps[to.step]?.type;
  if (!type) throw new CommandError(`The plan has no step ${to.step}.`);
  const phases: readonly Phase[] = PHASES[type];
  const left = state.visited[to.step];
  const phase = to.phase ?? left?.phase ?? PHASES[type][0];
  if (!phases.includes(phase)) throw new CommandError(`A step of the type "${type}" has no phase "${phase}".`);
  const from = to.step === state.step ? state : { ...state, ...FRESH };
  return {
    ...from,
    step: to.step,
    phase,
    stop: to.stop ?? from.stop,
    // Stepping back from the answer must take the run and the tally off the screens with it.
    ...(isRevealed(from.phase) && !isRevealed(phase) ? { run: null, spotlight: null } : {}),
    isTallyShown: from.isTallyShown && phase === 'discuss',
    visited: { ...state.visited, [to.step]: visiting(left, phase, isReopening) },
  };
}

export function initialState(plan: Outline): RoomState {
  return goTo(plan, { ...FRESH, step: 0, phase: 'show', visited: {} }, { step: 0 });
}

/** A stored state from before visits had polls gets them: the round that each step was left in is open. */
export function withPolls(stored: RoomState): RoomState {
  const upgraded = ({ phase, rounds }: Visit): Visit => ({
    phase,
    rounds,
    polls: ROUNDS.slice(0, rounds).map((round) => ({ opening: 1, isOpen: roundOf(phase) === round })),
    wasRevealed: isRevealed(phase),
  });
  const visits = Object.entries(stored.visited).map(([step, visit]) => [step, visit.polls ? visit : upgraded(visit)]);
  return { ...stored, visited: Object.fromEntries(visits) };
}

/** The whole logic of a presentation: the server runs it for a room, and the browser for a talk without one. */
export function applyCommand(plan: Outline, state: RoomState, command: Command, nowMs: number): RoomState {
  switch (command.type) {
    case 'goto':
      return goTo(plan, state, command);
    case 'reopen':
      return goTo(plan, state, { step: command.step, phase: VOTING_PHASES[command.round] }, true);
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
