import type { Bookmark, ClusterView, GroupView, PartitionView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { bookmarkMessages } from '../../i18n/bookmarks/index.ts';
import { useMessages } from '../../i18n/context.ts';
import { partName } from '../kit/part.ts';
import type { DrawnRun } from '../stage/view.ts';
import { readLog, type Slot, slotsOf } from './slots.ts';
import { Headline, Pin, type RecordsProps, Track } from './Track.tsx';

export interface BookmarksProps extends DrawnRun {
  hasLag?: boolean;
  noteOf?: (slot: Slot) => string;
}

interface ReaderProps extends RecordsProps {
  view: ClusterView;
  group: GroupView;
  bookmark: Bookmark;
  hasLag: boolean;
}

function Reader({ view, group, bookmark, hasLag, ...records }: ReaderProps): JSX.Element {
  const messages = useMessages(bookmarkMessages);
  const { position, committed, owner } = bookmark;
  const members = view.consumers.filter((consumer) => consumer.group === group.name);
  const member = members.find(({ name }) => name === owner) ?? members[0];
  const doResetsDiffer = new Set(view.consumers.map(({ settings }) => settings['auto.offset.reset'])).size > 1;
  const status = member?.status ?? 'outside';
  const pin = (kind: 'position' | 'commit', offset: number | null, absence: string): JSX.Element => (
    <Pin kind={kind} offset={offset} columns={records.columns}>
      {offset === null ? (
        absence
      ) : (
        <>
          {messages[kind]} <b>{offset}</b> · {messages.keptIn[kind]}
        </>
      )}
    </Pin>
  );
  return (
    <div data-group={group.name} data-part={members.map(({ name }) => partName('consumer', name)).join(' ')}>
      <p class="oz-reading-head">
        <code>{group.name}</code>
        {doResetsDiffer && <span class="oz-chip">{member?.settings['auto.offset.reset']}</span>}
        {status === 'crashed' && (
          <span class="oz-chip" data-tone="bad">
            {messages.crashed}
          </span>
        )}
        {member?.error ? (
          <strong class="oz-bookmarks-error">{member.error}</strong>
        ) : (
          <Headline slots={records.slots} />
        )}
      </p>
      <Track {...records} lagOf={hasLag ? bookmark : undefined}>
        {pin('position', position, messages.noPosition[status])}
        {pin('commit', committed, messages.noCommit)}
      </Track>
    </div>
  );
}

function Log({
  player,
  view,
  partition,
  hasLag = false,
  noteOf,
}: BookmarksProps & { partition: PartitionView }): JSX.Element {
  const { facts, result } = player.$timeline.get();
  const { logStart } = useMessages(bookmarkMessages);
  const log = readLog(partition);
  const last = result.partitions[partition.id];
  // One column more than the run will fill, for the bookmarks that name the next record.
  const columns = Math.max(last?.logEndOffset ?? 0, log?.logEndOffset ?? 0) + 1;
  const readers = view.groups.flatMap((group) =>
    group.bookmarks.filter((one) => one.partition === partition.id).map((bookmark) => ({ group, bookmark })),
  );
  const isShared = readers.length !== 1;
  return (
    <div data-part={partName('partition', partition.id)} data-lag={hasLag || undefined}>
      {view.partitions.length > 1 && <code>{partition.id}</code>}
      {isShared && (
        <div class="oz-bookmarks-log" data-part="log" data-trimmed={Boolean(last?.logStartOffset) || undefined}>
          <Track slots={slotsOf(view, facts, partition)} columns={columns} noteOf={noteOf}>
            {log && log.logStartOffset > 0 && (
              <Pin kind="start" offset={log.logStartOffset} columns={columns}>
                {logStart}
              </Pin>
            )}
          </Track>
        </div>
      )}
      {readers.map((reader) => (
        <Reader
          key={reader.group.name}
          {...reader}
          view={view}
          hasLag={hasLag}
          slots={slotsOf(view, facts, partition, reader.group.name)}
          columns={columns}
          hasCells={!isShared}
          noteOf={isShared ? undefined : noteOf}
        />
      ))}
    </div>
  );
}

/** Each log once, with every group's two bookmarks on it. */
export function Bookmarks(props: BookmarksProps): JSX.Element {
  return (
    <div class="oz-bookmarks">
      {props.view.partitions.map((partition) => (
        <Log key={partition.id} {...props} partition={partition} />
      ))}
    </div>
  );
}
