import { useStore } from '@nanostores/preact';
import type { ComponentChildren, JSX } from 'preact';
import { Ledger } from '../kit/Ledger.tsx';
import { Narration } from '../narration/Narration.tsx';
import type { Playback } from '../player/playback.ts';
import { PlayerTransport, Transport } from '../player/Transport.tsx';
import type { Director } from './director.ts';

function Panels({ lane }: { lane: Playback }): JSX.Element {
  const { ledger } = useStore(lane.$view);
  const total = useStore(lane.$timeline).result.ledger.length;
  return (
    <div class="oz-panels">
      <Narration player={lane} />
      {total > 0 && <Ledger ledger={ledger} total={total} />}
    </div>
  );
}

/** The whole run, undirected: the scrubber, the events and each record's fate. */
export function Details({
  director,
  labels,
}: {
  director: Director;
  labels: readonly ComponentChildren[];
}): JSX.Element {
  const { player, clock, lanes, startMs } = director;
  return (
    <div class="oz-scene-details">
      {player ? <PlayerTransport player={player} /> : <Transport clock={clock} onReset={() => clock.seek(startMs)} />}
      {lanes.map((lane, index) => (
        <div key={index}>
          {labels[index] && <p class="oz-picture-label">{labels[index]}</p>}
          <Panels lane={lane} />
        </div>
      ))}
    </div>
  );
}
