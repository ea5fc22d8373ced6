import type { Seat, SeatView } from '../client/participant.ts';
import { isRevealed } from '../protocol/state.ts';

export interface SeatProps {
  seat: Seat;
  view: SeatView;
}

/** Where this device keeps one part of its work at the current step. */
export function workKey({ code, step }: SeatView, part: string): string {
  return `${code}:${step.id}:${part}`;
}

/** Whether the participant has the controls. A question's run is never theirs before the reveal. */
export function isOnTheirOwn({ step, state }: SeatView): boolean {
  if (step.type === 'challenge') return state.isReleased || (state.phase === 'work' && state.run === null);
  if (step.type === 'question') return state.isReleased && isRevealed(state.phase);
  return state.isReleased && (step.type === 'run' || step.type === 'compare');
}
