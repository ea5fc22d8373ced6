import type { JSX } from 'preact';
import { Panels } from './Panels.tsx';
import { PlayedRun, type PlayedRunProps } from './PlayedRun.tsx';

/** A run with everything around it: the picture, the controls, the player, the narration and the ledger. */
export function RunView(props: PlayedRunProps): JSX.Element {
  return (
    <PlayedRun {...props}>
      <Panels player={props.player} />
    </PlayedRun>
  );
}
