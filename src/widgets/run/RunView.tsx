import type { JSX } from 'preact';
import { FoldedPanels } from './LazyPanels.tsx';
import { Panels, type PanelsProps } from './Panels.tsx';
import { PlayedRun, type PlayedRunProps } from './PlayedRun.tsx';

export interface RunViewProps extends PlayedRunProps, Pick<PanelsProps, 'hasLedger'> {
  /** Puts the narration and the ledger one tap away, under these words. */
  foldedUnder?: string;
}

/** A run with everything around it: the picture, the controls, the player, the narration and the ledger. */
export function RunView({ hasLedger, foldedUnder, ...props }: RunViewProps): JSX.Element {
  const panels = { player: props.player, hasLedger };
  return (
    <PlayedRun {...props}>
      {foldedUnder ? <FoldedPanels summary={foldedUnder} {...panels} /> : <Panels {...panels} />}
    </PlayedRun>
  );
}
