import { ExperimentError } from '../../engine/experiment/problem.ts';
import type { SettingValue } from '../../engine/experiment/settings.ts';
import type { Experiment } from '../../engine/experiment/types.ts';
import { type SettingChanges, settingAt, withSettings } from '../../formats/experiment/change.ts';
import type { Harm, SearchScope } from '../../formats/search-scope.ts';
import { unlessRefused } from '../unless-refused.ts';
import { measureAvailability, worstOf } from './availability.ts';
import { CleanShapes, type Goal, isOnePair, shapeOf } from './clean-shapes.ts';
import { commitProbesOf } from './commits.ts';
import { probesOf, searchable } from './probes.ts';
import { quorumNeedOf, quorumProbeOf } from './quorum.ts';
import { racksIn, remediesFor } from './remedies.ts';
import { probeReport, type SearchMeans, searchFaults, totalSchedules } from './search.ts';
import {
  type Availability,
  type Finding,
  type Fix,
  type FixReport,
  isOfCommits,
  isOfQuorum,
  type Price,
  SearchError,
  type SearchReport,
  type Work,
} from './types.ts';
import { withoutVoters } from './voters.ts';
import { reporting } from './work.ts';

interface Pair {
  topic: string;
  producer: string;
}

/** The topic and the producer alone, in the whole cluster. */
function narrowed(setup: Experiment, { topic, producer }: Pair): Experiment {
  const topics = setup.topics.filter(({ name }) => name === topic);
  const producers = setup.producers.filter(({ name }) => name === producer);
  return { ...setup, topics, producers, consumers: [], steps: [], actions: [], expect: [] };
}

/** Acknowledging one copy is no answer to a weak quorum, or to copies that share a zone. */
function keepsTwoCopies({ brokers, topics }: Experiment, { quorum }: SearchReport): boolean {
  const isCrowded = (ids: number[]): boolean => racksIn(brokers, ids).size < ids.length;
  return Boolean(quorum?.fatal.length) || topics.some(({ replicas }) => replicas.some(isCrowded));
}

/** The findings that settings may cure. While a zone takes the quorum with it, its outage is not one of them. */
function curable(findings: readonly Finding[]): Finding[] {
  const isOfZone = ({ harm, faults }: Finding): boolean => harm === 'outage' && faults.some(({ on }) => on === 'rack');
  const isZoneFatal = findings.some((finding) => isOfQuorum(finding) && isOfZone(finding));
  return findings.filter((finding) => !isOfQuorum(finding) && !(isZoneFatal && isOfZone(finding)));
}

/**
 * The sets of harms to be rid of, from all of them down: the graver a harm, the later it is given up. A fix may leave
 * a harm that was there, and may bring failing writes as its price, but no new harm to data.
 */
function goalsFor(found: readonly Harm[], { harms }: SearchScope): Harm[][] {
  let goals: Harm[][] = [[]];
  for (const harm of harms) {
    const mayStay = harm === 'outage' || found.includes(harm);
    goals = goals.flatMap((goal) => (mayStay ? [[...goal, harm], goal] : [[...goal, harm]]));
  }
  return goals.filter((goal) => goal.some((harm) => found.includes(harm)));
}

export interface FixMeans extends SearchMeans {
  clean?: CleanShapes;
}

class FixSearch {
  readonly #scope: SearchScope;
  readonly #means: SearchMeans;
  readonly #tally: FixReport = { status: 'running', fix: null, candidates: 0, schedules: 0 };
  /** The harms that each shape is known to suffer. */
  readonly #suffered = new Map<string, Finding[]>();
  readonly #clean: CleanShapes;
  #isCutShort = false;

  constructor(scope: SearchScope, { clean = new CleanShapes(), ...means }: FixMeans) {
    this.#scope = scope;
    this.#clean = clean;
    this.#means = means;
  }

