import type { SettingValue, Step } from '@offset-zero/sim';
import type { Clock } from '../../../widgets/player/clock.ts';
import type { Player } from '../../../widgets/player/player.ts';
import { storyOf } from '../../../widgets/player/story.ts';
import type { StepRuns } from '../../slides/scene.ts';
import type { Talk } from '../talk.ts';

export interface Driven {
  clock: Clock;
  player: Player | null;
  reset(): void;
}

/** The scene's clock and player for the kit's controls, such that whatever they do goes out to every screen. */
export function drive(talk: Pick<Talk, 'send' | '$state'>, { clock, player, lanes }: StepRuns): Driven {
  const publish = (untilMs: number | null = null): void => {
    const { changes = {}, actions = [] } = player?.save() ?? {};
    const [atMs, playing, speed] = [Math.floor(clock.$atMs.get()), clock.$playing.get(), clock.$speed.get()];
    talk.send({ type: 'run', run: { changes, actions, atMs, playing, untilMs, speed } });
  };
  const published =
    <Given extends unknown[]>(act: (...given: Given) => void) =>
    (...given: Given): void => {
      act(...given);
      publish();
    };
  const playTo = (atMs: number): void => {
    clock.playTo(atMs);
    publish(Number.isFinite(atMs) ? atMs : null);
  };
  const reset = (): void => {
    const { step, phase, stop } = talk.$state.get();
    talk.send({ type: 'run', run: null }, { type: 'goto', step, stop: phase === 'show' ? 0 : stop });
  };
  const driven: Clock = {
    ...clock,
    playTo,
    play: published(clock.play),
    pause: published(clock.pause),
    seek: published(clock.seek),
    stepBack: published(clock.stepBack),
    stepForward() {
      const moments = lanes.flatMap((lane) => storyOf(lane.$timeline.get(), false).map(({ atMs }) => atMs));
      playTo(Math.min(...moments.filter((atMs) => atMs > clock.$atMs.get())));
    },
    $speed: {
      ...clock.$speed,
      set(speed) {
        clock.$speed.set(speed);
        publish(talk.$state.get().run?.untilMs);
      },
    },
  };
  return {
    clock: driven,
    reset,
    player: player && {
      ...player,
      ...driven,
      reset,
      act: published<Step[]>(player.act),
      undo: published(player.undo),
      setSetting: published<[string, SettingValue]>(player.setSetting),
    },
  };
}
