import { searchFaults } from '../fault-search/search.ts';
import type { SearchReport, Work } from '../fault-search/types.ts';
import { type ChallengeVerdict, gradeChallenge, type Refusal, withSearch } from './grade-challenge.ts';
import type { Challenge, Moves, Quiz } from './types.ts';

/** The search that a verdict still needs. Null where the challenge has none, or its own run has already failed. */
export function searchAttempt({ passed, played }: ChallengeVerdict): Work<SearchReport> | null {
  const { survives } = played.task;
  return passed && survives ? searchFaults(played.experiment, survives, { firstOnly: true }) : null;
}

/**
 * The whole verdict: `gradeChallenge`, then the search for faults that the challenge must survive. That search depends
 * only on the settings, so `searched` can keep its reports among the attempts at one variant of a quiz.
 */
export function* judgeChallenge(
  quiz: Quiz<Challenge>,
  moves: Moves,
  searched: Map<string, SearchReport> = new Map(),
): Work<SearchReport, ChallengeVerdict | { refusal: Refusal }> {
  const verdict = gradeChallenge(quiz, moves);
  if (verdict.refusal) return verdict;
  const search = searchAttempt(verdict);
  if (!search) return verdict;
  const { config, topics, producers } = verdict.played.experiment;
  const settings = JSON.stringify([config, topics, producers]);
  const report = searched.get(settings) ?? (yield* search);
  searched.set(settings, report);
  return withSearch(verdict, report);
}
