import { BEFORE_START_MS, type Timeline } from '@offset-zero/sim';
import { atom, computed, type ReadableAtom, type WritableAtom } from 'nanostores';
import { beatAt, createReel, endOf, type Reel, runTimeOf, screenTimeOf } from './reel.ts';
import { storyOf } from './story.ts';

/** The position in one run, or in several that are shown together, and the ways to move it. */
export interface Clock {
  $reel: ReadableAtom<Reel>;
  /** Where the run is first shown. */
  startMs: number;
  /** Changes on every frame while playing, and has a fraction then. */
  $atMs: ReadableAtom<number>;
  /** Changes only when the picture does. */
  $shownMs: ReadableAtom<number>;
  /** The furthest moment that the learner has been shown. */
  $seenMs: WritableAtom<number>;
  $playing: ReadableAtom<boolean>;
  $speed: WritableAtom<number>;
  /** Whether narration and stepping include the small facts. */
  $withDetails: WritableAtom<boolean>;
  /** At the end, starts over. */
  play(): void;
  playTo(atMs: number): void;
  pause(): void;
  seek(atMs: number): void;
  stepForward(): void;
  stepBack(): void;
}

export interface ClockOptions {
  /** Where the run is first shown, where a reset returns to, and the earliest moment at which a learner acts. */
  startMs?: number;
  /** A run that would take longer on screen is sped up to this. */
  longestMs?: number;
}

const LONGEST_MS = 45_000;
/** After a hidden tab or a stall, playing goes on from where it was. */
const LONGEST_FRAME_MS = 250;

export function prefersReducedMotion(): boolean {
  return typeof matchMedia === 'function' && matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function createClock($timelines: ReadableAtom<readonly Timeline[]>, options: ClockOptions = {}): Clock {
  const { startMs = BEFORE_START_MS, longestMs = LONGEST_MS } = options;
  const $reel = computed($timelines, (timelines) => createReel(timelines, longestMs));
  const $atMs = atom(startMs);
  const $seenMs = atom(startMs);
  const $playing = atom(false);
  const $speed = atom(1);
  const $withDetails = atom(false);
  const $shownMs = computed([$atMs, $reel, $playing], (atMs, reel, playing) =>
    playing ? beatAt(reel, atMs) : Math.floor(atMs),
  );
  const $stopsMs = computed([$timelines, $withDetails], (timelines, withDetails) =>
    timelines.flatMap((timeline) => storyOf(timeline, withDetails).map((fact) => fact.atMs)).sort((a, b) => a - b),
  );
  let targetMs = Number.POSITIVE_INFINITY;
  let frame = 0;

  const moveTo = (atMs: number): void => {
    $atMs.set(Math.max(BEFORE_START_MS, Math.min(atMs, endOf($reel.get()))));
    $seenMs.set(Math.max($seenMs.get(), beatAt($reel.get(), $atMs.get())));
  };
  const pause = (): void => {
    if ($playing.get()) cancelAnimationFrame(frame);
    $playing.set(false);
  };
  const seek = (atMs: number): void => {
    pause();
    moveTo(atMs);
  };
  const drawNextFrame = (previousFrameMs: number | null): void => {
    frame = requestAnimationFrame((frameMs) => {
      const sinceMs = frameMs - (previousFrameMs ?? frameMs);
      const reel = $reel.get();
      const elapsedMs = Math.min(sinceMs, LONGEST_FRAME_MS) * $speed.get();
      const nextMs = runTimeOf(reel, screenTimeOf(reel, $atMs.get()) + elapsedMs);
      const stopMs = Math.min(targetMs, endOf(reel));
      if (nextMs >= stopMs) seek(stopMs);
      else {
        drawNextFrame(frameMs);
        moveTo(Math.max(nextMs, $atMs.get()));
      }
    });
  };
  const playTo = (atMs: number): void => {
    targetMs = atMs;
    if ($playing.get()) return;
    $playing.set(true);
    drawNextFrame(null);
  };

  return {
    $reel,
    startMs,
    $atMs,
    $shownMs,
    $seenMs,
    $playing,
    $speed,
    $withDetails,
    pause,
    seek,
    playTo,
    play() {
      if ($atMs.get() >= endOf($reel.get())) moveTo(startMs);
      playTo(Number.POSITIVE_INFINITY);
    },
    stepForward() {
      // A second press while a step is still being drawn finishes that step first.
      if ($playing.get() && Number.isFinite(targetMs)) seek(targetMs);
      const nextMs = $stopsMs.get().find((atMs) => atMs > $atMs.get()) ?? endOf($reel.get());
      if (prefersReducedMotion()) seek(nextMs);
      else playTo(nextMs);
    },
    stepBack() {
      seek($stopsMs.get().findLast((atMs) => atMs < $atMs.get()) ?? BEFORE_START_MS);
    },
  };
}
