import { type Claim, checkClaims, type RunResult, withModels } from '@offset-zero/sim';
import type { Span } from '../../i18n/quiz/template.ts';

/** A prediction to make before a scene plays. The right option is the one whose claims hold in the run. */
export interface Guess {
  question: Span[];
  options: { text: Span[]; claims: Claim[] }[];
}

export const GUESS_LIMITS = { options: 6, claims: 8 } as const;

/** The indexes of the options that hold. A query reads the first run, or any of a comparison's under `runs`. */
export function holdingOptions(
  { options }: { options: readonly { claims: Claim[] }[] },
  runs: readonly RunResult[],
): number[] {
  const [first] = runs;
  const root = first ? withModels({ ...first, runs: runs.map(withModels) }) : {};
  return options.flatMap(({ claims }, index) => (checkClaims(root, claims).every(({ holds }) => holds) ? [index] : []));
}
