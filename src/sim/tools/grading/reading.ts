import type { Claim, Experiment, Json } from '../../engine/experiment/types.ts';
import { type ClaimResult, checkClaims, queryValue } from '../../engine/observe/query.ts';
import type { Fact } from '../../engine/protocol/facts.ts';
import type { RunResult } from '../../engine/run.ts';
import { settingAt } from '../../formats/experiment/change.ts';
import type { Quiz } from '../../formats/quiz/types.ts';
import { withModels } from '../models/queries.ts';

const SETTINGS_PREFIX = 'settings.';

/** A query into the run, or `params.NAME`, or `settings.ADDRESS`. */
export function quizValue(quiz: Quiz, run: RunResult, query: string): Json {
  if (query.startsWith(SETTINGS_PREFIX)) return settingAt(quiz.experiment, query.slice(SETTINGS_PREFIX.length)) ?? null;
  return queryValue(withModels({ ...run, params: quiz.params }), query);
}

export function checkQuizClaims(quiz: Quiz, run: RunResult, claims: readonly Claim[]): ClaimResult[] {
  return claims.flatMap((claim) =>
    checkClaims({ found: quizValue(quiz, run, claim.query) }, [{ ...claim, query: 'found' }]).map((result) => ({
      ...result,
      claim,
    })),
  );
}

export function allHold(quiz: Quiz, run: RunResult, claims: readonly Claim[]): boolean {
  return checkQuizClaims(quiz, run, claims).every(({ holds }) => holds);
}

/** What a query finds, as a list: nothing for null, and one item for a lone value. */
export function quizList(quiz: Quiz, run: RunResult, query: string): Json[] {
  const found = quizValue(quiz, run, query);
  if (found === null) return [];
  return Array.isArray(found) ? found : [found];
}

/** The facts among what these queries find, each once, in the order in which they happened. */
export function factsFound(quiz: Quiz, run: RunResult, queries: readonly string[]): Fact[] {
  const found = new Set<unknown>(queries.flatMap((query) => quizList(quiz, run, query)));
  return run.facts.filter((fact) => found.has(fact));
}

/** The experiment with nothing after the mark, so that its run gives nothing away. */
export function upToMark(experiment: Experiment, mark: string, run: RunResult): Experiment {
  const last = experiment.steps.findIndex((step) => step.type === 'mark' && step.name === mark);
  const actions = experiment.actions.filter(({ atMs }) => atMs < (run.marks[mark]?.atMs ?? 0));
  return { ...experiment, steps: experiment.steps.slice(0, last + 1), actions, settleMs: 0 };
}
