import type { Answer, Mistake, Moves } from '@offset-zero/sim';
import type { Language } from '../../i18n/language.ts';
import type { Localized } from '../plan/types.ts';
import type { Round } from './state.ts';
import type { Effort, Tally } from './views.ts';

export const RESULTS_KIND = 'offset-zero-results';
export const RESULTS_FORMAT = 1;

/** One wrong idea about a question, and how many held it in each round. */
export interface Misconception {
  type: Mistake['type'];
  /** The options or items that it is about, or the id of a known wrong number. */
  about: string[];
  label: Localized<string>;
  /** What the quiz tells someone who thinks so. */
  feedback: Localized<string>;
  counts: number[];
}

/** Of those who voted in both rounds. */
export interface Shift {
  stayedRight: number;
  wrongToRight: number;
  rightToWrong: number;
  stayedWrong: number;
}

interface StepResult {
  step: number;
  id: string;
  quiz: string;
  title: Localized<string>;
}

export interface CastVote {
  seat: number;
  round: Round;
  answer: Answer;
  isLate: boolean;
  at: string;
}

export interface QuestionResult extends StepResult {
  question: Localized<string>;
  rightAnswer: Answer;
  rounds: { answered: number; correct: number; tally: Tally }[];
  shift: Shift | null;
  /** The commonest first. */
  misconceptions: Misconception[];
  /** For each round and seat the vote that counts, and after it the last one that was cast too late, if any. */
  votes: (CastVote & { isCorrect: boolean })[];
}

export interface PollResult extends Omit<StepResult, 'quiz'> {
  question: Localized<string>;
  answered: number;
  options: { letter: string; label: Localized<string>; count: number }[];
  /** An answer is a list of letters. */
  votes: CastVote[];
}

export interface ChallengeResult extends StepResult {
  par: number;
  tried: number;
  solved: number;
  efforts: EffortResult[];
}

/** The two marks are null without a solution, and for one that was stored without its time. */
export interface EffortResult extends Effort {
  seat: number;
  solution: Moves | null;
  /** Whether `solution` was made after the room had been shown one. */
  isAfterShown: boolean | null;
  /** Whether they had any solution before that. */
  wasSolvedBefore: boolean | null;
}

/** The JSON export. It has the questions, polls and challenges that the room has reached. */
export interface Results {
  kind: typeof RESULTS_KIND;
  format: typeof RESULTS_FORMAT;
  code: string;
  plan: string;
  title: Localized<string>;
  createdAt: string;
  participants: { seat: number; name: string; lang: Language }[];
  questions: QuestionResult[];
  polls: PollResult[];
  challenges: ChallengeResult[];
}

/** `answers.csv` has a row for each vote and effort, `questions.csv` one for each answer and misconception. */
export const EXPORT_FILES = ['results.json', 'answers.csv', 'questions.csv'] as const;
export type ExportFile = (typeof EXPORT_FILES)[number];
