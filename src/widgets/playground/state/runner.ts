import { advanceRun, beginRun, type Experiment, ExperimentError, Timeline, type UnfinishedRun } from '@offset-zero/sim';
import { atom, type ReadableAtom } from 'nanostores';
import { identityOf } from './identity.ts';
import { PLAYGROUND_LIMITS } from './limits.ts';

/** Runs experiments. The last few runs are kept for going back and forth, and a long one needn't hold up the page. */
export interface Runner {
  /** Throws an `ExperimentError` for a run past the limits, and `Cancelled` for one that the user gave up on. */
  run(experiment: Experiment): Timeline;
  /**
   * Does the deed at once if its runs are short. A long run breaks it off and goes on between frames, and the deed is
   * then done again from its start. So it must change nothing before its runs, and ask for the same ones again.
   */
  patiently<Result>(deed: () => Result): Promise<Result>;
  /** How much of the work limit the long run in hand has used, from 0 to 1. Null while there is none. */
  $waiting: ReadableAtom<number | null>;
  cancel(): void;
}

export class Cancelled extends Error {}

class BrokenOff extends Error {
  readonly unfinished: UnfinishedRun;

  constructor(unfinished: UnfinishedRun) {
    super();
    this.unfinished = unfinished;
  }
}

const RUNS_KEPT = 4;
/** In events and facts. Between the two the time taken decides, as an event of a large cluster costs far more. */
const SHORT_RUN = { always: 6000, never: 20_000, ms: 200 };
const SLICE_MS = 40;
const OPTIONS = { maxEvents: PLAYGROUND_LIMITS.events };

/** What came of a deed's long runs, by identity: its next try makes equal experiments, not the same objects. */
type LongRuns = Map<string, UnfinishedRun | Timeline | Error>;

export function createRunner(): Runner {
  const $waiting = atom<number | null>(null);
  let recent: Timeline[] = [];
  /** Null outside a patient deed. */
  let awaited: LongRuns | null = null;
  /** Counts the deeds and the cancellations. A wait is over once it has moved on. */
  let turn = 0;

  const runAnew = (experiment: Experiment): Timeline => {
    if (!awaited) return new Timeline(experiment, OPTIONS);
    const known = awaited.get(identityOf(experiment));
    if (known instanceof Error) throw known;
    if (known instanceof Timeline) return known;
    const lateMs = performance.now() + SHORT_RUN.ms;
    const unfinished = known ?? beginRun(experiment, OPTIONS);
    while (advanceRun(unfinished)) {
      const work = unfinished.world.eventCount + unfinished.world.factCount;
      if (work > SHORT_RUN.never || (work > SHORT_RUN.always && performance.now() > lateMs))
        throw new BrokenOff(unfinished);
    }
    const timeline = new Timeline(experiment, OPTIONS, unfinished);
    // Should the other of two compared runs break the deed off, this one is not run yet again.
    if (known) awaited.set(identityOf(experiment), timeline);
    return timeline;
  };
  const wait = async (unfinished: UnfinishedRun, ownTurn: number): Promise<UnfinishedRun | Error> => {
    try {
      while (turn === ownTurn) {
        $waiting.set(unfinished.world.eventCount / OPTIONS.maxEvents);
        await new Promise((resolve) => setTimeout(resolve));
        for (const endMs = performance.now() + SLICE_MS; turn === ownTurn && performance.now() < endMs; ) {
          if (!advanceRun(unfinished)) return unfinished;
        }
      }
      return new Cancelled();
    } catch (error) {
      if (error instanceof ExperimentError) return error;
      throw error;
    } finally {
      $waiting.set(null);
    }
  };

  return {
    $waiting,
    cancel: () => void turn++,
    run(experiment) {
      const known = recent.find((timeline) => timeline.experiment === experiment);
      const timeline = known ?? runAnew(experiment);
      recent = [timeline, ...recent.filter((other) => other !== timeline)].slice(0, RUNS_KEPT);
      return timeline;
    },
    async patiently(deed) {
      const [own, ownTurn]: [LongRuns, number] = [new Map(), ++turn];
      for (;;) {
        let unfinished: UnfinishedRun;
        try {
          awaited = own;
          return deed();
        } catch (error) {
          if (!(error instanceof BrokenOff)) throw error;
          ({ unfinished } = error);
        } finally {
          awaited = null;
        }
        own.set(identityOf(unfinished.world.experiment), await wait(unfinished, ownTurn));
      }
    },
  };
}
