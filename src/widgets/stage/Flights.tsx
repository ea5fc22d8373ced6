import type { ClusterView } from '@offset-zero/sim';
import type { JSX, RefObject } from 'preact';
import { memo } from '../kit/memo.ts';
import type { Playback } from '../player/playback.ts';
import { useAnchors } from './anchors.ts';
import { Packets } from './Packets.tsx';

export interface FlightsProps {
  player: Playback;
  view: ClusterView;
  /** A positioned element that holds `data-anchor` elements: `producer:NAME`, `consumer:NAME`, `broker:ID/PARTITION`. */
  stage: RefObject<HTMLElement>;
}

/** Requests that fly straight from anchor to anchor, for a picture that has no room for wires. */
export const Flights = memo(({ player, view, stage }: FlightsProps): JSX.Element => {
  const anchors = useAnchors(stage, view);
  const pathOf = (...ends: string[]): string | undefined => {
    const centres = ends
      .flatMap((name) => anchors.get(name) ?? [])
      .map((box) => `${(box.left + box.right) / 2} ${(box.top + box.bottom) / 2}`);
    return centres.length === 2 ? `M${centres.join('L')}` : undefined;
  };
  return <Packets player={player} view={view} pathOf={pathOf} />;
});
