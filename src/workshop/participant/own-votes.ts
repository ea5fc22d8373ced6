import { useStore } from '@nanostores/preact';
import type { Round } from '../protocol/state.ts';
import type { OwnVote } from '../protocol/views.ts';
import type { SeatProps } from './seat-props.ts';

export interface CastVote extends OwnVote {
  isSaved: boolean;
}

/** This participant's latest vote in each round of the current question, saved or still on its way. */
export function useOwnVotes({ seat, view }: SeatProps): Partial<Record<Round, CastVote>> {
  const votes: Partial<Record<Round, CastVote>> = {};
  for (const vote of view.own.votes) votes[vote.round] = { ...vote, isSaved: true };
  for (const letter of useStore(seat.$unsent)) {
    if (letter.type !== 'vote' || letter.step !== view.state.step) continue;
    votes[letter.round] = { round: letter.round, answer: letter.answer, isLate: false, isSaved: false };
  }
  return votes;
}
