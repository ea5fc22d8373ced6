import type { Answer, FileCause, Moves, Problem } from '@offset-zero/sim';
import type { Language } from '../../i18n/language.ts';
import type { Localized, PlanStep, PlanSummary } from '../plan/types.ts';
import type { RoomState, Round } from './state.ts';

/** One round's votes, the commonest answer first. Both languages count together. */
export type Tally = { answer: Answer; count: number }[];

/** What the whole room may see. The projector shows this and nothing else. */
export interface PublicView {
  code: string;
  title: Localized<string>;
  stepCount: number;
  state: RoomState;
  /** The current step, without notes, and until the reveal without the explanation, feedback and solution. */
  step: PlanStep;
  /** Those who are here now, and those who answered this step and left: the 30 of "24 of 30". */
  present: number;
  /** How many have voted in the round on show, or else the latest, or have solved the challenge. */
  answered: number;
  /** One for each round that was held. Null until it is shown. */
  tallies: Tally[] | null;
}

export interface OwnVote {
  round: Round;
  answer: Answer;
  /** It was cast after its round had closed, so it is kept but not counted. */
  isLate: boolean;
}

/** A participant's last word in a round, which came after its close and so is not the answer that counts. */
export interface MissedVote {
  step: number;
  round: Round;
  serial: number;
  /** Whether an earlier answer of theirs counts instead. */
  isChange: boolean;
}

/** How far one participant has got with one challenge. */
export interface Effort {
  attempts: number;
  hints: number;
  wantsHelp: boolean;
  /** The fewest moves of an attempt that passed. */
  bestMoves: number | null;
}

/** What the server holds of one participant at the current step. Only they get it. */
export interface OwnView {
  step: number;
  name: string;
  /** In the order of joining, from 1. It stands for someone who gave no name. */
  seat: number;
  /** For each round the vote that counts, or else a late one. */
  votes: OwnVote[];
  /** Of every step, since the room may have moved on by the time that a device is heard. */
  missed: MissedVote[];
  /** The highest of their votes at this step, which the next must exceed in whichever tab it is cast. */
  serial: number;
  effort: Effort | null;
}

export type StuckReason = 'asked' | 'attempts' | 'silent';

export interface Person {
  seat: number;
  /** May be empty. */
  name: string;
  lang: Language;
  isOnline: boolean;
  /** Online, or lately so. */
  isPresent: boolean;
  /** In the round that `answered` counts. */
  hasVoted: boolean;
  /** At the current challenge. Null if they haven't begun. */
  effort: Effort | null;
  /** They asked for help, failed several times, or have sent nothing for minutes. */
  stuck: StuckReason | null;
  /** Their best passing attempt. */
  solution: Moves | null;
}

/** The public view, and beside it what only the instructor's secret opens. */
export interface InstructorView {
  shared: PublicView;
  people: Person[];
  /** Of the current question or poll, live. Empty at other steps. */
  tallies: Tally[];
  /** How many of each round's votes are right. */
  correct: number[];
  /** Whatever the console keeps with the room, such as its timer. */
  desk: unknown;
}

export interface StampedView {
  view: InstructorView;
  nowMs: number;
  /** Grows with every change, so that a slow response can't undo a newer event. */
  version: number;
}

export interface RoomSummary {
  code: string;
  title: Localized<string>;
  createdAtMs: number;
  step: number;
  stepCount: number;
  participants: number;
}

/** One device's go at the connection check. */
export interface ConnectionCheck {
  /** Shown on the device too, to tell whose row it is. */
  id: string;
  atMs: number;
  /** The device's network address, and the server's address as the device typed it. */
  from: string;
  host: string;
  /** Such as `Android · Chrome`. */
  device: string;
  roundTripMs: number;
  /** False if something on the way holds a stream back. The room then works by polling. */
  streams: boolean;
}

export interface FaultyPlan {
  file: string;
  problems: Problem<FileCause>[];
  /** Whether the last version that loaded is still offered. */
  isKept: boolean;
}

/** What the instructor sees before choosing a room. */
export interface Overview {
  /** Origins such as `http://192.168.0.5:8080`, the likeliest first. */
  addresses: string[];
  rooms: RoomSummary[];
  /** The plans given with `--plan`. */
  plans: PlanSummary[];
  /** Those of their files that don't load as they now are. */
  faultyPlans: FaultyPlan[];
  /** Changes whenever those files do. */
  plansRevision: number;
  /** The newest first. */
  checks: ConnectionCheck[];
}
