import { ROUNDS, type RoomState } from '../protocol/state.ts';
import { type Position, type Room, roundKey, type Vote } from './room.ts';

/** Which votes count. It is worked out afresh from times, so the order in which things arrived makes no difference. */

/** The position with `state` in it, and a record of what that opened, closed or revealed at the current step. */
export function movedTo(position: Position, state: RoomState, atMs: number): Position {
  const { step } = state;
  const { polls = [], wasRevealed } = state.visited[step] ?? {};
  const openings = { ...position.openings };
  for (const round of ROUNDS) {
    const poll = polls[round - 1];
    if (!poll) continue;
    const known = openings[roundKey(step, round)] ?? [];
    const all = known.length < poll.opening ? [...known, { fromMs: atMs, untilMs: null }] : known;
    openings[roundKey(step, round)] = poll.isOpen ? all : all.map((one) => ({ ...one, untilMs: one.untilMs ?? atMs }));
  }
  return {
    ...position,
    state,
    openings,
    orderedAtMs: atMs,
    revealedAtMs: wasRevealed ? { [step]: atMs, ...position.revealedAtMs } : position.revealedAtMs,
    stepSinceMs: step === position.state.step ? position.stepSinceMs : atMs,
  };
}

/** A device that names an opening has seen it begin. One that was out of reach may also hit a later opening unawares. */
function isTimely({ position }: Room, { step, round, opening, atMs }: Vote): boolean {
  if (opening === 0) return false;
  return (position.openings[roundKey(step, round)] ?? [])
    .slice(opening - 1)
    .some(({ fromMs, untilMs }, later) => (later === 0 || atMs >= fromMs) && (untilMs === null || atMs <= untilMs));
}

/** Of one participant's votes in one round, the last that was cast while it was open. */
export function countedVote(room: Room, votes: readonly Vote[] = []): Vote | undefined {
  return votes.findLast((vote) => isTimely(room, vote));
}

/** Their last vote, if it was cast after the close and would have changed something. */
export function lateVote(room: Room, votes: readonly Vote[] = []): Vote | undefined {
  const [last, counted] = [votes.at(-1), countedVote(room, votes)];
  return last === counted || JSON.stringify(last?.answer) === JSON.stringify(counted?.answer) ? undefined : last;
}
