import type { Answer, Moves } from '@offset-zero/sim';
import type { Language } from '../../i18n/language.ts';
import type { Plan, PlanStep } from '../plan/types.ts';
import { type OrderNumber, ROUNDS, type RoomState, type Round } from '../protocol/state.ts';
import type { Effort } from '../protocol/views.ts';

export interface Participant {
  seat: number;
  tokenHash: string;
  name: string;
  lang: Language;
  /** Kept so that a restarted server knows who was in the room before it hears from them. */
  isPresent: boolean;
}

interface Entry {
  step: number;
  seat: number;
  serial: number;
  atMs: number;
}

/** One tap. All are kept, since the order that closed the round may arrive after them. */
export interface Vote extends Entry {
  round: Round;
  /** 0 is none, and such a vote never counts. */
  opening: number;
  answer: Answer;
}

/** `serial` and `atMs` are of the last letter that was taken. */
export interface Work extends Entry, Effort {
  solution: Moves | null;
  /** When the first passing attempt was made, and when `solution` was. */
  solvedAtMs: number | null;
  bestAtMs: number | null;
}

/** By when the instructor gave the orders, however much later they arrived. */
export interface Opening {
  fromMs: number;
  untilMs: number | null;
}

/** The state, and what the server remembers about how it came to be. */
export interface Position {
  state: RoomState;
  stepSinceMs: number;
  /** When the latest commands were given. */
  orderedAtMs: number;
  /** By `roundKey`, each time that the round was open. */
  openings: Record<string, Opening[]>;
  /** By step, when its answer or a solution was first shown. */
  revealedAtMs: Record<number, number>;
  /** The latest order that was obeyed from each of the instructor's windows, the most recent first. */
  obeyed?: OrderNumber[];
}

/** A room in memory. Only `Store` changes it, together with its rows. */
export interface Room {
  code: string;
  createdAtMs: number;
  plan: Plan;
  position: Position;
  desk: unknown;
  /** By the hash of the token, in the order of their seats. */
  participants: Map<string, Participant>;
  /** By `roundKey`, then by seat, in the order of their serials. */
  votes: Map<string, Map<number, Vote[]>>;
  /** By step, then by seat. */
  works: Map<number, Map<number, Work>>;
}

function shelf<Key, Value>(shelves: Map<Key, Map<number, Value>>, key: Key): Map<number, Value> {
  const found = shelves.get(key) ?? new Map<number, Value>();
  shelves.set(key, found);
  return found;
}

export function roundKey(step: number, round: Round): string {
  return `${step}/${round}`;
}

export function votesAt(room: Room, step: number, round: Round): Map<number, Vote[]> {
  return shelf(room.votes, roundKey(step, round));
}

export function worksAt(room: Room, step: number): Map<number, Work> {
  return shelf(room.works, step);
}

export function roundsHeld(room: Room, step: number): Round[] {
  return ROUNDS.slice(0, room.position.state.visited[step]?.rounds ?? 0);
}

export function currentStep({ plan, position }: Room): PlanStep {
  return plan.steps[position.state.step] as PlanStep;
}

export function effortOf({ attempts, hints, wantsHelp, bestMoves }: Work): Effort {
  return { attempts, hints, wantsHelp, bestMoves };
}
