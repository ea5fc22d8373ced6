import type { Experiment, TimedAction } from '../../engine/experiment/types.ts';
import { FAULT_KINDS, HARMS, type SearchScope } from '../../formats/search-scope.ts';
import { commitFinding, commitProbesOf, schedulesOf, stopsCommits } from './commits.ts';
import { followFault, followHealthy, type Watcher } from './course.ts';
import { DAMAGES, damageOf, faultsIn, outageCountOf, stepsOf } from './faults.ts';
import { Findings } from './findings.ts';
import { stateKey } from './observe.ts';
import { type Probe, probesOf, searchable } from './probes.ts';
import { type Hit, Trial, unlessTooLong } from './trial.ts';
import {
  DEFAULT_SCOPE,
  type Fault,
  type Finding,
  type Moment,
  SEARCH_LIMITS,
  SearchError,
  type SearchReport,
  type Work,
} from './types.ts';

export interface SearchOptions {
  /** Ends as `stopped` at the first finding. */
  firstOnly?: boolean;
  /** Leaves findings unshrunk, for a caller that only asks whether there are any. */
  rough?: boolean;
  /** Follows every state, alike or not. Far slower; the tests use it to show that merging hides nothing. */
  unmerged?: boolean;
}

/** A moment at which the next fault may strike. Past the first few, it is replayed when its turn comes, to save room. */
interface Opening {
  probe: Probe;
  actions: TimedAction[];
  atMs: number;
  kept: Trial | null;
  moment: Moment;
  faults: Fault[];
  /** Of the faults so far and of every moment, this one included. The lowest goes first. */
  rank: number;
}

/** Timing that lasts milliseconds ranks after all else. */
const INSTANT_RANK = 1000;
const DAMAGE_RANK = 3;
/** Of states that merge, the first is kept, so the moments that depend least on timers go first. */
const MOMENT_RANKS: Record<Moment, number> = {
  written: 0,
  together: 1,
  noticed: 2,
  unnoticed: 3,
  recovered: 4,
  answered: INSTANT_RANK,
  replicated: INSTANT_RANK,
  appended: INSTANT_RANK,
};
/** Settings that make one run too long do so to most, and each is slow. */
const MOST_ABANDONED = 10;
/** A probe's world takes some tens of kilobytes. */
const MOST_KEPT = 500;

function checkedScope(given: Partial<SearchScope>): SearchScope {
  const scope = { ...DEFAULT_SCOPE, ...given };
  for (const limit of ['faults', 'schedules'] as const) {
    if (scope[limit] > SEARCH_LIMITS[limit]) throw new SearchError({ code: 'over-limit', limit, found: scope[limit] });
  }
  const kinds = FAULT_KINDS.filter((kind) => scope.kinds.includes(kind));
  const harms = HARMS.filter((harm) => scope.harms.includes(harm));
  if (!(scope.faults >= 1 && scope.schedules >= 1 && kinds.length > 0 && harms.length > 0)) {
    throw new SearchError({ code: 'empty-scope' });
  }
  return { ...scope, outageFaults: Math.min(scope.outageFaults, scope.faults), kinds, harms };
}

export function totalSchedules({ schedules }: SearchReport): number {
  return schedules.reduce((sum, count) => sum + count, 0);
}

class Search {
  readonly #probes: Probe[];
  readonly #setup: Experiment;
  readonly #commitProbes: Probe[];
  readonly #commitFindings: Finding[] = [];
  readonly #report: SearchReport;
  readonly #findings: Findings;
  readonly #options: SearchOptions;
  /** Both belong to the length of schedule in hand. */
  #openings: Opening[] = [];
  #seen = new Map<Probe, Set<string>>();

  constructor(given: Experiment, scope: SearchScope, options: SearchOptions) {
    const setup = searchable(given);
    this.#probes = probesOf(setup);
    this.#setup = setup;
    this.#commitProbes = scope.harms.includes('outage') ? commitProbesOf(setup) : [];
    const probes = [...this.#probes, ...this.#commitProbes];
    this.#findings = new Findings(setup, scope);
    this.#options = options;
    this.#report = {
      status: 'running',
      scope,
      findings: [],
      probes: probes.map((probe) => ({
        ...probe.target,
        standsFor: probe.standsFor,
        faults: faultsIn(Trial.replay(probe).world, scope.kinds),
        failoverMs: probe.failoverMs,
      })),
      assumedProducer: given.producers.length === 0 && this.#probes.length > 0,
      unknownRacks: probes.some(({ stage }) => stage.brokers.some(({ rack }) => rack === null)),
      schedules: Array.from({ length: scope.faults + 1 }, () => 0),
      finishedFaults: -1,
      progress: 0,
      moments: {},
      mergedStates: 0,
      abandoned: 0,
      records: {},
    };
  }

