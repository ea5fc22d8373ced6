import type { Experiment } from '../../engine/experiment/types.ts';
import { FAULT_KINDS, HARMS, type SearchScope } from '../../formats/search-scope.ts';
import { commitFinding, commitProbesOf, schedulesOf, stopsCommits } from './commits.ts';
import { Crew } from './crew.ts';
import { actionsUpTo, Explorer, type Ground, type Position, type Trace, type Turn } from './explorer.ts';
import { DAMAGES, faultsIn } from './faults.ts';
import { Findings } from './findings.ts';
import { type Probe, probesOf, searchable } from './probes.ts';
import { quorumFinding, quorumProbeOf, quorumSchedulesOf, strikeQuorum } from './quorum.ts';
import { type Hit, Trial, unlessTooLong } from './trial.ts';
import {
  DEFAULT_SCOPE,
  type Fault,
  type Finding,
  isOfCommits,
  type Moment,
  type ProbeReport,
  SEARCH_LIMITS,
  SearchError,
  type SearchReport,
  type Work,
} from './types.ts';

/** How to search, where the scope says what for. */
export interface SearchMeans {
  /** Merges only equal states, and not like ones. Several times slower for each fault. */
  unmerged?: boolean;
  /** Other threads that share the work. */
  crew?: Crew;
}

export interface SearchOptions extends SearchMeans {
  /** Ends as `stopped` at the first finding. */
  firstOnly?: boolean;
  /** Leaves findings unshrunk, for a caller that only asks whether there are any. */
  rough?: boolean;
}

/** A moment at which the next fault may strike. */
interface Opening {
  position: Position;
  moment: Moment;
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

export function probeReport(probe: Probe, { kinds }: SearchScope): ProbeReport {
  const { target, standsFor, failoverMs } = probe;
  return { ...target, standsFor, faults: faultsIn(Trial.start(probe).world, kinds), failoverMs };
}

class Search {
  readonly #probes: Probe[];
  readonly #setup: Experiment;
  readonly #commitProbes: Probe[];
  readonly #commitFindings: Finding[] = [];
  readonly #quorumProbes: Probe[];
  readonly #quorumFindings: Finding[] = [];
  readonly #report: SearchReport;
  readonly #findings: Findings;
  readonly #options: SearchOptions;
  readonly #ground: Ground;
  /** Both belong to the length of schedule in hand. */
  #openings: Opening[] = [];
  #seen = new Set<string>();
  #positions = 0;

