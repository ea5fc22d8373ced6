import type { PartitionView } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { bookmarkMessages } from '../../i18n/bookmarks/index.ts';
import { useMessages } from '../../i18n/context.ts';
import { slotsOf } from '../bookmarks/slots.ts';
import { Pin, Track } from '../bookmarks/Track.tsx';
import { partName } from '../kit/part.ts';
import type { DrawnRun } from '../stage/view.ts';

function Log({ player, view, partition }: DrawnRun & { partition: PartitionView }): JSX.Element {
  const messages = useMessages(bookmarkMessages);
  const { facts, result } = player.$timeline.get();
  const columns = Math.max(3, ...Object.values(result.partitions).map(({ logEndOffset }) => logEndOffset ?? 0));
  const consumer = view.consumers.find(({ topic }) => topic === partition.topic);
  const group = view.groups.find(({ name }) => name === consumer?.group);
  const committed = group?.committed.find((one) => one.partition === partition.id)?.offset ?? null;
  return (
    <div data-part={partName('partition', partition.id)} data-unread={!consumer || undefined}>
      <p class="oz-reading-head">
        <span>{partition.id}</span>
        {consumer && <code>→ {consumer.name}</code>}
        {consumer?.status === 'crashed' && (
          <span class="oz-chip" data-tone="bad">
            {messages.crashed}
          </span>
        )}
      </p>
      <Track slots={slotsOf(view, facts, partition, group?.name)} columns={columns} hasKeys>
        {consumer && (
          <Pin kind="commit" offset={committed} columns={columns}>
            {committed === null ? messages.noCommit : `${messages.commit} ${committed}`}
          </Pin>
        )}
      </Track>
    </div>
  );
}

/** The logs that a service reads and writes, above what it has made of them. */
export function Service({ children, ...run }: DrawnRun & { children: ComponentChildren }): JSX.Element {
  return (
    <div class="oz-service">
      {run.view.partitions.map((partition) => (
        <Log key={partition.id} {...run} partition={partition} />
      ))}
      {children}
    </div>
  );
}
