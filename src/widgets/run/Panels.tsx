import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { Ledger } from '../kit/Ledger.tsx';
import { Narration } from '../narration/Narration.tsx';
import type { Playback } from '../player/playback.ts';

export interface PanelsProps {
  player: Playback;
  /** False for a picture that shows each record's fate itself, or has no records. */
  hasLedger?: boolean | undefined;
}

/** The events of a run, and each record's fate. */
export function Panels({ player, hasLedger = true }: PanelsProps): JSX.Element {
  const { ledger } = useStore(player.$view);
  const total = useStore(player.$timeline).result.ledger.length;
  return (
    <div class="oz-panels">
      <Narration player={player} />
      {hasLedger && <Ledger ledger={ledger} total={total} />}
    </div>
  );
}
