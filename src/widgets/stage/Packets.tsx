import { useStore } from '@nanostores/preact';
import type { ClusterView, Endpoint, Message, MessageKind, PartitionId } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { keyColour } from '../kit/Cell.tsx';
import { Icon } from '../kit/Icon.tsx';
import type { Playback } from '../player/playback.ts';
import { screenTimeOf } from '../player/reel.ts';

const MOST_FLIGHTS = 12;
/** A message that would cross the screen faster than this is a flicker, not information. */
const LEAST_SCREEN_MS = 70;
const DRAWN_WITHOUT_RECORDS: readonly MessageKind[] = ['fetch'];
/** How far a message gets that will never arrive. */
const DROPPED_AT = 0.5;

/** The `data-anchor` of a client, or of a broker's replica of the partition. */
export function anchorOf(endpoint: Endpoint, partition: PartitionId | undefined): string {
  return endpoint.startsWith('broker:') ? `${endpoint}/${partition}` : endpoint;
}

export interface PacketsProps {
  player: Playback;
  view: ClusterView;
  /** The way from one anchor to another, as an SVG path. */
  pathOf(from: string, to: string): string | undefined;
}

function faceOf({ kind, records = [], offset, dropped }: Message): JSX.Element | string | number {
  if (dropped) return <Icon name="cross" />;
  if (kind === 'ack') return <Icon name="check" />;
  if (kind === 'produce-error') return '!';
  if (kind === 'fetch') return offset !== undefined && offset < 10 ? `${offset}?` : '?';
  return records.length > 1 ? records.length : '';
}

/** The requests that are on their way at this moment. Only this part of a picture is drawn on every frame. */
export function Packets({ player, view, pathOf }: PacketsProps): JSX.Element {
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
  return (
    <div class="oz-flights" aria-hidden="true">
      {flying.map((message) => {
        const { kind, records = [], dropped, from, to } = message;
        const first = view.ledger[records[0] ?? -1];
        const partition = message.partition ?? (first && `${first.topic}-${first.partition}`);
        const path = pathOf(anchorOf(from, partition), anchorOf(to, partition));
        const [startMs, endMs] = [screenTimeOf(reel, message.sentAtMs), screenTimeOf(reel, message.arrivesAtMs)];
        const share = (screenTimeOf(reel, atMs) - startMs) / (endMs - startMs);
        return (
          path && (
            <span
              key={drawn.indexOf(message)}
              class="oz-flight"
              data-kind={kind}
              data-dropped={dropped ? '' : undefined}
              style={{
                offsetPath: `path("${path}")`,
                '--share': dropped ? Math.min(share, DROPPED_AT) : share,
                '--fill': first && keyColour(first.key),
              }}
            >
              {faceOf(message)}
            </span>
          )
        );
      })}
    </div>
  );
}
