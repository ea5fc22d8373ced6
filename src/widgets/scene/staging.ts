import { BEFORE_START_MS, type Experiment, Timeline } from '@offset-zero/sim';
import { atom } from 'nanostores';
import { type Clock, createClock } from '../player/clock.ts';
import { createPlayback, type Playback } from '../player/playback.ts';
import { createPlayer, type Player, type PlayerOptions } from '../player/player.ts';
import type { Scene } from './types.ts';

/** A scene's runs under one clock. */
export interface Staging {
  clock: Clock;
  /** Several in a comparison, otherwise one. */
  lanes: [Playback, ...Playback[]];
  /** Null in a comparison, which can't be changed. */
  player: Player | null;
  startMs: number;
}

export function stageRun(experiment: Experiment, options: PlayerOptions = {}): Staging {
  const player = createPlayer(experiment, options);
  return { clock: player, lanes: [player], player, startMs: options.startMs ?? BEFORE_START_MS };
}

export function stageScene(scene: Scene<unknown>): Staging {
  const { cuts } = scene;
  const startMs = scene.startMs ?? BEFORE_START_MS;
  if (scene.type === 'run') return stageRun(scene.experiment, { startMs, cuts });
  const timelines = scene.runs.map(({ experiment }) => new Timeline(experiment));
  const clock = createClock(atom(timelines), { startMs });
  const lanes = timelines.map((timeline) => createPlayback(clock, atom(timeline), cuts)) as Staging['lanes'];
  return { clock, lanes, player: null, startMs };
}
