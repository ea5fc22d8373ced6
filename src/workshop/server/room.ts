import type { Answer, Moves } from '@offset-zero/sim';
import type { Language } from '../../i18n/language.ts';
import type { Plan, PlanStep } from '../plan/types.ts';
import type { OrderNumber, RoomState, Round } from '../protocol/state.ts';
import type { Effort } from '../protocol/views.ts';

export interface Participant {
  seat: number;
  tokenHash: string;
  name: string;
  lang: Language;
}

interface Entry {
  step: number;
  seat: number;
  /** Of the last letter that was taken. */
  serial: number;
  atMs: number;
}

export interface Vote extends Entry {
  round: Round;
  answer: Answer;
  isLate: boolean;
}

export interface Work extends Entry, Effort {
  solution: Moves | null;
}

/** The state, and what the server remembers about how it came to be. */
export interface Position {
  state: RoomState;
  stepSinceMs: number;
  /** By step, the last round whose tally or answer the room has seen. */
  exposed: Record<number, Round>;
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
  /** By `step/round`, then by seat. */
  votes: Map<string, Map<number, Vote>>;
  /** By step, then by seat. */
  works: Map<number, Map<number, Work>>;
}

function shelf<Key, Value>(shelves: Map<Key, Map<number, Value>>, key: Key): Map<number, Value> {
  const found = shelves.get(key) ?? new Map<number, Value>();
  shelves.set(key, found);
  return found;
}

export function votesAt(room: Room, step: number, round: Round): Map<number, Vote> {
  return shelf(room.votes, `${step}/${round}`);
}

export function worksAt(room: Room, step: number): Map<number, Work> {
  return shelf(room.works, step);
}

export function roundsHeld(room: Room, step: number): Round[] {
  return ([1, 2] as const).slice(0, room.position.state.visited[step]?.rounds ?? 0);
}

export function currentStep({ plan, position }: Room): PlanStep {
  return plan.steps[position.state.step] as PlanStep;
}

export function effortOf({ attempts, hints, wantsHelp, bestMoves }: Work): Effort {
  return { attempts, hints, wantsHelp, bestMoves };
}
