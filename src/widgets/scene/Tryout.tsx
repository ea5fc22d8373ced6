import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import type { Span } from '../../i18n/quiz/template.ts';
import { PlayerControls } from '../kit/Controls.tsx';
import { Rich } from '../kit/Rich.tsx';
import type { Player } from '../player/player.ts';
import type { RunScene } from './types.ts';
import { useView } from './views.ts';

/** What the learner may touch once the scene has played. */
export function Tryout({ scene, player }: { scene: RunScene<Span[]>; player: Player }): JSX.Element {
  const { task, settings, actions } = scene;
  const Own = useView(scene.view ?? 'stage')?.Controls;
  const view = useStore(player.$view);
  return (
    <div class="oz-scene-tryout">
      <p>
        <Rich spans={task} />
      </p>
      <PlayerControls player={player} view={view} settings={settings} actions={actions}>
        {Own && <Own player={player} view={view} />}
      </PlayerControls>
    </div>
  );
}
