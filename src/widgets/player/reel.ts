import { BEFORE_START_MS, type Timeline } from '@offset-zero/sim';
import { repeatedFacts } from './story.ts';

/**
 * Maps a run's time to the screen's. A request takes milliseconds and a timeout half a minute, so no single rate shows
 * both: short gaps between events are stretched and long ones squeezed. The run itself never depends on this.
 */
export interface Reel {
  /** The moments at which the picture changes, from the start to the end. */
  beatsMs: number[];
  /** When each is shown, at normal speed. */
  screenMs: number[];
}

const SLOW_MOTION = 60;
const HOP_MS = 8;
const LONGEST_GAP_ON_SCREEN_MS = 1600;
/** How much of its screen time a retry gets once it only repeats itself. */
const HURRY = 0.04;
const TAIL_MS = 500;

function screenGapMs(gapMs: number): number {
  if (gapMs <= HOP_MS) return gapMs * SLOW_MOTION;
  return Math.min(HOP_MS * SLOW_MOTION + 250 * Math.log10(gapMs / HOP_MS), LONGEST_GAP_ON_SCREEN_MS);
}

/** A run with actions goes on long after its last event, to be sure that it is the last. Nobody needs to watch that. */
function lastShownMs({ experiment, facts, endMs }: Timeline): number {
  if (experiment.actions.length === 0) return endMs;
  const lastMs = Math.max(facts.at(-1)?.atMs ?? 0, ...experiment.actions.map((action) => action.atMs));
  return Math.min(endMs, lastMs + TAIL_MS);
}

export function createReel(timelines: readonly Timeline[], longestMs: number): Reel {
  const isNews = new Map<number, boolean>([[BEFORE_START_MS, true]]);
  for (const timeline of timelines) {
    const repeated = repeatedFacts(timeline.facts);
    for (const { id, atMs } of timeline.facts) isNews.set(atMs, isNews.get(atMs) || !repeated.has(id));
    isNews.set(lastShownMs(timeline), true);
  }
  const beatsMs = [...isNews.keys()].sort((a, b) => a - b);
  let totalMs = 0;
  const screenMs = beatsMs.map((atMs, index) => {
    const previousMs = beatsMs[index - 1] ?? atMs;
    totalMs += screenGapMs(atMs - previousMs) * (isNews.get(atMs) ? 1 : HURRY);
    return totalMs;
  });
  const scale = Math.min(1, longestMs / totalMs);
  return { beatsMs, screenMs: screenMs.map((ms) => ms * scale) };
}

function indexAtOrBefore(sorted: readonly number[], value: number): number {
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((sorted[middle] ?? 0) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

function interpolate(from: readonly number[], to: readonly number[], value: number): number {
  const index = indexAtOrBefore(from, value);
  const [start = 0, end] = [from[index], from[index + 1]];
  const [result = 0, next = 0] = [to[index], to[index + 1]];
  return end === undefined ? result : result + (Math.max(0, value - start) / (end - start)) * (next - result);
}

export const screenTimeOf = (reel: Reel, atMs: number): number => interpolate(reel.beatsMs, reel.screenMs, atMs);
export const runTimeOf = (reel: Reel, screenMs: number): number => interpolate(reel.screenMs, reel.beatsMs, screenMs);
export const beatAt = (reel: Reel, atMs: number): number =>
  reel.beatsMs[indexAtOrBefore(reel.beatsMs, atMs)] ?? BEFORE_START_MS;
export const endOf = (reel: Reel): number => reel.beatsMs.at(-1) ?? 0;
