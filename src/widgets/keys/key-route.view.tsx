import { useStore } from '@nanostores/preact';
import { type LedgerEntry, routeKey, type Timeline } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { splitterMessages } from '../../i18n/splitter/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { PartitionRow } from '../splitter/PartitionRow.tsx';
import type { DrawnRun, View } from '../stage/view.ts';

const MOST_SUMS = 4;

function Sum({ entry, timeline, isSent }: { entry: LedgerEntry; timeline: Timeline; isSent: boolean }): JSX.Element {
  const { id, producer, topic, key, partition, sentAtMs } = entry;
  const count = useMemo(
    () => timeline.viewAt(sentAtMs).partitions.filter((each) => each.topic === topic).length,
    [timeline, id],
  );
  const client = timeline.experiment.producers.find(({ name }) => name === producer)?.settings.partitioner;
  const route = routeKey(client ?? 'java', key, count);
  // A record with no key, a named partition or a producer with old metadata went by another sum.
  const isHashed = route.kind === 'hashed' && route.partition === partition;
  return (
    <li data-part={`sum:${id}`}>
      <code>{producer}</code>
      <Cell recordKey={key} value={key} />
      <code>{isSent && isHashed ? `${route.dividend} % ${count} =` : '→'}</code>
      <b>{isSent ? partition : '?'}</b>
    </li>
  );
}

/** The producer's sum for each of the latest records, above the logs that they went to. */
function KeyRoutes({ player, view }: DrawnRun): JSX.Element {
  const messages = useMessages(splitterMessages);
  const timeline = useStore(player.$timeline);
  const first = Math.max(0, view.ledger.length - MOST_SUMS);
  return (
    <div class="oz-partition-rows oz-key-routes">
      <p aria-hidden="true">
        <span>{messages.whoAndKey}</span>
        <span>{view.ledger.length > 0 && messages.formula}</span>
      </p>
      <ul>
        {timeline.result.ledger.slice(first, first + MOST_SUMS).map((entry) => (
          <Sum key={entry.id} entry={entry} timeline={timeline} isSent={entry.id < view.ledger.length} />
        ))}
      </ul>
      {view.partitions.map((partition) => (
        <PartitionRow key={partition.id} partition={partition} view={view} />
      ))}
    </div>
  );
}

export const view: View = { Run: KeyRoutes };
