import type { ChallengeStep, PlanStep } from '../plan/types.ts';
import { RoomError } from '../protocol/errors.ts';
import { ROOM_LIMITS } from '../protocol/limits.ts';
import type { Attempt, Ballot, Grade, Profile, Progress } from '../protocol/seat.ts';
import {
  applyCommand,
  type Command,
  CommandError,
  isRevealed,
  type OrderNumber,
  openRound,
} from '../protocol/state.ts';
import { judgeOf } from './judge.ts';
import {
  type Participant,
  type Position,
  type Room,
  roundsHeld,
  type Vote,
  votesAt,
  type Work,
  worksAt,
} from './room.ts';

/** What each request makes of a room. Each returns the row to save or throws a `RoomError`, and changes nothing. */

/** Every load of the console or the projector is a new sender, and only those still open can resend. */
const SENDERS_REMEMBERED = 32;

/** After an outage both windows resend the same orders, and the slower one must not take the room back. */
export function afterOrder(
  room: Room,
  { commands, sender, serial }: { commands: readonly Command[] } & Partial<OrderNumber>,
  nowMs: number,
): Position {
  const { position } = room;
  const { obeyed = [] } = position;
  if (sender === undefined || serial === undefined) return afterCommands(room, commands, nowMs);
  if (commands.length === 0 || obeyed.some((last) => last.sender === sender && last.serial >= serial)) return position;
  const others = obeyed.filter((last) => last.sender !== sender).slice(0, SENDERS_REMEMBERED - 1);
  return { ...afterCommands(room, commands, nowMs), obeyed: [{ sender, serial }, ...others] };
}

function afterCommands({ plan, position }: Room, commands: readonly Command[], nowMs: number): Position {
  let { state } = position;
  try {
    for (const command of commands) state = applyCommand(plan, state, command, nowMs);
  } catch (error) {
    throw error instanceof CommandError ? new RoomError('bad-request', error.message) : error;
  }
  const exposed = { ...position.exposed };
  const rounds = state.visited[state.step]?.rounds;
  if (rounds && (isRevealed(state.phase) || state.isTallyShown)) exposed[state.step] = rounds;
  const stepSinceMs = state.step === position.state.step ? position.stepSinceMs : nowMs;
  return { ...position, state, exposed, stepSinceMs };
}

/** Joining again with the same token is the same participant. */
export function seated(room: Room, tokenHash: string, { name, lang }: Profile): Participant {
  const known = room.participants.get(tokenHash);
  if (!known && room.participants.size >= ROOM_LIMITS.participants) {
    throw new RoomError('room-full', `A room holds at most ${ROOM_LIMITS.participants} participants.`);
  }
  return { seat: known?.seat ?? room.participants.size + 1, tokenHash, name: name ?? known?.name ?? '', lang };
}

function reached<Type extends PlanStep['type']>(room: Room, index: number, type: Type): PlanStep & { type: Type } {
  const step = room.plan.steps[index];
  if (step?.type !== type || !room.position.state.visited[index]) {
    throw new RoomError('not-open', `Step ${index} is no ${type} that the room has reached.`);
  }
  return step as PlanStep & { type: Type };
}

/**
 * A vote may have waited on a sleeping phone, so a closed round still takes it until the room has seen that round's
 * tally or the answer. Undefined means that the vote on record stands.
 */
export function afterBallot(room: Room, seat: number, ballot: Ballot, nowMs: number): Vote | undefined {
  const { step, round, serial } = ballot;
  const question = reached(room, step, 'question');
  if (!roundsHeld(room, step).includes(round)) throw new RoomError('not-open', `Round ${round} has not been opened.`);
  const answer = judgeOf(question).canonical(ballot.answer);
  const { state, exposed } = room.position;
  const isOpen = state.step === step && openRound(state.phase) === round;
  const isLate = !isOpen && round <= (exposed[step] ?? 0);
  const earlier = votesAt(room, step, round).get(seat);
  if (earlier && (serial <= earlier.serial || (isLate && !earlier.isLate))) return undefined;
  return { step, round, seat, answer, isLate, serial, atMs: nowMs };
}

function workOf(room: Room, step: number, seat: number): Work {
  reached(room, step, 'challenge');
  const fresh = { attempts: 0, hints: 0, wantsHelp: false, bestMoves: null, solution: null, serial: 0, atMs: 0 };
  return worksAt(room, step).get(seat) ?? { step, seat, ...fresh };
}

export function afterProgress(room: Room, seat: number, progress: Progress, nowMs: number): Work {
  const work = workOf(room, progress.step, seat);
  const { length } = reached(room, progress.step, 'challenge').wording.ko.hints;
  const hints = Math.max(work.hints, Math.min(progress.hints ?? 0, length));
  return { ...work, hints, wantsHelp: progress.wantsHelp ?? work.wantsHelp, atMs: nowMs };
}

/** The challenge that an attempt is at, if the attempt may be replayed. */
export function challengeFor(room: Room, seat: number, { step, serial }: Attempt): ChallengeStep {
  const work = workOf(room, step, seat);
  if (work.attempts >= ROOM_LIMITS.attemptsPerChallenge && serial !== work.serial) {
    throw new RoomError('too-many-attempts', `A challenge takes at most ${ROOM_LIMITS.attemptsPerChallenge} attempts.`);
  }
  return reached(room, step, 'challenge');
}

export function afterAttempt(room: Room, seat: number, attempt: Attempt, grade: Grade, nowMs: number): Work {
  const work = workOf(room, attempt.step, seat);
  const isBest = grade.passed && grade.moves < (work.bestMoves ?? Number.POSITIVE_INFINITY);
  return {
    ...work,
    ...(isBest ? { bestMoves: grade.moves, solution: attempt.moves, wantsHelp: false } : {}),
    attempts: work.attempts + (attempt.serial === work.serial ? 0 : 1),
    serial: attempt.serial,
    atMs: nowMs,
  };
}
