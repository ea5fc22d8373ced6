import { advanceRun, beginRun, type Experiment, Timeline } from '@offset-zero/sim';
import { atom, type ReadableAtom } from 'nanostores';
import { PLAYGROUND_LIMITS } from '../../share/playground-limits.ts';

/** Runs experiments. The last few runs are kept for going back and forth, and a long one needn't hold up the page. */
export interface Runner {
  /**
   * Hands the runs to `use`: at once if they are short, and otherwise after going on between frames. False if the user
   * gave up or asked for other runs meanwhile. Rejects with an `ExperimentError` for a run past the limits.
   */
  run(experiments: readonly Experiment[], use: (runs: Timeline[]) => void): Promise<boolean>;
  /** How much of the work limit the long run in hand has used, from 0 to 1. Null while there is none. */
  $waiting: ReadableAtom<number | null>;
  cancel(): void;
}

export const RUN_OPTIONS = { maxEvents: PLAYGROUND_LIMITS.events };

const RUNS_KEPT = 4;
/** In events and facts. Between the two the time taken decides, as an event of a large cluster costs far more. */
const SHORT_RUN = { always: 6000, never: 20_000, ms: 200 };
const SLICE_MS = 40;

export function createRunner(first: Timeline): Runner {
  const $waiting = atom<number | null>(null);
  let recent = [first];
  /** Counts the requests and the cancellations. A wait is over once it has moved on. */
  let turn = 0;

  const cancel = (): void => {
    turn++;
    $waiting.set(null);
  };
  const isTimeToPause = (work: number, spentMs: number): boolean => {
    if ($waiting.get() !== null) return spentMs > SLICE_MS;
    return work > SHORT_RUN.never || (work > SHORT_RUN.always && spentMs > SHORT_RUN.ms);
  };
  const run: Runner['run'] = async (experiments, use) => {
    cancel();
    const ownTurn = turn;
    const runs: Timeline[] = [];
    try {
      for (const experiment of experiments) {
        let timeline = recent.find((known) => known.experiment === experiment);
        if (!timeline) {
          const unfinished = beginRun(experiment, RUN_OPTIONS);
          for (let sinceMs = performance.now(); advanceRun(unfinished); ) {
            const { eventCount, factCount } = unfinished.world;
            if (!isTimeToPause(eventCount + factCount, performance.now() - sinceMs)) continue;
            $waiting.set(eventCount / RUN_OPTIONS.maxEvents);
            await new Promise((resolve) => setTimeout(resolve));
            if (turn !== ownTurn) return false;
            sinceMs = performance.now();
          }
          timeline = new Timeline(experiment, RUN_OPTIONS, unfinished);
        }
        runs.push(timeline);
        recent = [...new Set([timeline, ...recent])].slice(0, RUNS_KEPT);
      }
    } finally {
      if (turn === ownTurn) $waiting.set(null);
    }
    use(runs);
    return true;
  };
  return { run, cancel, $waiting };
}
