import { type Experiment, onlyTopic } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { usePlayer } from '../player/player.ts';
import { Panels } from '../run/Panels.tsx';
import { PlayedRun } from '../run/PlayedRun.tsx';
import { Picture } from '../scene/Picture.tsx';

/** The run behind one cell of the matrix. */
export function CellRun({
  whole,
  topic,
  showsDisk,
}: {
  whole: Experiment;
  topic: string;
  showsDisk: boolean;
}): JSX.Element {
  const player = usePlayer(useMemo(() => onlyTopic(whole, topic), [whole, topic]));
  const root = useRef<HTMLDivElement>(null);
  // On a phone the run opens below the edge of the screen.
  useEffect(() => root.current?.querySelector('.oz-picture')?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <div ref={root}>
      <PlayedRun
        player={player}
        picture={<Picture lanes={[player]} show={showsDisk ? ['basics', 'disk'] : ['basics']} />}
      >
        <Panels player={player} />
      </PlayedRun>
    </div>
  );
}
