import type { ComponentChildren, JSX } from 'preact';
import { PlayerTransport, Transport } from '../kit/Transport.tsx';
import { Panels } from '../run/Panels.tsx';
import type { Director } from './director.ts';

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
          <Panels player={lane} />
        </div>
      ))}
    </div>
  );
}
