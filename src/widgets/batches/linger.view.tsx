import { useStore } from '@nanostores/preact';
import { batchLives } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { batchMessages } from '../../i18n/batches/index.ts';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { keyColour } from '../kit/Cell.tsx';
import type { Lane, View } from '../stage/view.ts';

/** More would only overlap. */
const MOST_MARKS = 120;

function Track({ lane, shareOf }: { lane: Lane; shareOf: (atMs: number) => number }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(batchMessages);
  const { player, view, label } = lane;
  const nowMs = useStore(player.$atMs);
  const batches = batchLives(player.$timeline.get().facts, view);
  const waitsMs = batches.flatMap(({ createdAtMs, sentAtMs }) => (sentAtMs === null ? [] : sentAtMs - createdAtMs));
  const entries = batches
    .flatMap(({ records }) => records)
    .slice(0, MOST_MARKS)
    .flatMap((id) => view.ledger[id] ?? []);
  return (
    <>
      {label && <strong>{label}</strong>}
      <div class="oz-linger-track">
        {batches.slice(0, MOST_MARKS).map(({ records, createdAtMs, sentAtMs }) => (
          <u
            key={records[0]}
            data-sent={sentAtMs !== null || undefined}
            style={{ '--from': shareOf(createdAtMs), '--to': shareOf(sentAtMs ?? nowMs) }}
          />
        ))}
        {entries.map(({ id, key, sentAtMs }) => (
          <i key={id} style={{ '--from': shareOf(sentAtMs), '--fill': keyColour(key) }} />
        ))}
      </div>
      <span>
        <b>{waitsMs.length}</b> {messages.requests(waitsMs.length)}
      </span>
      <span>
        {messages.longestWait}{' '}
        <b>
          {formatDuration(
            lang,
            waitsMs.reduce((most, ms) => Math.max(most, ms), 0),
          )}
        </b>
      </span>
    </>
  );
}

/** One stream in each run, on one time axis: a batch reaches from its first record to its request. */
function Linger({ lanes }: { lanes: Lane[] }): JSX.Element {
  const messages = useMessages(batchMessages);
  const runs = lanes.map(({ player }) => player.$timeline.get().facts);
  const startMs = Math.min(...runs.map((facts) => facts.find(({ type }) => type === 'record-sent')?.atMs ?? 0));
  const endMs = Math.max(...runs.map((facts) => facts.findLast(({ type }) => type === 'request-sent')?.atMs ?? 0));
  const shareOf = (atMs: number): number => Math.min(1, (atMs - startMs) / Math.max(1, endMs - startMs));
  return (
    <div class="oz-linger">
      <p>
        <i /> {messages.legendRecord} <u /> {messages.legendRequest}
      </p>
      {lanes.map((lane, index) => (
        <div key={index} data-part={`lane:${index}`}>
          <Track lane={lane} shareOf={shareOf} />
        </div>
      ))}
    </div>
  );
}

export const view: View = { Lanes: Linger };
