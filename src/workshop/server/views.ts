import { forParticipants } from '../plan/for-participants.ts';
import type { Localized, PlanStep, QuestionStep } from '../plan/types.ts';
import { takesVotes } from '../plan/voting.ts';
import { STUCK_AFTER } from '../protocol/limits.ts';
import type { SeatParts } from '../protocol/seat.ts';
import { isRevealed, pollAt, type Round, roundOf } from '../protocol/state.ts';
import type { InstructorView, MissedVote, OwnView, Person, StuckReason, Tally } from '../protocol/views.ts';
import { countedVote, lateVote } from './counting.ts';
import { judgeOf } from './judge.ts';
import { currentStep, effortOf, type Participant, type Room, roundsHeld, votesAt, type Work, worksAt } from './room.ts';

/** Who sees what of a room. Nothing reaches a participant but `publicStep`, `publicRoom` and their `ownView`. */

export interface Presence {
  isOnline(seat: number): boolean;
  /** Online, or lately so: a phone that sleeps in a pocket is still in the room. */
  isPresent(seat: number): boolean;
}

export function tallyOf(room: Room, step: number, round: Round): Tally {
  const rows = new Map<string, Tally[number]>();
  for (const votes of votesAt(room, step, round).values()) {
    const answer = countedVote(room, votes)?.answer;
    if (answer === undefined) continue;
    const key = JSON.stringify(answer);
    rows.set(key, { answer, count: (rows.get(key)?.count ?? 0) + 1 });
  }
  return [...rows].sort(([keyA, a], [keyB, b]) => b.count - a.count || (keyA < keyB ? -1 : 1)).map(([, row]) => row);
}

export function countOf(tally: Tally): number {
  return tally.reduce((sum, { count }) => sum + count, 0);
}

export function correctIn(question: QuestionStep, tally: Tally): number {
  return countOf(tally.filter(({ answer }) => judgeOf(question).grade(answer).correct));
}

function talliesNow(room: Room): Tally[] {
  const { step } = room.position.state;
  return roundsHeld(room, step).map((round) => tallyOf(room, step, round));
}

/** Stepping back from the second round to the discussion leaves that round open, and its votes private. */
function closedTallies(room: Room): Tally[] {
  const { state } = room.position;
  return talliesNow(room).slice(0, pollAt(state, state.step, 2)?.isOpen ? 1 : 2);
}

/** Whether a seat has a counted vote in the round on show or else the latest, or has solved the challenge. */
function hasAnswered(room: Room): (seat: number) => boolean {
  const { step, phase } = room.position.state;
  const round = roundOf(phase) ?? roundsHeld(room, step).at(-1);
  const [votes, works] = [round && votesAt(room, step, round), worksAt(room, step)];
  return (seat) => (votes ? countedVote(room, votes.get(seat)) !== undefined : works.get(seat)?.solution != null);
}

export function publicStep(room: Room): PlanStep {
  const step = forParticipants(currentStep(room));
  if (!('wording' in step) || isRevealed(room.position.state.phase)) return step;
  const withheld = { explanation: [], feedback: {} };
  const { ko, ru } = step.wording;
  const wording: Localized<typeof ko> = { ko: { ...ko, ...withheld }, ru: { ...ru, ...withheld } };
  return { ...step, wording };
}

export function publicRoom(room: Room, presence: Presence): SeatParts['room'] {
  const { state } = room.position;
  const isOut = isRevealed(state.phase);
  const step = currentStep(room);
  const seats = [...room.participants.values()].map(({ seat }) => seat);
  const isDone = hasAnswered(room);
  return {
    code: room.code,
    title: room.plan.title,
    stepCount: room.plan.steps.length,
    // Whatever the console may send, no screen plays a question's run or a solution ahead of its time.
    state: isOut ? state : { ...state, spotlight: null, run: step.type === 'question' ? null : state.run },
    present: seats.filter((seat) => presence.isPresent(seat) || isDone(seat)).length,
    answered: seats.filter(isDone).length,
    tallies: takesVotes(step) && (isOut || state.isTallyShown) ? closedTallies(room) : null,
  };
}

function missedBy(room: Room, seat: number): MissedVote[] {
  const missed: MissedVote[] = [];
  for (const shelf of room.votes.values()) {
    const votes = shelf.get(seat);
    const late = votes && lateVote(room, votes);
    if (!late) continue;
    const { step, round, serial } = late;
    missed.push({ step, round, serial, isChange: countedVote(room, votes) !== undefined });
  }
  return missed.sort((a, b) => a.serial - b.serial);
}

export function ownView(room: Room, { seat, name }: Participant): OwnView {
  const { step } = room.position.state;
  const rounds = roundsHeld(room, step).map((round) => votesAt(room, step, round).get(seat) ?? []);
  const votes = rounds.flatMap((cast) => {
    const counted = countedVote(room, cast);
    const vote = counted ?? cast.at(-1);
    return vote ? { round: vote.round, answer: vote.answer, isLate: !counted } : [];
  });
  const serial = Math.max(0, ...rounds.map((cast) => cast.at(-1)?.serial ?? 0));
  const work = worksAt(room, step).get(seat);
  return { step, name, seat, votes, missed: missedBy(room, seat), serial, effort: work ? effortOf(work) : null };
}

function stuckReason(room: Room, work: Work | undefined, isPresent: boolean, nowMs: number): StuckReason | null {
  const { state, stepSinceMs } = room.position;
  if (work?.wantsHelp) return 'asked';
  if (state.phase !== 'work' || work?.solution) return null;
  if ((work?.attempts ?? 0) >= STUCK_AFTER.failedAttempts) return 'attempts';
  return isPresent && nowMs - Math.max(stepSinceMs, work?.atMs ?? 0) >= STUCK_AFTER.silentMs ? 'silent' : null;
}

export function instructorView(room: Room, presence: Presence, nowMs: number): InstructorView {
  const step = currentStep(room);
  const works = worksAt(room, room.position.state.step);
  const isDone = hasAnswered(room);
  const people = [...room.participants.values()].map(({ seat, name, lang }): Person => {
    const work = works.get(seat);
    return {
      seat,
      name,
      lang,
      isOnline: presence.isOnline(seat),
      isPresent: presence.isPresent(seat),
      hasVoted: takesVotes(step) && isDone(seat),
      effort: work ? effortOf(work) : null,
      stuck: stuckReason(room, work, presence.isPresent(seat), nowMs),
      solution: work?.solution ?? null,
    };
  });
  const tallies = talliesNow(room);
  return {
    shared: { ...publicRoom(room, presence), step: publicStep(room) },
    people,
    tallies,
    correct: step.type === 'question' ? tallies.map((tally) => correctIn(step, tally)) : [],
    desk: room.desk,
  };
}
