import type { Experiment } from '../../engine/experiment/types.ts';
import type { Challenge, Moves, Quiz } from '../../formats/quiz/types.ts';
import { MOST_CHALLENGE_SCHEDULES } from '../../formats/quiz/types.ts';
import type { SearchScope } from '../../formats/search-scope.ts';
import { searchFaults } from '../fault-search/search.ts';
import type { Finding, SearchReport, Work } from '../fault-search/types.ts';
import { hasSurvived } from './challenge.ts';
import { settingsKey } from './extras.ts';
import {
  type AttemptReport,
  type ChallengeVerdict,
  type DueSearch,
  gradeChallenge,
  type Refusal,
  withSearch,
} from './grade-challenge.ts';

/**
 * Where settings that the goal didn't need are put to the test. Enough faults of every kind break any cluster, which
 * would tell no two apart, so each scope is one that sound settings come through: any one fault; a leader left alone
 * that loses power or its disk; and three clean stops, which is what it takes for an unclean election to lose a record.
 */
const EXTRAS_SCOPES: Partial<SearchScope>[] = [
  { faults: 1 },
  { faults: 2, harms: ['loss'], kinds: ['cut', 'power-off'] },
  { faults: 2, harms: ['loss'], kinds: ['cut', 'wipe'] },
  { faults: 3, harms: ['loss'], kinds: ['stop'] },
];

/** Finds only harm that the same cluster is safe from without the extras. */
function* searchExtras(experiment: Experiment, without: Experiment): Work<SearchReport, AttemptReport | undefined> {
  const isSame = (a: Finding, b: Finding): boolean =>
    a.harm === b.harm && a.topic === b.topic && a.producer === b.producer;
  let outcome: AttemptReport | undefined;
  for (const part of EXTRAS_SCOPES) {
    const scope = { ...part, schedules: MOST_CHALLENGE_SCHEDULES };
    const report = yield* searchFaults(experiment, scope);
    const anyway = report.findings.length > 0 ? yield* searchFaults(without, scope, { rough: true }) : null;
    const findings =
      anyway?.status === 'complete'
        ? report.findings.filter((found) => !anyway.findings.some((other) => isSame(found, other)))
        : [];
    outcome = { ...report, status: 'complete', findings, isOfExtras: true };
    if (findings.length > 0) break;
  }
  return outcome;
}

/** The challenge's own search, and then that of the extras. It ends with the first report that fails the attempt. */
export function* searchSettings({ experiment, survives, without }: DueSearch): Work<SearchReport, AttemptReport> {
  const own = survives && (yield* searchFaults(experiment, survives, { firstOnly: true }));
  if (own && !hasSurvived(own)) return own;
  const extras = without && (yield* searchExtras(experiment, without));
  return (extras && !hasSurvived(extras) ? extras : (own ?? extras)) as AttemptReport;
}

/** The search that a verdict still needs. Null where it needs none, or its own run has already failed. */
export function searchAttempt({ due }: ChallengeVerdict): Work<SearchReport, AttemptReport> | null {
  return due && searchSettings(due);
}

/**
 * The whole verdict: `gradeChallenge`, then the search for faults that it calls for. That search depends only on the
 * settings, so `searched` can keep its reports among the attempts at one variant of a quiz.
 */
export function* judgeChallenge(
  quiz: Quiz<Challenge>,
  moves: Moves,
  searched: Map<string, SearchReport> = new Map(),
): Work<SearchReport, ChallengeVerdict | { refusal: Refusal }> {
  const verdict = gradeChallenge(quiz, moves);
  if (verdict.refusal || !verdict.due) return verdict;
  const { experiment, without } = verdict.due;
  const key = settingsKey(experiment) + (without ? settingsKey(without) : '');
  const report = searched.get(key) ?? (yield* searchSettings(verdict.due));
  searched.set(key, report);
  return withSearch(verdict, report);
}
