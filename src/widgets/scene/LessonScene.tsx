import { loadPartsForChanges, type SharedRun } from '@offset-zero/sim';
import type { JSX } from 'preact';
import type { Language } from '../../i18n/language.ts';
import type { Span } from '../../i18n/quiz/template.ts';
import type { Verification } from '../kit/Frame.tsx';
import { lazyComponent } from '../kit/lazy-component.tsx';
import { useHandover } from '../player/hooks.ts';
import { runOf } from '../share/ShareBar.tsx';
import type { Guess } from './guess.ts';
import { ScenePlayer, useViewing } from './ScenePlayer.tsx';
import type { Scene } from './types.ts';

const EmbedButton = lazyComponent(() => import('./embed/EmbedButton.tsx').then((module) => module.EmbedButton));

export interface LessonSceneProps {
  lang: Language;
  /** The scene's file. */
  name: string;
  scene: Scene<Span[]>;
  guess: Guess | null;
  verification: Verification | null;
}

/** A scene in a lesson: it follows the learner to the other language, and leads to the playground and to an embed. */
export function LessonScene({ verification, ...props }: LessonSceneProps): JSX.Element {
  const { name, scene, guess } = props;
  const viewing = useViewing(scene, guess);
  const { director, $pick } = viewing;
  const { clock, lanes, player } = director;
  useHandover(
    `scene:${name}`,
    () => ({ pick: $pick.get(), hasEnded: director.$hasEnded.get(), atMs: clock.$atMs.get(), run: player?.save() }),
    (saved) => {
      $pick.set(saved.pick);
      director.$hasEnded.set(saved.hasEnded);
      clock.seek(saved.atMs);
      const { run } = saved;
      if (run) loadPartsForChanges().then(() => player?.restore(run));
    },
  );
  const shownRuns = (): SharedRun => ({
    ...runOf(lanes[0]),
    ...(scene.type === 'compare' && { branches: scene.runs.slice(1).map(({ experiment }) => experiment) }),
  });
  const links = <EmbedButton name={name} scene={scene} guess={guess} />;
  return <ScenePlayer {...props} viewing={viewing} foot={{ verification, run: shownRuns, links }} />;
}
