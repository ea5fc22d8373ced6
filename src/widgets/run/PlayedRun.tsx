import { useStore } from '@nanostores/preact';
import type { ComponentType, JSX, RenderableProps } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { PlayerControls, type SettingOptions, type StageProps } from '../kit/Controls.tsx';
import { ShownRun } from '../kit/Frame.tsx';
import { PlayerTransport } from '../kit/Transport.tsx';
import { usePauseOffScreen } from '../player/hooks.ts';
import type { Player } from '../player/player.ts';
import '../kit/kit.css';
import type { ActionKind } from '../kit/offers.ts';

export interface PlayedRunProps {
  player: Player;
  settings?: SettingOptions;
  actions?: readonly ActionKind[];
  picture: JSX.Element;
  /** Shown beside the switches and the actions. */
  controls?: ComponentType<StageProps>;
}

/** A run's picture, controls and player, above whatever tells of it. */
export function PlayedRun({
  player,
  settings,
  actions = [],
  picture,
  controls: OwnControls,
  children,
}: RenderableProps<PlayedRunProps>): JSX.Element {
  const view = useStore(player.$view);
  const isPlaying = useStore(player.$playing);
  const root = useRef<HTMLDivElement>(null);
  usePauseOffScreen(root, player);
  const setShown = useContext(ShownRun);
  useLayoutEffect(() => {
    setShown(player);
    return () => setShown(null);
  }, [player]);
  return (
    <div class="oz-run" ref={root} tabIndex={-1} data-playing={String(isPlaying)} data-at-ms={view.atMs}>
      {picture}
      <PlayerControls player={player} view={view} settings={settings} actions={actions}>
        {OwnControls && <OwnControls player={player} view={view} />}
      </PlayerControls>
      <PlayerTransport player={player} canAct={actions.length > 0 || OwnControls !== undefined} />
      {children}
    </div>
  );
}