  *run(whole: Experiment, report: SearchReport): Work<FixReport> {
    // Every change would fail on the quorum's own finding.
    const setup = report.findings.some(isOfQuorum) ? withoutVoters(whole) : whole;
    const pairs = new Map<string, Pair & { found: Finding[] }>();
    for (const finding of curable(report.findings)) {
      const { topics, producer } = finding;
      for (const topic of topics) {
        const found = pairs.get(`${topic} ${producer}`)?.found ?? [];
        pairs.set(`${topic} ${producer}`, { topic, producer, found: [...found, finding] });
      }
    }
    const changes: SettingChanges = {};
    for (const pair of pairs.values()) {
      this.#suffered.set(shapeOf(narrowed(setup, pair)), pair.found);
      let left = pair.found;
      // A harm that no change removes may still be made to need more faults.
      for (let faults = this.#scope.faults; faults >= 1 && left.length > 0; faults--) {
        const found = left.filter((finding) => finding.faults.length <= faults).map(({ harm }) => harm);
        const goals = goalsFor(found, this.#scope).map((harms) => ({ harms, faults }));
        const alone = narrowed(withSettings(setup, changes), pair);
        const remedy = yield* this.#smallestChange(alone, pair, goals, keepsTwoCopies(alone, report));
        Object.assign(changes, remedy?.changes);
        left = left.filter(({ harm }) => !remedy?.goal.harms.includes(harm));
      }
    }
    const fix = Object.keys(changes).length > 0 ? yield* this.#fixOf(whole, changes) : null;
    const isWhole = !this.#isCutShort && fix?.report.status !== 'stopped';
    const quorumNeed = quorumNeedOf(whole, (fix?.report ?? report).findings);
    return { ...this.#tally, status: isWhole ? 'complete' : 'stopped', fix, ...(quorumNeed && { quorumNeed }) };
  }

  *#smallestChange(
    alone: Experiment,
    { topic, producer }: Pair,
    goals: readonly Goal[],
    needsTwoCopies: boolean,
  ): Work<FixReport, { changes: SettingChanges; goal: Goal } | undefined> {
    // None at all may do, after the changes made for another topic or producer.
    const remedies = [{}, ...remediesFor(alone, topic, producer)].filter(
      (changes: SettingChanges) => !needsTwoCopies || changes[`${topic}/min.insync.replicas`] !== 1,
    );
    for (const goal of goals) {
      for (const changes of remedies) {
        if (this.#tally.schedules >= this.#scope.schedules) {
          this.#isCutShort = true;
          return undefined;
        }
        // Kafka refuses some settings together.
        const changed = unlessRefused(ExperimentError, () => withSettings(alone, changes));
        if (changed && (yield* this.#survives(changed, goal))) return { changes, goal };
      }
    }
    return undefined;
  }

  *#survives(alone: Experiment, goal: Goal): Work<FixReport, boolean> {
    const shape = shapeOf(alone);
    const suffered = this.#suffered.get(shape);
    if (suffered?.some(({ harm, faults }) => goal.harms.includes(harm) && faults.length <= goal.faults)) return false;
    if (!suffered) this.#tally.candidates++;
    this.#suffered.set(shape, suffered ?? []);
    if (this.#clean.get(alone, goal)) return true;
    let report: SearchReport;
    try {
      report = yield* this.#counting(
        searchFaults(alone, { ...this.#scope, ...goal }, { ...this.#means, firstOnly: true, rough: true }),
      );
    } catch (error) {
      if (error instanceof SearchError) return false;
      throw error;
    }
    this.#suffered.set(shape, [...(suffered ?? []), ...report.findings]);
    if (report.findings.length > 0) return false;
    this.#clean.add(alone, report);
    if (report.status !== 'complete') this.#isCutShort = true;
    return report.status === 'complete';
  }

  *#counting(search: Work<SearchReport>): Work<FixReport, SearchReport> {
    const tally = this.#tally;
    const report = yield* reporting(search, (partial) => ({
      ...tally,
      schedules: tally.schedules + totalSchedules(partial),
    }));
    tally.schedules += totalSchedules(report);
    return report;
  }

  *#fixOf(setup: Experiment, changes: SettingChanges): Work<FixReport, Fix> {
    const changed = withSettings(setup, changes);
    const known = isOnePair(setup) ? this.#clean.get(changed, this.#scope) : undefined;
    const report = known
      ? {
          ...known,
          probes: [...probesOf(changed), ...commitProbesOf(changed)].map((probe) => probeReport(probe, this.#scope)),
        }
      : yield* this.#counting(searchFaults(changed, this.#scope, this.#means));
    const addresses = Object.keys(changes);
    const isTouched = (name: string): boolean => addresses.some((address) => address.startsWith(`${name}/`));
    const prices = new Map<string, Price>();
    for (const { topics, producer } of report.probes.filter(
      (probe) => !isOfCommits(probe) && !probe.isOfTransactions,
    )) {
      for (const topic of topics.filter((name) => isTouched(name) || isTouched(producer))) {
        const [before, after] = [narrowed(setup, { topic, producer }), narrowed(changed, { topic, producer })];
        const key = `${producer} ${shapeOf(before)} ${shapeOf(after)}`;
        const price = prices.get(key) ?? {
          topics: [],
          producer,
          before: yield* this.#availability(before),
          after: yield* this.#availability(after),
        };
        prices.set(key, { ...price, topics: [...new Set([...price.topics, topic])] });
      }
    }
    const made = Object.entries(changes)
      .map(([address, to]) => ({ address, from: settingAt(setup, address) as SettingValue, to }))
      .filter(({ from, to }) => from !== to);
    const lowersMinimum = made.some(({ address, from, to }) => address.endsWith('/min.insync.replicas') && to < from);
    const addsFlushes = made.some(({ address }) => address.endsWith('/flush.messages'));
    return { changes: made, report, prices: [...prices.values()], lowersMinimum, addsFlushes };
  }

  *#availability(alone: Experiment): Work<FixReport, Availability> {
    const measures: Availability[] = [];
    for (const probe of probesOf(alone)) {
      const staged = quorumProbeOf(alone, probe);
      measures.push(yield* reporting(measureAvailability(staged, this.#scope.kinds), () => ({ ...this.#tally })));
    }
    return worstOf(measures);
  }
}

/**
 * The fewest changes of settings after which the search of `report` finds nothing, for each topic and producer in turn.
 * Where no changes do that, the fewest that remove the gravest harms. The scope's work limit holds for all the tries.
 */
export function searchFix(setup: Experiment, report: SearchReport, means: FixMeans = {}): Work<FixReport> {
  return new FixSearch(report.scope, { ...means, unmerged: report.unmerged }).run(searchable(setup), report);
}

export function changesOf({ changes }: Fix): SettingChanges {
  return Object.fromEntries(changes.map(({ address, to }) => [address, to]));
}
