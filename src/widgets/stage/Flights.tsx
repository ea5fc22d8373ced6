import { useStore } from '@nanostores/preact';
import type { ClusterView, Endpoint, Message, MessageKind } from '@offset-zero/sim';
import type { JSX, RefObject } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useAfterLayout } from '../kit/after-layout.ts';
import { Cell } from '../kit/Cell.tsx';
import { Icon } from '../kit/Icon.tsx';
import { memo } from '../kit/memo.ts';
import type { Playback } from '../player/playback.ts';
import { screenTimeOf } from '../player/reel.ts';

const MOST_FLIGHTS = 12;
/** A message that would cross the screen faster than this is a flicker, not information. */
const LEAST_SCREEN_MS = 70;
const DRAWN_WITHOUT_RECORDS: readonly MessageKind[] = ['fetch'];

export interface FlightsProps {
  player: Playback;
  view: ClusterView;
  /** A positioned element that holds `data-anchor` elements: `producer:NAME`, `consumer:NAME`, `broker:ID/PARTITION`. */
  stage: RefObject<HTMLElement>;
}

type Point = [x: number, y: number];
type Anchors = ReadonlyMap<string | undefined, Point>;

function anchorsOf(stage: HTMLElement): Anchors {
  const frame = stage.getBoundingClientRect();
  // A projector enlarges the stage with a transform, and a flight is placed in the stage's own pixels.
  const scale = frame.width / stage.offsetWidth;
  return new Map(
    [...stage.querySelectorAll<HTMLElement>('[data-anchor]')].map((anchor) => {
      const box = anchor.getBoundingClientRect();
      const x = Math.max(0, Math.min(box.x + box.width / 2 - frame.x, frame.width));
      return [anchor.dataset.anchor, [x / scale, (box.y + box.height / 2 - frame.y) / scale]];
    }),
  );
}

/** The requests that are on their way at this moment. Only this part of a stage is drawn on every frame. */
export const Flights = memo(({ player, view, stage }: FlightsProps): JSX.Element => {
  const atMs = useStore(player.$atMs);
  const reel = useStore(player.$reel);
  const { messages } = useStore(player.$timeline);
  const drawn = useMemo(
    () =>
      messages.filter(
        ({ kind, records, sentAtMs, arrivesAtMs }) =>
          (records?.length || DRAWN_WITHOUT_RECORDS.includes(kind)) &&
          screenTimeOf(reel, arrivesAtMs) - screenTimeOf(reel, sentAtMs) >= LEAST_SCREEN_MS,
      ),
    [messages, reel],
  );
  const flying = drawn
    .filter(({ sentAtMs, arrivesAtMs }) => sentAtMs <= atMs && atMs < arrivesAtMs)
    .slice(0, MOST_FLIGHTS);
  const [anchors, setAnchors] = useState<Anchors>(new Map());
  // Anchors move with the picture, so they are measured when it changes or a message sets off, and not on every frame.
  useAfterLayout(stage, (element) => flying.length > 0 && setAnchors(anchorsOf(element)), [view, flying.at(-1)]);
  return (
    <div class="oz-flights" aria-hidden="true">
      {flying.map((message) => {
        const [startMs, endMs] = [screenTimeOf(reel, message.sentAtMs), screenTimeOf(reel, message.arrivesAtMs)];
        const share = (screenTimeOf(reel, atMs) - startMs) / (endMs - startMs);
        return <Flight key={drawn.indexOf(message)} message={message} share={share} view={view} anchors={anchors} />;
      })}
    </div>
  );
});

interface FlightProps {
  message: Message;
  /** How much of the way it has come. */
  share: number;
  view: ClusterView;
  anchors: Anchors;
}

function Flight({ message, share, view, anchors }: FlightProps): JSX.Element | null {
  const { kind, records = [], dropped } = message;
  const first = view.ledger[records[0] ?? -1];
  const partition = message.partition ?? (first && `${first.topic}-${first.partition}`);
  const centreOf = (endpoint: Endpoint): Point | undefined =>
    anchors.get(endpoint.startsWith('broker:') ? `${endpoint}/${partition}` : endpoint);
  const [from, to] = [centreOf(message.from), centreOf(message.to)];
  if (!from || !to) return null;
  // It starts clear of its sender, so that a paused picture shows which way it goes; a dropped one stops halfway.
  const travelled = 0.25 + 0.75 * (dropped ? Math.min(share, 0.35) : share);
  const [x, y] = [from[0] + (to[0] - from[0]) * travelled, from[1] + (to[1] - from[1]) * travelled];
  return (
    <span
      class="oz-flight"
      data-kind={kind}
      data-dropped={dropped ? '' : undefined}
      style={{ transform: `translate(${x}px, ${y}px)` }}
    >
      {kind === 'fetch' && `fetch ${message.offset}`}
      {kind === 'ack' && 'ack'}
      {kind === 'produce-error' && '!'}
      {first && kind !== 'ack' && kind !== 'produce-error' && <Cell recordKey={first.key} value={first.value} />}
      {records.length > 1 && <small>×{records.length}</small>}
      {dropped && <Icon name="cross" />}
    </span>
  );
}
