import {
  type Experiment,
  ExperimentError,
  importCluster,
  isExperimentText,
  LIMITS,
  type Problem,
  parseExperiment,
  placesIn,
} from '@offset-zero/sim';
import { type PlaygroundLimit, passedLimit } from '../../share/playground-limits.ts';
import type { BrokenClaim } from '../state/claims.ts';
import { hasSecret } from '../state/secrets.ts';

/** Anything that is wrong at a place in the text. */
export type Mistake =
  | Problem
  | (({ code: 'playground-limit'; limit: PlaygroundLimit } | ({ code: 'claim' } & BrokenClaim)) &
      Pick<Problem, 'line' | 'column'>);

export type Reading =
  | { kind: 'experiment'; experiment: Experiment }
  | { kind: 'problems'; problems: Mistake[] }
  /** Kafka's own files. The reader's problems would quote them, passwords and all. */
  | { kind: 'importable' };

export function readText(text: string): Reading {
  try {
    const experiment = parseExperiment(text);
    const passed = passedLimit(experiment);
    if (!passed) return { kind: 'experiment', experiment };
    return {
      kind: 'problems',
      problems: [{ code: 'playground-limit', limit: passed.limit, ...placesIn(text)(passed.path) }],
    };
  } catch (error) {
    const isForeign = text.length <= LIMITS.fileCharacters && !isExperimentText(text);
    if (isForeign && importCluster([{ name: '', text }]).inputs.length > 0) return { kind: 'importable' };
    if (error instanceof ExperimentError)
      return { kind: 'problems', problems: hasSecret(text) ? error.problems.map(unquoted) : error.problems };
    // Brackets nested too deeply for the stack.
    if (!(error instanceof RangeError)) throw error;
    return { kind: 'problems', problems: [{ code: 'syntax', reason: '', detail: '', path: [] }] };
  }
}

export function placedClaims(text: string, claims: readonly BrokenClaim[]): Mistake[] {
  if (claims.length === 0) return [];
  const placeOf = placesIn(text);
  return claims.map((broken) => ({ code: 'claim', ...broken, ...placeOf(['expect', broken.claim.query]) }));
}

function unquoted(problem: Problem): Problem {
  if ('found' in problem) return { ...problem, found: '"…"' };
  return 'name' in problem && hasSecret(problem.name) ? { ...problem, name: '…' } : problem;
}
