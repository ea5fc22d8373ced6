import { forParticipants } from '../plan/for-participants.ts';
import type { Localized, PlanStep, QuestionStep } from '../plan/types.ts';
import { STUCK_AFTER } from '../protocol/limits.ts';
import type { SeatParts } from '../protocol/seat.ts';
import { isRevealed, type Round } from '../protocol/state.ts';
import type { InstructorView, OwnView, Person, StuckReason, Tally } from '../protocol/views.ts';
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
  for (const { answer, isLate } of votesAt(room, step, round).values()) {
    const key = JSON.stringify(answer);
    if (!isLate) rows.set(key, { answer, count: (rows.get(key)?.count ?? 0) + 1 });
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

/** Whether a seat has a counted vote in the latest round, or has solved the challenge. */
function hasAnswered(room: Room): (seat: number) => boolean {
  const { step } = room.position.state;
  const round = roundsHeld(room, step).at(-1);
  const [votes, works] = [round && votesAt(room, step, round), worksAt(room, step)];
  return (seat) => (votes ? votes.get(seat)?.isLate === false : works.get(seat)?.solution != null);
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
  const { type } = currentStep(room);
  const seats = [...room.participants.values()].map(({ seat }) => seat);
  const isDone = hasAnswered(room);
  return {
    code: room.code,
    title: room.plan.title,
    stepCount: room.plan.steps.length,
    // Whatever the console may send, no screen plays a question's run or a solution ahead of its time.
    state: isOut ? state : { ...state, spotlight: null, run: type === 'question' ? null : state.run },
    present: seats.filter((seat) => presence.isPresent(seat) || isDone(seat)).length,
    answered: seats.filter(isDone).length,
    tallies: type === 'question' && (isOut || state.isTallyShown) ? talliesNow(room) : null,
  };
}

export function ownView(room: Room, { seat, name }: Participant): OwnView {
  const { step } = room.position.state;
  const votes = roundsHeld(room, step)
    .flatMap((round) => votesAt(room, step, round).get(seat) ?? [])
    .map(({ round, answer, isLate }) => ({ round, answer, isLate }));
  const work = worksAt(room, step).get(seat);
  return { step, name, seat, votes, effort: work ? effortOf(work) : null };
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
      hasVoted: step.type === 'question' && isDone(seat),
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
