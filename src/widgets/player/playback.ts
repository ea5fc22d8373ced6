import type { ClusterView, Timeline } from '@offset-zero/sim';
import { computed, type ReadableAtom } from 'nanostores';
import type { Clock } from './clock.ts';

/** One run under a clock: all that a view needs. */
export interface Playback extends Clock {
  $timeline: ReadableAtom<Timeline>;
  $view: ReadableAtom<ClusterView>;
}

export function createPlayback(clock: Clock, $timeline: ReadableAtom<Timeline>): Playback {
  const $view = computed([$timeline, clock.$shownMs], (timeline, atMs) => timeline.viewAt(atMs));
  return { ...clock, $timeline, $view };
}
