import { ELR_FEATURE, hasElr } from '../../engine/experiment/features.ts';
import type { Experiment } from '../../engine/experiment/types.ts';
import type { Harm } from '../../formats/search-scope.ts';
import { type SearchMeans, searchFaults } from '../fault-search/search.ts';
import type { Finding, SearchReport, Work } from '../fault-search/types.ts';
import type { Subject } from './types.ts';

/** What eligible leader replicas change for a setup. Each answer is a second search, with the feature the other way. */

function searchOther(
  experiment: Experiment,
  { scope }: SearchReport,
  harms: Harm[],
  means: SearchMeans,
): Work<SearchReport> {
  const features = { [ELR_FEATURE]: hasElr(experiment) ? 0 : 1 } as const;
  return searchFaults({ ...experiment, features }, { ...scope, harms }, { ...means, rough: true });
}

const isAlike = (a: Finding, b: Finding): boolean =>
  a.harm === b.harm && a.producer === b.producer && a.topics.some((topic) => b.topics.includes(topic));

/** For a report made with them: whether the setup may do worse without. Duplicates and order are the producer's affair. */
export function* mayFareWorse(
  { experiment, shape }: Subject,
  report: SearchReport,
  means: SearchMeans,
): Work<unknown, boolean> {
  // At a minimum of 1 only the last leader is ever eligible, and it is elected again either way.
  if (shape && Math.min(shape.minInsyncReplicas, shape.factor) === 1) return false;
  const harms = report.scope.harms.filter((harm) => harm === 'loss' || harm === 'outage');
  if (harms.length === 0) return false;
  const isNew = (found: Finding): boolean =>
    !report.findings.some((known) => isAlike(known, found) && known.faults.length <= found.faults.length);
  const search = searchOther(experiment, report, harms, means);
  for (let step = search.next(); !step.value.findings.some(isNew); step = search.next()) {
    if (step.done) return step.value.status !== 'complete';
    yield;
  }
  return true;
}

/** For a report made without them: the same, with a further reason on each loss that turning them on would end. */
export function* blamingElr(
  { experiment }: Subject,
  report: SearchReport,
  means: SearchMeans,
): Work<unknown, SearchReport> {
  const isSuspect = ({ reasons }: Finding): boolean => reasons.includes('last-in-isr');
  if (!report.findings.some(isSuspect)) return report;
  const other = yield* searchOther(experiment, report, ['loss'], means);
  const isEnded = (found: Finding): boolean =>
    isSuspect(found) && other.status === 'complete' && !other.findings.some((left) => isAlike(left, found));
  const findings = report.findings.map(
    (found): Finding => (isEnded(found) ? { ...found, reasons: [...found.reasons, 'elr-would-prevent'] } : found),
  );
  return { ...report, findings };
}