  *run(): Work<SearchReport> {
    const report = this.#report;
    for (const probe of this.#probes) {
      const healthy = { probe, faults: [], rank: 0 };
      yield* this.#follow(healthy, (watcher) => followHealthy(Trial.replay(probe), watcher));
    }
    for (report.finishedFaults = 0; report.finishedFaults < report.scope.faults; report.finishedFaults++) {
      if (!(yield* this.#searchCommits(report.finishedFaults + 1)) || !(yield* this.#lengthen())) break;
    }
    report.status = report.finishedFaults === report.scope.faults && report.abandoned === 0 ? 'complete' : 'stopped';
    return this.#snapshot();
  }

  /** Adds one fault to every opening: those with the plainest timing and the least damage first. */
  *#lengthen(): Work<SearchReport, boolean> {
    const report = this.#report;
    const turns = this.#openings
      .flatMap((opening) => DAMAGES.map((damage) => ({ opening, damage, rank: opening.rank + damage * DAMAGE_RANK })))
      .sort((a, b) => a.rank - b.rank);
    this.#openings = [];
    this.#seen = new Map();
    for (const [index, { opening, damage, rank }] of turns.entries()) {
      const { probe, actions, atMs, moment, faults } = opening;
      report.progress = index / turns.length;
      if (!this.#findings.wantsAny(probe, faults.length + 1)) continue;
      if (damage === 0) report.moments[moment] = (report.moments[moment] ?? 0) + 1;
      const start = opening.kept ?? Trial.replay(probe, actions, atMs);
      for (const fault of faultsIn(start.world, report.scope.kinds)) {
        if (damageOf(fault) !== damage) continue;
        if (this.#mustStop()) return false;
        yield* this.#follow({ probe, faults: [...faults, fault], rank }, (watcher) => {
          const trial = start.fork();
          for (const step of stepsOf(fault, probe.stage.brokers)) trial.act(step);
          followFault(trial, faults.length === 0 || watcher.wantsOutage, watcher);
        });
      }
      yield this.#snapshot();
    }
    report.progress = 0;
    return true;
  }

  /** One finding is enough for each of the setup's groups, or for all the assumed ones. */
  *#searchCommits(length: number): Work<SearchReport, boolean> {
    const report = this.#report;
    const isFound = ({ target }: Probe): boolean =>
      this.#commitFindings.some(({ producer }) => this.#setup.consumers.length === 0 || producer === target.producer);
    for (const probe of this.#commitProbes) {
      for (const faults of schedulesOf(probe, report.scope, length)) {
        if (isFound(probe)) break;
        if (this.#mustStop()) return false;
        const stops = unlessTooLong(() => stopsCommits(probe, faults));
        if (stops === undefined) report.abandoned++;
        else report.schedules[length] = (report.schedules[length] ?? 0) + 1;
        if (stops) this.#commitFindings.push(commitFinding(this.#setup, probe, faults));
        this.#listFindings();
        yield this.#snapshot();
      }
    }
    return true;
  }

  #listFindings(): void {
    this.#report.findings = [...this.#findings.list(), ...this.#commitFindings];
  }

  #mustStop(): boolean {
    const report = this.#report;
    if (this.#options.firstOnly && report.findings.length > 0) return true;
    return totalSchedules(report) >= report.scope.schedules || report.abandoned >= MOST_ABANDONED;
  }

  *#follow(
    { probe, faults, rank }: Omit<Opening, 'actions' | 'atMs' | 'kept' | 'moment'>,
    course: (watcher: Watcher) => void,
  ): Work<SearchReport, void> {
    const report = this.#report;
    const { scope } = report;
    const isLast = faults.length === scope.faults;
    const wantsOutage = outageCountOf(faults, probe.target.replicas) <= scope.outageFaults;
    const hits: Hit[] = [];
    const watcher: Watcher = {
      // A schedule has at most one fault that needs such timing.
      wantsInstants: !isLast && rank < INSTANT_RANK,
      wantsOutage,
      offer: (trial, moment) => {
        if (isLast || !this.#isNew(trial, `${moment} ${wantsOutage}`)) return;
        const [actions, atMs] = [[...trial.actions], trial.nowMs];
        const kept = this.#openings.length < MOST_KEPT ? trial.fork() : null;
        this.#openings.push({ probe, actions, atMs, kept, moment, faults, rank: rank + MOMENT_RANKS[moment] });
      },
      isNew: (trial, point) => this.#isNew(trial, `${point} ${wantsOutage}`),
      end: ({ actions, nowMs, world }, harms) => {
        report.schedules[faults.length] = (report.schedules[faults.length] ?? 0) + 1;
        report.records[world.records.length] = (report.records[world.records.length] ?? 0) + 1;
        for (const harm of harms) hits.push({ probe, harm, faults, actions, endMs: nowMs });
      },
    };
    const isDone = unlessTooLong(() => {
      course(watcher);
      return true;
    });
    if (!isDone) report.abandoned++;
    for (const hit of hits) {
      if (!this.#findings.wants(probe, hit.harm, faults.length)) continue;
      for (const _ of this.#findings.add(hit, this.#options.rough ?? false)) yield this.#snapshot();
      this.#listFindings();
      yield this.#snapshot();
    }
  }

  #isNew(trial: Trial, point: string): boolean {
    if (this.#options.unmerged) return true;
    const seen = this.#seen.get(trial.probe) ?? new Set();
    this.#seen.set(trial.probe, seen);
    const { size } = seen;
    if (seen.add(`${point} ${stateKey(trial.world)}`).size > size) return true;
    this.#report.mergedStates++;
    return false;
  }

  #snapshot(): SearchReport {
    const { schedules, moments, records } = this.#report;
    return { ...this.#report, schedules: [...schedules], moments: { ...moments }, records: { ...records } };
  }
}

/**
 * Looks for the shortest schedules of faults that harm this setup's data. Of the experiment's steps it reads only who
 * writes to which topic. Throws a `SearchError` at once for a setup or a scope past the limits.
 */
export function searchFaults(
  setup: Experiment,
  scope: Partial<SearchScope> = {},
  options: SearchOptions = {},
): Work<SearchReport> {
  return new Search(setup, checkedScope(scope), options).run();
}