  constructor(given: Experiment, scope: SearchScope, options: SearchOptions) {
    const setup = searchable(given);
    this.#probes = probesOf(setup);
    this.#setup = setup;
    this.#commitProbes = scope.harms.includes('outage') ? commitProbesOf(setup) : [];
    const voters = scope.harms.includes('outage') && scope.outageFaults > 0 ? setup.controllers : undefined;
    this.#quorumProbes = voters ? this.#probes.map((probe) => quorumProbeOf(setup, probe)) : [];
    const probes = [...this.#probes, ...this.#commitProbes];
    this.#findings = new Findings(setup, scope);
    this.#options = options;
    this.#ground = { probes: this.#probes, scope, unmerged: options.unmerged ?? false };
    this.#report = {
      status: 'running',
      scope,
      findings: [],
      probes: probes.map((probe) => probeReport(probe, scope)),
      assumedProducer: given.producers.length === 0 && this.#probes.length > 0,
      unknownRacks: probes.some(({ stage }) => stage.brokers.some(({ rack }) => rack === null)),
      ...(voters && this.#probes.length > 0 && { quorum: { voters: voters.map(({ id }) => id), fatal: [] } }),
      schedules: Array.from({ length: scope.faults + 1 }, () => 0),
      finishedFaults: -1,
      progress: 0,
      moments: {},
      unmerged: this.#ground.unmerged,
      mergedStates: 0,
      abandoned: 0,
      records: {},
    };
  }

  *run(): Work<SearchReport> {
    const report = this.#report;
    for (const probe of this.#probes.keys()) {
      const from: Position = { id: this.#positions++, probe, parent: null, actions: [], atMs: 0, faults: [] };
      yield* this.#take(from, 0, new Explorer(this.#ground).healthy(from));
    }
    for (report.finishedFaults = 0; report.finishedFaults < report.scope.faults; report.finishedFaults++) {
      const length = report.finishedFaults + 1;
      if (!(yield* this.#searchQuorum(length)) || !(yield* this.#searchCommits(length))) break;
      if (!(yield* this.#lengthen())) break;
    }
    report.status = report.finishedFaults === report.scope.faults && report.abandoned === 0 ? 'complete' : 'stopped';
    return this.#snapshot();
  }

  /** Adds one fault to every opening: those with the plainest timing and the least damage first. */
  *#lengthen(): Work<SearchReport, boolean> {
    const report = this.#report;
    const ranked = this.#openings
      .flatMap((opening) => DAMAGES.map((damage) => ({ opening, damage, rank: opening.rank + damage * DAMAGE_RANK })))
      .sort((a, b) => a.rank - b.rank);
    this.#openings = [];
    this.#seen = new Set();
    const isWanted = ({ probe, faults }: Position): boolean =>
      this.#findings.wantsAny(this.#probes[probe] as Probe, faults.length + 1);
    function* turns(): Generator<Turn> {
      for (const [index, { opening, damage, rank }] of ranked.entries()) {
        // A schedule has at most one fault that needs timing to the millisecond.
        if (isWanted(opening.position))
          yield { index, from: opening.position, damage, wantsInstants: rank < INSTANT_RANK };
      }
    }
    const explorer = new Explorer(this.#ground);
    const isSeen = (key: string): boolean => this.#seen.has(key);
    for (const explored of (this.#options.crew ?? new Crew()).explore(this.#ground, explorer, turns())) {
      if (explored && isWanted(explored[0].from)) {
        const [turn, traces] = explored;
        const { opening, damage, rank } = ranked[turn.index] as (typeof ranked)[number];
        report.progress = turn.index / ranked.length;
        if (damage === 0) report.moments[opening.moment] = (report.moments[opening.moment] ?? 0) + 1;
        for (const trace of traces) {
          if (this.#mustStop()) return false;
          // Running ahead, it may have stopped for a state on a course that was then merged away itself.
          const isCutShort =
            trace.ending === 'merged' && !trace.sightings.some((one) => one.is === 'gate' && isSeen(one.key));
          yield* this.#take(
            turn.from,
            rank,
            isCutShort ? explorer.strike(turn, trace.faults.at(-1) as Fault, isSeen) : trace,
          );
        }
      }
      yield this.#snapshot();
    }
    report.progress = 0;
    return true;
  }

  /** One finding is enough for each topic and producer. */
  *#searchQuorum(length: number): Work<SearchReport, boolean> {
    const report = this.#report;
    const isFound = ({ target }: Probe): boolean =>
      target.topics.every((topic) =>
        this.#quorumFindings.some((one) => one.producer === target.producer && one.topics.includes(topic)),
      );
    for (const probe of this.#quorumProbes) {
      for (const faults of quorumSchedulesOf(probe, report.scope, length)) {
        if (isFound(probe)) break;
        if (this.#mustStop()) return false;
        const effect = this.#counted(length, () => strikeQuorum(probe, faults));
        if (effect?.isLost && length === 1 && report.quorum) {
          const fatal = new Map([...report.quorum.fatal, ...faults].map((fault) => [JSON.stringify(fault), fault]));
          report.quorum = { ...report.quorum, fatal: [...fatal.values()] };
        }
        if (effect?.stopsWrites) this.#quorumFindings.push(quorumFinding(this.#setup, probe, faults, effect));
        this.#listFindings();
        yield this.#snapshot();
      }
    }
    return true;
  }

  /** Runs one schedule of this many faults. */
  #counted<Result>(length: number, run: () => Result): Result | undefined {
    const result = unlessTooLong(run);
    if (result === undefined) this.#report.abandoned++;
    else this.#report.schedules[length] = (this.#report.schedules[length] ?? 0) + 1;
    return result;
  }

  /** One finding is enough for each of the setup's groups and transactional producers, or for all the assumed groups. */
  *#searchCommits(length: number): Work<SearchReport, boolean> {
    const report = this.#report;
    const isFound = ({ target }: Probe): boolean =>
      this.#commitFindings.some(
        ({ topic, producer }) =>
          topic === target.topic &&
          (producer === target.producer || (isOfCommits(target) && this.#setup.consumers.length === 0)),
      );
    for (const probe of this.#commitProbes) {
      for (const faults of schedulesOf(probe, report.scope, length)) {
        if (isFound(probe)) break;
        if (this.#mustStop()) return false;
        const stops = this.#counted(length, () => stopsCommits(probe, faults));
        if (stops) this.#commitFindings.push(commitFinding(this.#setup, probe, faults));
        this.#listFindings();
        yield this.#snapshot();
      }
    }
    return true;
  }

  #listFindings(): void {
    this.#report.findings = [...this.#findings.list(), ...this.#quorumFindings, ...this.#commitFindings];
  }

  #mustStop(): boolean {
    const report = this.#report;
    if (this.#options.firstOnly && report.findings.length > 0) return true;
    return totalSchedules(report) >= report.scope.schedules || report.abandoned >= MOST_ABANDONED;
  }

  /** Counts a trace up to its first state that has been seen, and keeps its openings and its harms. */
  *#take(from: Position, rank: number, { faults, sightings, ending }: Trace): Work<SearchReport, void> {
    const report = this.#report;
    const probe = this.#probes[from.probe] as Probe;
    const hits: Hit[] = [];
    const isWhole = sightings.every((sighting) => {
      if (sighting.is === 'gate') return this.#isNew(sighting.key);
      const { actions, atMs } = sighting;
      if (sighting.is === 'end') {
        report.schedules[faults.length] = (report.schedules[faults.length] ?? 0) + 1;
        report.records[sighting.records] = (report.records[sighting.records] ?? 0) + 1;
        for (const harm of sighting.harms) {
          hits.push({ probe, harm, faults, actions: [...actionsUpTo(from), ...actions], endMs: atMs });
        }
      } else if (this.#isNew(sighting.key)) {
        const position = { id: this.#positions++, probe: from.probe, parent: from, actions, atMs, faults };
        this.#openings.push({ position, moment: sighting.moment, rank: rank + MOMENT_RANKS[sighting.moment] });
      }
      return true;
    });
    if (isWhole && ending === 'too-long') report.abandoned++;
    for (const hit of hits) {
      if (!this.#findings.wants(probe, hit.harm, faults.length)) continue;
      for (const _ of this.#findings.add(hit, this.#options.rough ?? false)) yield this.#snapshot();
      this.#listFindings();
      yield this.#snapshot();
    }
  }

  #isNew(key: string): boolean {
    const { size } = this.#seen;
    if (this.#seen.add(key).size > size) return true;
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
