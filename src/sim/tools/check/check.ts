import { HARMS, type SearchScope } from '../../formats/search-scope.ts';
import { CleanShapes } from '../fault-search/clean-shapes.ts';
import { searchFix } from '../fault-search/fix.ts';
import { searchFaults } from '../fault-search/search.ts';
import { isOfQuorum, type SearchReport, type Work } from '../fault-search/types.ts';
import { reporting } from '../fault-search/work.ts';
import type { ImportNote } from '../import/types.ts';
import { type Caveats, caveatsOf } from './caveats.ts';
import { blamingElr, mayFareWorse } from './elr.ts';
import { subjectsOf } from './subjects.ts';
import type { CheckInput, CheckOptions, CheckResult, SetupCheck, SubjectCheck } from './types.ts';

/** The gravest of several results. */
function worstResult(results: readonly CheckResult[]): CheckResult {
  if (results.includes('found')) return 'found';
  return results.includes('unfinished') ? 'unfinished' : 'nothing-found';
}

function resultOf({ report }: SubjectCheck): CheckResult {
  if (report.findings.length > 0) return 'found';
  return report.status === 'complete' ? 'nothing-found' : 'unfinished';
}

/** Writes can outlast the quorum, but then nothing fails over. */
function quorumGaps(searches: readonly SubjectCheck[]): Caveats['gaps'] {
  const isFragile = searches.some(({ report }) => report.quorum?.fatal.length);
  const isTold = searches.some(({ report }) => report.findings.some(isOfQuorum));
  return isFragile && !isTold ? [{ gap: 'controller-quorum', note: { code: 'fragile-quorum' } }] : [];
}

/**
 * "Can this lose data?", for the terminal and the browser alike: the search of each subject in turn, each with its fix.
 * Throws a `SearchError` at once if any of them is past the limits.
 */
export function checkSetup(
  setup: CheckInput,
  scope: Partial<SearchScope> = {},
  { fix: wantsFix = true, ...means }: CheckOptions = {},
): Work<SetupCheck> {
  const queue = subjectsOf(setup).map((subject) => ({
    subject,
    search: searchFaults(subject.experiment, scope, means),
  }));
  const clean = new CleanShapes();
  const skipsInternal = 'cluster' in setup && queue.length < setup.cluster.shapes.length;
  let caveats = caveatsOf('cluster' in setup ? setup.cluster : { present: [], notes: [] }, scope.harms ?? HARMS);
  const hasNote = (code: ImportNote['code']): boolean =>
    'cluster' in setup && setup.cluster.notes.some((note) => note.code === code);
  let isElrInDoubt = hasNote('elr-unknown');
  let searches: SubjectCheck[] = [];
  let worstSoFar: CheckResult = 'nothing-found';

  function known(current: SubjectCheck | null): SetupCheck {
    const results = [worstSoFar, ...(current ? [resultOf(current)] : [])];
    if (caveats.present.length > 0) results.push('found');
    const gaps = [...caveats.gaps, ...quorumGaps(searches)];
    if (searches.length < queue.length || gaps.length > 0) results.push('unfinished');
    return { result: worstResult(results), subjects: queue.length, searches, current, skipsInternal, ...caveats, gaps };
  }

  function* run(): Work<SetupCheck> {
    for (const { subject, search } of queue) {
      const searching = (report: SearchReport): SetupCheck => known({ ...subject, report, fix: null });
      const found = yield* reporting(search, searching);
      clean.add(subject.experiment, found);
      const report = yield* reporting(blamingElr(subject, found, means), () => searching(found));
      // Without the ELR, the brokers' minimum would count in place of the controller's.
      if (
        isElrInDoubt &&
        (hasNote('controller-minimum') ||
          (yield* reporting(mayFareWorse(subject, report, means), () => searching(report))))
      ) {
        isElrInDoubt = false;
        caveats = { ...caveats, gaps: [{ gap: 'no-elr', note: { code: 'elr-decides' } }, ...caveats.gaps] };
      }
      const fix =
        wantsFix && report.findings.length > 0
          ? yield* reporting(searchFix(subject.experiment, report, { ...means, clean }), (partial) =>
              known({ ...subject, report, fix: partial }),
            )
          : null;
      searches = [...searches, { ...subject, report, fix }];
      worstSoFar = worstResult(searches.map(resultOf));
      yield known(null);
    }
    return known(null);
  }
  return run();
}
