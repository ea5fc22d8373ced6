import { Explorer, type Ground, type Trace, type Turn } from './explorer.ts';

/**
 * Spreads the turns of a search over threads. Helpers only run ahead: the search takes every trace in order, and never
 * waits for one, so its report is the same with any number of them, however slow.
 */

export interface Errand {
  id: number;
  /** Comes with a helper's first errand of each length of schedule. */
  ground: Ground | null;
  /** Gates that have been passed since its last errand, each with its turn. */
  passed: [key: string, turn: number][];
  turns: Turn[];
}

export interface ErrandResult {
  id: number;
  traces: Trace[][];
}

/** Another thread, which answers each errand with `createHelp`. */
export interface Helper {
  /** False while it is not worth asking. */
  isWilling?(): boolean;
  send(errand: Errand): void;
  /** The next result, if one has come. */
  receive(): ErrandResult | undefined;
}

export function createHelp(): (errand: Errand) => ErrandResult {
  let explorer: Explorer;
  return ({ id, ground, passed, turns }) => {
    if (ground) explorer = new Explorer(ground);
    for (const [key, turn] of passed) explorer.learn(key, turn);
    return { id, traces: turns.map((turn) => explorer.explore(turn)) };
  };
}

interface Batch {
  id: number;
  turns: Turn[];
  traces: Trace[][] | null;
}

/** A few milliseconds of work. Larger batches repeat more of what other threads are doing. */
const BATCH_TURNS = 4;
/** So that a helper has the next one at hand while the search is busy. */
const MOST_ERRANDS = 3;
/** For each thread. Past this, the search does a late helper's batch itself. */
const MOST_AHEAD = 8;

/** Serves one search at a time. */
export class Crew {
  readonly #hands: { helper: Helper; errands: number }[];
  #lastId = 0;

  constructor(helpers: readonly Helper[] = []) {
    this.#hands = helpers.map((helper) => ({ helper, errands: 0 }));
  }

  /** Each turn with its traces, in order, and nothing after work that is ahead of its turn. */
  *explore(ground: Ground, own: Explorer, turns: Iterator<Turn>): Generator<[Turn, Trace[]] | null, void, void> {
    const line: Batch[] = [];
    const passed: Errand['passed'] = [];
    const told = new Map<Helper, number>();
    // Alone, a batch would only hold back a finding.
    const batchTurns = this.#hands.length > 0 ? BATCH_TURNS : 1;
    const takeBatch = (): Batch | undefined => {
      if (line.length === MOST_AHEAD * (this.#hands.length + 1)) return undefined;
      const batch: Batch = { id: ++this.#lastId, turns: [], traces: null };
      for (let next = turns.next(); !next.done && batch.turns.push(next.value) < batchTurns; ) next = turns.next();
      if (batch.turns.length === 0) return undefined;
      line.push(batch);
      return batch;
    };
    const settle = (batch: Batch, traces: Trace[][]): void => {
      batch.traces = traces;
      if (this.#hands.length === 0) return;
      for (const [place, { index }] of batch.turns.entries()) {
        for (const key of (traces[place] as Trace[]).flatMap(gatesPassed)) {
          own.learn(key, index);
          passed.push([key, index]);
        }
      }
    };
    for (;;) {
      for (const hand of this.#hands) {
        const { helper } = hand;
        for (let result = helper.receive(); result; result = helper.receive()) {
          hand.errands--;
          const batch = line.find(({ id }) => id === result.id);
          if (batch && !batch.traces) settle(batch, result.traces);
        }
        for (; hand.errands < MOST_ERRANDS && helper.isWilling?.() !== false; hand.errands++) {
          const batch = takeBatch();
          if (!batch) break;
          const { id, turns } = batch;
          helper.send({ id, turns, ground: told.has(helper) ? null : ground, passed: passed.slice(told.get(helper)) });
          told.set(helper, passed.length);
        }
      }
      const first = line[0];
      if (first?.traces) {
        line.shift();
        for (const [place, turn] of first.turns.entries()) yield [turn, first.traces[place] as Trace[]];
        continue;
      }
      const batch = takeBatch() ?? first;
      if (!batch) return;
      settle(
        batch,
        batch.turns.map((turn) => own.explore(turn)),
      );
      yield null;
    }
  }
}

function gatesPassed({ sightings, ending }: Trace): string[] {
  const keys = sightings.flatMap((sighting) => (sighting.is === 'gate' ? sighting.key : []));
  return ending === 'merged' ? keys.slice(0, -1) : keys;
}
