import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { splitterMessages } from '../../i18n/splitter/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { partName } from '../kit/part.ts';
import type { DrawnRun, View } from '../stage/view.ts';
import { logOf, PartitionRow } from './PartitionRow.tsx';

/** A healthy send takes milliseconds. */
const NOTICED_WAIT_MS = 1000;
const MOST_HELD_SHOWN = 3;

function Held({ player, view }: DrawnRun): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(splitterMessages);
  const nowMs = useStore(player.$atMs);
  const held = view.ledger
    .map((entry) => ({ ...entry, waitedMs: entry.latencyMs ?? Math.round((nowMs - entry.sentAtMs) / 100) * 100 }))
    .filter(({ waitedMs }) => waitedMs >= NOTICED_WAIT_MS);
  const pending = held.filter(({ result }) => result === 'pending');
  const shown = pending.length > 0 ? pending : held;
  const [first] = shown;
  return (
    <p class="oz-partitions-point oz-hosts-held" data-part="held">
      <span>{messages.held[first?.result ?? 'none']}</span>
      {shown.slice(0, MOST_HELD_SHOWN).map(({ id, key, value }) => (
        <Cell key={id} recordKey={key} value={value} />
      ))}
      {first && <b>{formatDuration(lang, first.waitedMs)}</b>}
    </p>
  );
}

/** Which broker serves each partition, and which records a missing one holds up. */
function Hosts(run: DrawnRun): JSX.Element {
  const messages = useMessages(splitterMessages);
  const { view } = run;
  return (
    <div class="oz-partition-rows oz-hosts">
      <Held {...run} />
      {view.brokers.map(({ id, status }) => (
        <div key={id} data-part={partName('broker', id)} data-status={status}>
          <strong>
            {messages.broker(id)} <small>{messages.statuses[status]}</small>
          </strong>
          <div>
            {view.partitions
              .filter((partition) => logOf(partition).broker === id)
              .map((partition) => (
                <PartitionRow key={partition.id} partition={partition} view={view} />
              ))}
          </div>
        </div>
      ))}
    </div>
  );
}

export const view: View = { Run: Hosts };
