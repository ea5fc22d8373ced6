import type { Experiment } from '@offset-zero/sim';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { createPlayer, type Player, type RunState } from '../../widgets/player/player.ts';
import { keep, recall } from './memory.ts';

/** A participant's own run, as they left it: after being called back, after other steps, after a reload. */
export function useKeptPlayer(key: string, experiment: Experiment, startMs: number | undefined): Player {
  const player = useMemo(() => {
    const made = createPlayer(experiment, { startMs });
    const kept = recall<RunState>(key);
    try {
      if (kept) made.restore(kept);
    } catch {
      made.reset();
    }
    return made;
  }, [key]);
  useLayoutEffect(() => {
    // The player sets its stores one after another, and only the last state is whole.
    const save = (): void => queueMicrotask(() => keep(key, player.save()));
    const stops = [player.$timeline.listen(save), player.$playing.listen(save)];
    addEventListener('pagehide', save);
    return () => {
      for (const stop of stops) stop();
      removeEventListener('pagehide', save);
      player.pause();
      save();
    };
  }, [player]);
  return player;
}
