import { useStore } from '@nanostores/preact';
import type { ComponentType, JSX } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { Narration } from '../narration/Narration.tsx';
import { usePauseOffScreen } from '../player/hooks.ts';
import type { Player } from '../player/player.ts';
import { Transport } from '../player/Transport.tsx';
import type { Extra } from '../stage/extras.ts';
import { Stage } from '../stage/Stage.tsx';
import { ActionButtons, type SettingOptions, SettingSwitches, type StageProps } from './Controls.tsx';
import { ShownRun } from './Frame.tsx';
import { IconButton } from './Icon.tsx';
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
}: RunViewProps): JSX.Element {
  const messages = useMessages(kitMessages);
  const view = useStore(player.$view);
  const { experiment, result } = useStore(player.$timeline);
  const refusal = useStore(player.$refusal);
  const isPlaying = useStore(player.$playing);
  const root = useRef<HTMLDivElement>(null);
  usePauseOffScreen(root, player);
  const setShown = useContext(ShownRun);
  useLayoutEffect(() => {
    setShown(player);
    return () => setShown(null);
  }, [player]);
  // Once it has appeared, the undo button stays: going with the last action, it would take the keyboard's focus along.
  const hasUndo = useRef(false);
  hasUndo.current ||= actions.length > 0 || OwnControls !== undefined || experiment.actions.length > 0;
  const canAct = hasUndo.current;
  // These don't change with the moment shown, and Preact skips an element that it has already drawn.
  const switches = useMemo(
    () => settings && <SettingSwitches player={player} settings={settings} />,
    [player, settings],
  );
  const transport = useMemo(
    () => (
      <Transport clock={player} onReset={player.reset} actions={experiment.actions}>
        {canAct && (
          <IconButton icon="undo" label={messages.undo} isOff={experiment.actions.length === 0} onClick={player.undo} />
        )}
      </Transport>
    ),
    [player, experiment, canAct, messages],
  );
  return (
    <div class="oz-run" ref={root} data-playing={String(isPlaying)} data-at-ms={view.atMs}>
      <Picture stage={stage} player={player} view={view} show={show} />
      <div class="oz-controls">
        {switches}
        {OwnControls && <OwnControls player={player} view={view} />}
        <ActionButtons player={player} view={view} actions={actions} />
        {refusal && (
          <p class="oz-refusal" role="alert">
            {messages.refusals[refusal]}
          </p>
        )}
      </div>
      {transport}
      <div class="oz-panels">
        <Narration player={player} />
        {hasLedger && <Ledger ledger={view.ledger} total={result.ledger.length} />}
      </div>
    </div>
  );
}
