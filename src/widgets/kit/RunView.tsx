import { useStore } from '@nanostores/preact';
import type { ComponentType, JSX } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Narration } from '../narration/Narration.tsx';
import { usePauseOffScreen } from '../player/hooks.ts';
import type { Player } from '../player/player.ts';
import { PlayerTransport } from '../player/Transport.tsx';
import type { Extra } from '../stage/extras.ts';
import { Stage } from '../stage/Stage.tsx';
import { PlayerControls, type SettingOptions, type StageProps } from './Controls.tsx';
import { ShownRun } from './Frame.tsx';
import './kit.css';
import { Ledger } from './Ledger.tsx';
import { memo } from './memo.ts';
import type { ActionKind } from './offers.ts';

export interface RunViewProps {
  player: Player;
  settings?: SettingOptions;
  actions?: readonly ActionKind[];
  show?: readonly Extra[];
  /** Replaces the general picture of the cluster. */
  stage?: ComponentType<StageProps>;
  /** Shown beside the switches and the actions. */
  controls?: ComponentType<StageProps>;
  /** False for a picture that shows each record's fate itself, or has no records. */
  hasLedger?: boolean;
  /** Puts the narration and the ledger one tap away, under these words. */
  foldedUnder?: string;
}

const Picture = memo(
  ({ stage: Drawn = Stage, ...props }: StageProps & Pick<RunViewProps, 'stage' | 'show'>): JSX.Element => (
    <Drawn {...props} />
  ),
);

/** A run with everything around it: the picture, the controls, the player, the narration and the ledger. */
export function RunView({
  player,
  settings,
  actions = [],
  show,
  stage,
  controls: OwnControls,
  hasLedger = true,
  foldedUnder,
}: RunViewProps): JSX.Element {
  const view = useStore(player.$view);
  const { result } = useStore(player.$timeline);
  const isPlaying = useStore(player.$playing);
  const root = useRef<HTMLDivElement>(null);
  usePauseOffScreen(root, player);
  const setShown = useContext(ShownRun);
  useLayoutEffect(() => {
    setShown(player);
    return () => setShown(null);
  }, [player]);
  const [isUnfolded, setUnfolded] = useState(false);
  const panels = (
    <div class="oz-panels">
      <Narration player={player} />
      {hasLedger && <Ledger ledger={view.ledger} total={result.ledger.length} />}
    </div>
  );
  return (
    <div class="oz-run" ref={root} data-playing={String(isPlaying)} data-at-ms={view.atMs}>
      <Picture stage={stage} player={player} view={view} show={show} />
      <PlayerControls player={player} view={view} settings={settings} actions={actions}>
        {OwnControls && <OwnControls player={player} view={view} />}
      </PlayerControls>
      <PlayerTransport player={player} canAct={actions.length > 0 || OwnControls !== undefined} />
      {foldedUnder ? (
        <details class="oz-run-more" onToggle={(event) => setUnfolded(event.currentTarget.open)}>
          <summary>{foldedUnder}</summary>
          {isUnfolded && panels}
        </details>
      ) : (
        panels
      )}
    </div>
  );
}
