import type { Answer } from '@offset-zero/sim';
import type { ChallengeStep, PictureData, PlanStep, PollStep, QuestionStep } from '../plan/types.ts';
import { ballotOf } from '../plan/voting.ts';
import { RoomError } from '../protocol/errors.ts';
import { ROOM_LIMITS } from '../protocol/limits.ts';
import type { Attempt, Ballot, Grade, Profile, Progress } from '../protocol/seat.ts';
import { applyCommand, type Command, CommandError, type OrderNumber, pollAt } from '../protocol/state.ts';
import { tappedAtMs } from '../protocol/timing.ts';
import { movedTo } from './counting.ts';
import { canonicalAnswer, judgeOf } from './judge.ts';
import { type Participant, type Position, type Room, type Vote, votesAt, type Work, worksAt } from './room.ts';

/** What each request makes of a room. Each returns the row to save or throws a `RoomError`, and changes nothing. */

/** Every load of the console or the projector is a new sender, and only those still open can resend. */
const SENDERS_REMEMBERED = 32;

/** After an outage both windows resend the same orders, and the slower one must not take the room back. */
export function afterOrder(
  room: Room,
  { commands, sender, serial, ageMs }: { commands: readonly Command[]; ageMs: number } & Partial<OrderNumber>,
  nowMs: number,
): Position {
  const { position } = room;
  const { obeyed = [] } = position;
  // An order that was overtaken by another window's takes effect after it, and so never undoes votes cast in between.
  const givenAtMs = Math.min(nowMs, Math.max(Math.round(nowMs - ageMs), position.orderedAtMs));
  if (sender === undefined || serial === undefined) return afterCommands(room, commands, givenAtMs);
  if (commands.length === 0 || obeyed.some((last) => last.sender === sender && last.serial >= serial)) return position;
  const others = obeyed.filter((last) => last.sender !== sender).slice(0, SENDERS_REMEMBERED - 1);
  return { ...afterCommands(room, commands, givenAtMs), obeyed: [{ sender, serial }, ...others] };
}

function afterCommands({ plan, position }: Room, commands: readonly Command[], atMs: number): Position {
  try {
    return commands.reduce(
      (now, command) => movedTo(now, applyCommand(plan, now.state, command, atMs), atMs),
      position,
    );
  } catch (error) {
    throw error instanceof CommandError ? new RoomError('bad-request', error.message) : error;
  }
}

/** Joining again with the same token is the same participant. */
export function seated(room: Room, tokenHash: string, { name, lang }: Profile): Participant {
  const known = room.participants.get(tokenHash);
  if (!known && room.participants.size >= ROOM_LIMITS.participants) {
    throw new RoomError('room-full', `A room holds at most ${ROOM_LIMITS.participants} participants.`);
  }
  const seat = known?.seat ?? room.participants.size + 1;
  return { seat, tokenHash, name: name ?? known?.name ?? '', lang, isPresent: true };
}

function reached<Type extends PlanStep['type']>(room: Room, index: number, type: Type): PlanStep & { type: Type } {
  const step = room.plan.steps[index];
  if (step?.type !== type || !room.position.state.visited[index]) {
    throw new RoomError('not-open', `Step ${index} is no ${type} that the room has reached.`);
  }
  return step as PlanStep & { type: Type };
}

export function pictureAt({ plan, position }: Room, index: number): PictureData {
  const step = position.state.visited[index] && plan.steps[index];
  const picture = step && 'picture' in step && step.picture && plan.pictures?.[step.picture.index];
  if (!picture) throw new RoomError('not-open', `Step ${index} has no picture that the room has reached.`);
  return picture;
}

function answerTo(step: QuestionStep | PollStep, given: Answer): Answer {
  if (step.type === 'question') return judgeOf(step).canonical(given);
  const { kind, items } = ballotOf(step);
  return canonicalAnswer(kind, items, given);
}

/** A vote is kept whether or not it counts. Undefined means that it is a copy of one on record. */
export function afterBallot(room: Room, seat: number, ballot: Ballot, arrivedAtMs: number): Vote | undefined {
  const { step, round, serial } = ballot;
  const question = reached(room, step, room.plan.steps[step]?.type === 'poll' ? 'poll' : 'question');
  const latest = pollAt(room.position.state, step, round)?.opening ?? 0;
  const { opening = latest } = ballot;
  if (latest === 0 || opening > latest) throw new RoomError('not-open', `Round ${round} has not been opened.`);
  const answer = answerTo(question, ballot.answer);
  const earlier = votesAt(room, step, round).get(seat) ?? [];
  if (earlier.some((vote) => vote.serial === serial)) return undefined;
  if (earlier.length >= ROOM_LIMITS.votesPerRound) {
    throw new RoomError('too-many-attempts', `A round takes at most ${ROOM_LIMITS.votesPerRound} votes from one seat.`);
  }
  return { step, round, seat, opening, answer, serial, atMs: tappedAtMs(ballot.timing, arrivedAtMs) };
}

function workOf(room: Room, step: number, seat: number): Work {
  reached(room, step, 'challenge');
  const fresh = { attempts: 0, hints: 0, wantsHelp: false, bestMoves: null, solution: null, serial: 0, atMs: 0 };
  return worksAt(room, step).get(seat) ?? { step, seat, ...fresh, solvedAtMs: null, bestAtMs: null };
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

export function afterAttempt(room: Room, seat: number, attempt: Attempt, grade: Grade, arrivedAtMs: number): Work {
  const work = workOf(room, attempt.step, seat);
  const isBest = grade.passed && grade.moves < (work.bestMoves ?? Number.POSITIVE_INFINITY);
  const madeAtMs = tappedAtMs(attempt.timing, arrivedAtMs);
  return {
    ...work,
    ...(isBest ? { bestMoves: grade.moves, solution: attempt.moves, wantsHelp: false, bestAtMs: madeAtMs } : {}),
    ...(isBest && !work.solution ? { solvedAtMs: madeAtMs } : {}),
    attempts: work.attempts + (attempt.serial === work.serial ? 0 : 1),
    serial: attempt.serial,
    atMs: arrivedAtMs,
  };
}
