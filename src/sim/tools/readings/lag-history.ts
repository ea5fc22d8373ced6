import { createWorld } from '../../engine/cluster.ts';
import type { Experiment } from '../../engine/experiment/types.ts';
import { type Bookmark, bookmarksOf } from '../../engine/observe/bookmarks.ts';
import { groupOf } from '../../engine/observe/groups.ts';
import { runUntil } from '../../engine/steps/script.ts';

/** A group's bookmarks at one moment, summed over its partitions. */
export interface LagSample {
  atMs: number;
  /** Null while no partition has one, as before the first commit. */
  lag: number | null;
  unread: number;
}

export function lagSample(atMs: number, bookmarks: readonly Bookmark[]): LagSample {
  const total = (field: 'lag' | 'unread'): number => bookmarks.reduce((sum, one) => sum + (one[field] ?? 0), 0);
  return { atMs, lag: bookmarks.some(({ lag }) => lag !== null) ? total('lag') : null, unread: total('unread') };
}

/** Runs the experiment and measures the group at each of these moments, which must ascend. */
export function lagHistory(experiment: Experiment, group: string, moments: readonly number[]): LagSample[] {
  const world = createWorld(experiment, {}, 'nothing');
  return moments.map((atMs) => {
    runUntil(world, atMs);
    return lagSample(atMs, bookmarksOf(world, groupOf(world, group)));
  });
}
