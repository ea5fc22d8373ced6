import type { Refusal } from '@offset-zero/sim';

/** What a quiz says only after an answer, and so loads with its grading. */
export interface VerdictMessages {
  runGives: string;
  extra: string;
  missing: string;
  answerAgain: string;
  showAnswer: string;
  tryAnother: string;
  fromTheRun: string;
  searching: string;
  notSearched: string;
  againstPar(made: number, par: number): string;
  refusal: Record<Refusal['code'], string>;
}
