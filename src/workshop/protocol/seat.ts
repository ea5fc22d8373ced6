import type { Answer, Moves, Refusal } from '@offset-zero/sim';
import type { Language } from '../../i18n/language.ts';
import type { PlanStep } from '../plan/types.ts';
import type { Round } from './state.ts';
import type { Timing } from './timing.ts';
import type { Effort, OwnView, PublicView } from './views.ts';

/** What passes between a participant's device and the server. */

export interface Profile {
  /** Left out, it stays as it was. */
  name?: string;
  lang: Language;
}

/** Grows with each thing that a device sends. It tells a resent letter from a new one, and an old one from both. */
interface Numbered {
  serial: number;
  step: number;
  timing?: Timing;
}

export interface Ballot extends Numbered {
  round: Round;
  /** The opening of that round which the device was showing. Left out, the latest. */
  opening?: number;
  answer: Answer;
}

export interface Attempt extends Numbered {
  moves: Moves;
}

export type Progress = { step: number } & Partial<Pick<Effort, 'hints' | 'wantsHelp'>>;

/** What the server's replay of an attempt gave. */
export interface Grade {
  passed: boolean;
  moves: number;
  refusal: Refusal['code'] | null;
}

/** A stream sends only the parts that changed, and a step, which is most of the bytes, seldom does. */
export interface SeatParts {
  /** Grows with every change, so that a slow response can't undo a newer event. */
  version: number;
  nowMs: number;
  step: PlanStep;
  room: Omit<PublicView, 'step'>;
  own: OwnView;
}

/** The response to whatever a participant sends. */
export interface Receipt extends Pick<SeatParts, 'version' | 'own'> {
  grade?: Grade;
}
