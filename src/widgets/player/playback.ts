import { type ClusterView, type Experiment, type Fact, type RunResult, Timeline } from '@offset-zero/sim';
import { computed, type ReadableAtom } from 'nanostores';
import type { Clock } from './clock.ts';

/** One run under a clock: all that a view needs. */
export interface Playback extends Clock {
  $timeline: ReadableAtom<Timeline>;
  $view: ReadableAtom<ClusterView>;
}

/**
 * A moment between two steps that share a millisecond. The clock knows only the ends of milliseconds, so it rests on
 * the one before, and the picture there is of a run that ends after the first of the two.
 */
export interface Cut {
  atMs: number;
  /** How many steps are over. */
  steps: number;
}

export function firstSteps(experiment: Experiment, count: number): Experiment {
  return { ...experiment, steps: experiment.steps.slice(0, count), actions: [], settleMs: 0 };
}

/** `steps` is there if the moment is a cut. */
export type Moment = Pick<Cut, 'atMs'> & Partial<Cut>;

/** When the first `count` steps are over, and the next has not begun. */
export function betweenSteps({ steps }: Experiment, count: number, atMs: number): Moment {
  const next = steps.slice(count).find(({ type }) => type !== 'mark');
  return next === undefined || next.type === 'wait' ? { atMs } : { atMs: atMs - 1, steps: count };
}

export function momentOfMark(experiment: Experiment, run: RunResult, mark: string | null): Moment | undefined {
  const marked = experiment.steps.findIndex((step) => step.type === 'mark' && step.name === mark);
  return mark === null || marked < 0 ? undefined : betweenSteps(experiment, marked + 1, run.marks[mark]?.atMs ?? 0);
}

export function cutsAt(moment: Moment | undefined): Cut[] {
  return moment?.steps === undefined ? [] : [{ atMs: moment.atMs, steps: moment.steps }];
}

function viewAtCut(whole: Timeline, { atMs, steps }: Cut): ClusterView | undefined {
  if (whole.experiment.actions.some((action) => action.atMs <= atMs)) return;
  const shorter = new Timeline(firstSteps(whole.experiment, steps));
  // Under other settings, or in another run of a comparison, those steps may end at another time.
  if (shorter.endMs !== atMs + 1) return;
  const parting = shorter.facts.findIndex((fact, index) => fact.type !== whole.facts[index]?.type);
  return { ...shorter.viewAt(shorter.endMs), ...(parting >= 0 && { factCount: parting }) };
}

export function createPlayback(clock: Clock, $timeline: ReadableAtom<Timeline>, cuts: readonly Cut[] = []): Playback {
  const $cut = computed([clock.$atMs, clock.$shownMs], (atMs, shownMs) =>
    cuts.find((cut) => shownMs <= cut.atMs && cut.atMs <= atMs),
  );
  const $view = computed(
    [$timeline, clock.$shownMs, $cut],
    (timeline, atMs, cut) => (cut && viewAtCut(timeline, cut)) ?? timeline.viewAt(atMs),
  );
  return { ...clock, $timeline, $view };
}

/** What has happened by the moment shown. */
export function factsSoFar({ $timeline }: Playback, { factCount }: ClusterView): Fact[] {
  return $timeline.get().facts.slice(0, factCount);
}
