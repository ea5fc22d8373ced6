import { type ClusterView, type ConsumerView, type RecordId, workQueueAfter } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { twoReadersMessages } from '../../i18n/two-readers/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { LogStrip } from '../kit/LogStrip.tsx';
import { memo } from '../kit/memo.ts';
import { factsSoFar } from '../player/playback.ts';
import type { DrawnRun } from '../stage/view.ts';

/** What fits on a phone without scrolling. */
const MOST_RECORDS = 5;
const MOST_RECEIVED_SHOWN = 7;

export const positionOf = ({ positions }: ConsumerView): number => positions[0]?.offset ?? 0;

export function LogAndQueue({ player, view }: DrawnRun): JSX.Element {
  const messages = useMessages(twoReadersMessages);
  const queue = workQueueAfter(factsSoFar(player, view));
  const cells = (view.partitions[0]?.replicas[0]?.cells ?? []).map(({ offset, record, key, value }) => ({
    offset,
    record,
    recordKey: key,
    value,
  }));
  const queued = cells.map((cell) => ({ ...cell, isGhost: !queue.waiting.includes(cell.record) }));
  return (
    <div class="oz-readers" style={{ '--most': MOST_RECORDS }}>
      <div data-pane="log">
        <p>
          <strong>{messages.log}</strong> {messages.holds(cells.length)}
        </p>
        <div data-part="stored">
          <LogStrip cells={cells} columns={MOST_RECORDS} />
        </div>
        {view.consumers.map((consumer) => (
          <Reader
            key={consumer.name}
            name={consumer.name}
            view={view}
            received={consumer.read.map(({ record }) => record)}
            position={positionOf(consumer)}
          />
        ))}
      </div>
      <div data-pane="queue">
        <p>
          <strong>{messages.queue}</strong> {messages.holds(queue.waiting.length)}
        </p>
        <div aria-hidden="true" data-part="stored">
          <LogStrip cells={queued} columns={MOST_RECORDS} />
        </div>
        {view.consumers.map(({ name }) => (
          <Reader
            key={name}
            name={name}
            view={view}
            received={queue.deliveries.filter(({ consumer }) => consumer === name).map(({ record }) => record)}
          />
        ))}
      </div>
    </div>
  );
}

interface ReaderProps {
  name: string;
  view: ClusterView;
  received: readonly (RecordId | null)[];
  /** A queue's readers have none. */
  position?: number;
}

const Reader = memo(({ name, view, received, position }: ReaderProps): JSX.Element => {
  const messages = useMessages(twoReadersMessages);
  return (
    <div class="oz-reader" data-reader={name} data-part={`consumer:${name}`}>
      {position !== undefined && <i class="oz-reader-track" style={{ '--position': position }} />}
      <div class="oz-reader-name">
        <code>{name}</code> {position !== undefined && messages.position(position)}
      </div>
      <div class="oz-reader-received">
        {received.slice(-MOST_RECEIVED_SHOWN).map((record, index) => {
          const entry = record === null ? undefined : view.ledger[record];
          return entry ? (
            <Cell key={index} recordKey={entry.key} value={entry.value} />
          ) : (
            <span key={index} class="oz-chip">
              {messages.nothing}
            </span>
          );
        })}
      </div>
    </div>
  );
});
