import type { Timeline } from '@offset-zero/sim';
import { atom, computed, type ReadableAtom, type WritableAtom } from 'nanostores';
import { prefersReducedMotion } from '../player/clock.ts';
import type { Player } from '../player/player.ts';
import { endOf, screenTimeOf } from '../player/reel.ts';
import { type Staging, stageScene } from './staging.ts';
import type { Scene } from './types.ts';

/** Takes a learner through a scene, stop by stop. */
export interface Director extends Staging {
  /** The runs as their author wrote them. */
  written: Timeline[];
  /** How many stops lie behind. */
  $passed: ReadableAtom<number>;
  /** Where the run as written rests: 0 at its start, then each stop in turn. Null anywhere else. */
  $resting: ReadableAtom<number | null>;
  $isChanged: ReadableAtom<boolean>;
  /** Whether a setting is not as written. */
  $isSwitched: ReadableAtom<boolean>;
  /** Stays true once the last stop has been reached. */
  $hasEnded: WritableAtom<boolean>;
  /** Plays to the next stop. After the last, or after a change, it goes back to the start of the run as written. */
  next(): void;
  back(): void;
  /** Goes straight to the last stop. */
  finish(): void;
}

/** However much happens between two stops, nobody waits longer than this for the next. */
const LONGEST_LEG_MS = 3500;
const LONGEST_REPLAY_MS = 6000;

export function createDirector(scene: Scene<unknown>): Director {
  const staging = stageScene(scene);
  const { clock, startMs, player } = staging;
  const $isChanged = player?.$isChanged ?? atom(false);
  const endMs = endOf(clock.$reel.get());
  const stopsMs = scene.stops.map(({ atMs }) => Math.min(atMs, endMs));
  const lastMs = stopsMs.at(-1) ?? endMs;
  const $passed = computed(clock.$atMs, (atMs) => stopsMs.filter((stopMs) => stopMs <= atMs).length);
  const $resting = computed([clock.$atMs, clock.$playing, $isChanged], (atMs, isPlaying, isChanged) => {
    const index = [startMs, ...stopsMs].lastIndexOf(atMs);
    return isPlaying || isChanged || index < 0 ? null : index;
  });
  const $hasEnded = atom(false);
  clock.$atMs.listen((atMs) => atMs >= lastMs && $hasEnded.set(true));

  let headingMs = lastMs;
  const head = (toMs: number, longestMs: number): void => {
    const reel = clock.$reel.get();
    headingMs = Math.min(toMs, endOf(reel));
    clock.$speed.set(
      Math.max(1, Math.ceil((screenTimeOf(reel, headingMs) - screenTimeOf(reel, clock.$atMs.get())) / longestMs)),
    );
    if (prefersReducedMotion()) clock.seek(headingMs);
    else clock.playTo(headingMs);
  };
  const playOut = (): void => head($isChanged.get() ? Number.POSITIVE_INFINITY : lastMs, LONGEST_REPLAY_MS);
  const restart = (): void => (player ? player.reset() : clock.seek(startMs));
  const paced: Player | null = player && {
    ...player,
    act(...steps) {
      player.act(...steps);
      if (!player.$refusal.get()) playOut();
    },
    setSetting(address, value) {
      player.setSetting(address, value);
      if (player.$refusal.get()) return;
      clock.seek(startMs);
      playOut();
    },
  };

  return {
    ...staging,
    player: paced,
    written: staging.lanes.map((lane) => lane.$timeline.get()),
    $passed,
    $resting,
    $isChanged,
    $isSwitched: player ? computed(player.$changes, (changes) => Object.keys(changes).length > 0) : atom(false),
    $hasEnded,
    next() {
      const nextMs = stopsMs[$passed.get()];
      if (clock.$playing.get()) clock.seek(headingMs > clock.$atMs.get() ? headingMs : (nextMs ?? clock.$atMs.get()));
      else if (nextMs === undefined || $isChanged.get()) restart();
      else head(nextMs, LONGEST_LEG_MS);
    },
    back() {
      if ($isChanged.get()) return restart();
      clock.seek(stopsMs.findLast((stopMs) => stopMs < clock.$atMs.get()) ?? startMs);
    },
    finish: () => clock.seek(lastMs),
  };
}
