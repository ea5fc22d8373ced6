import { type Claim, type ClaimResult, checkClaims, type RunResult, withModels } from '@offset-zero/sim';
import type { Span } from '../../i18n/quiz/template.ts';

/** A prediction to make before a scene plays. The right option is the one whose claims hold in the run. */
export interface Guess {
  question: Span[];
  options: { text: Span[]; claims: Claim[] }[];
}

export const GUESS_LIMITS = { options: 6, claims: 8 } as const;

/** A query reads the first run, or any of a comparison's under `runs`. */
export function checkInRuns(claims: readonly Claim[], runs: readonly RunResult[]): ClaimResult[] {
  const [first] = runs;
  return checkClaims(first ? withModels({ ...first, runs: runs.map(withModels) }) : {}, claims);
}

/** The indexes of the options that hold. */
export function holdingOptions(
  { options }: { options: readonly { claims: Claim[] }[] },
  runs: readonly RunResult[],
): number[] {
  return options.flatMap(({ claims }, index) => (checkInRuns(claims, runs).every(({ holds }) => holds) ? [index] : []));
}
