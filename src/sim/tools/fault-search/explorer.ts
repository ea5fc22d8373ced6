import type { TimedAction } from '../../engine/experiment/types.ts';
import type { Harm, SearchScope } from '../../formats/search-scope.ts';
import { followFault, followHealthy, type Watcher } from './course.ts';
import { type DAMAGES, damageOf, faultsIn, outageCountOf, stepsOf } from './faults.ts';
import { stateKey } from './observe.ts';
import type { Probe } from './probes.ts';
import { Trial, unlessTooLong } from './trial.ts';
import type { Fault, Moment } from './types.ts';

/** Runs schedules and tells what it saw, as plain data. It decides nothing, so any thread may do it, ahead of its turn. */

/** A moment of a run, given by what happened since an earlier one. */
export interface Position {
  id: number;
  probe: number;
  parent: Position | null;
  actions: TimedAction[];
  atMs: number;
  faults: Fault[];
}

/** The faults of one damage, each to be tried at one position. */
export interface Turn {
  /** Its place among the turns of this length of schedule. */
  index: number;
  from: Position;
  damage: (typeof DAMAGES)[number];
  wantsInstants: boolean;
}

/** Actions are those since the turn's position. */
export type Sighting =
  /** The course goes on only if no state with this key came before. */
  | { is: 'gate'; key: string }
  | { is: 'opening'; key: string; moment: Moment; actions: TimedAction[]; atMs: number }
  | { is: 'end'; harms: Harm[]; records: number; actions: TimedAction[]; atMs: number };

export interface Trace {
  faults: Fault[];
  sightings: Sighting[];
  /** `merged`: it stopped at its last gate. */
  ending: 'whole' | 'merged' | 'too-long';
}

export interface Ground {
  probes: Probe[];
  scope: SearchScope;
  unmerged: boolean;
}

/** Brings a probe's one trial to a position, and gives it. */
type Visit = () => Trial;

/** A snapshot of a probe's world takes some tens of kilobytes. */
const MOST_KEPT = 1000;

export function actionsUpTo({ parent, actions }: Position): TimedAction[] {
  return parent ? [...actionsUpTo(parent), ...actions] : actions;
}

export class Explorer {
  readonly #ground: Ground;
  /** Positions after at most one fault, from which all others are replayed. */
  readonly #kept = new Map<number, Visit>();
  /** The earliest turn known to have passed each gate. */
  readonly #passed = new Map<string, number>();

  constructor(ground: Ground) {
    this.#ground = ground;
  }

  learn(key: string, turn: number): void {
    if (turn < (this.#passed.get(key) ?? Number.POSITIVE_INFINITY)) this.#passed.set(key, turn);
  }

  /** Stops at the gates that earlier turns are known to have passed. */
  explore(turn: Turn): Trace[] {
    const start = this.#visitOf(turn.from);
    const isSeen = (key: string): boolean => {
      const earliest = this.#passed.get(key);
      this.learn(key, turn.index);
      return earliest !== undefined && earliest <= turn.index;
    };
    return faultsIn(start().world, this.#ground.scope.kinds)
      .filter((fault) => damageOf(fault) === turn.damage)
      .map((fault) => this.strike(turn, fault, isSeen, start));
  }

  strike(turn: Turn, fault: Fault, isSeen: (key: string) => boolean, start = this.#visitOf(turn.from)): Trace {
    const { from, wantsInstants } = turn;
    return this.#trace(start, from.probe, [...from.faults, fault], wantsInstants, isSeen, (trial, watcher) => {
      for (const step of stepsOf(fault, trial.probe.stage.brokers)) trial.act(step);
      followFault(trial, from.faults.length === 0 || watcher.wantsOutage, watcher);
    });
  }

  healthy(from: Position): Trace {
    return this.#trace(this.#visitOf(from), from.probe, [], true, () => false, followHealthy);
  }

  #visitOf(position: Position): Visit {
    const { id, probe, parent, actions, atMs, faults } = position;
    const kept = this.#kept.get(id);
    if (kept) return kept;
    const trial = parent ? this.#visitOf(parent)() : Trial.start(this.#ground.probes[probe] as Probe);
    trial.replay(actions, atMs);
    const goBack = trial.mark();
    const visit = (): Trial => {
      goBack();
      return trial;
    };
    if (faults.length <= 1) {
      if (this.#kept.size === MOST_KEPT) this.#kept.clear();
      this.#kept.set(id, visit);
    }
    return visit;
  }

  #trace(
    start: Visit,
    probe: number,
    faults: Fault[],
    wantsInstants: boolean,
    isSeen: (key: string) => boolean,
    course: (trial: Trial, watcher: Watcher) => void,
  ): Trace {
    const { scope, unmerged } = this.#ground;
    const trial = start();
    const earlierActions = trial.actions.length;
    const isLast = faults.length === scope.faults;
    const wantsOutage = outageCountOf(faults, trial.probe.target.replicas) <= scope.outageFaults;
    const trace: Trace = { faults, sightings: [], ending: 'whole' };
    const since = ({ actions }: Trial): TimedAction[] => actions.slice(earlierActions);
    // A run is fixed by its actions, so the same actions up to the same time are the very same state.
    const stateOf = (trial: Trial): string =>
      unmerged ? JSON.stringify([wantsInstants, trial.nowMs, trial.actions]) : stateKey(trial.world);
    const keyOf = (trial: Trial, point: string): string => `${probe} ${point} ${wantsOutage} ${stateOf(trial)}`;
    const watcher: Watcher = {
      wantsInstants: wantsInstants && !isLast,
      wantsOutage,
      offer: (trial, moment) => {
        if (isLast) return;
        const key = keyOf(trial, moment);
        trace.sightings.push({ is: 'opening', key, moment, actions: since(trial), atMs: trial.nowMs });
      },
      isNew: (trial, point) => {
        const key = keyOf(trial, point);
        trace.sightings.push({ is: 'gate', key });
        if (isSeen(key)) trace.ending = 'merged';
        return trace.ending === 'whole';
      },
      end: (trial, harms) => {
        const actions = harms.length > 0 ? since(trial) : [];
        trace.sightings.push({ is: 'end', harms, records: trial.world.records.length, actions, atMs: trial.nowMs });
      },
    };
    const isDone = unlessTooLong(() => {
      course(trial, watcher);
      return true;
    });
    return isDone ? trace : { ...trace, ending: 'too-long' };
  }
}
