import type { JSX } from 'preact';
import { Panels, type PanelsProps } from './Panels.tsx';
import { PlayedRun, type PlayedRunProps } from './PlayedRun.tsx';

export type RunViewProps = PlayedRunProps & Pick<PanelsProps, 'hasLedger'>;

/** A run with everything around it: the picture, the controls, the player, the narration and the ledger. */
export function RunView({ hasLedger, ...props }: RunViewProps): JSX.Element {
  return (
    <PlayedRun {...props}>
      <Panels player={props.player} hasLedger={hasLedger} />
    </PlayedRun>
  );
}
