import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { Ledger } from '../kit/Ledger.tsx';
import { Narration } from '../narration/Narration.tsx';
import type { Playback } from '../player/playback.ts';

/** The events of a run, and each record's fate. */
export function Panels({ player }: { player: Playback }): JSX.Element {
  const { ledger } = useStore(player.$view);
  const total = useStore(player.$timeline).result.ledger.length;
  return (
    <div class="oz-panels">
      <Narration player={player} />
      {total > 0 && <Ledger ledger={ledger} total={total} />}
    </div>
  );
}
