import type { ClusterView, PartitionView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { Icon } from '../kit/Icon.tsx';
import { partName } from '../kit/part.ts';
import type { Columns } from './columns.ts';

type Address = Pick<PartitionView, 'id' | 'topic'>;

interface Bookmark {
  group: string;
  /** Null while no member reads the partition, and only the group's commit is left. */
  reader: string | null;
  offset: number | null;
}

/** One for each group that reads the topic, whether or not it has a place yet. */
export function bookmarksOn({ id, topic }: Address, { consumers, groups }: ClusterView): Bookmark[] {
  const names = new Set(consumers.filter((consumer) => consumer.topic === topic).map(({ group }) => group));
  return [...names].map((group) => {
    const {
      owner = null,
      position = null,
      committed = null,
    } = groups.find(({ name }) => name === group)?.bookmarks.find(({ partition }) => partition === id) ?? {};
    return { group, reader: position === null ? null : owner, offset: position ?? committed };
  });
}

export interface BookmarksProps {
  partition: Address;
  view: ClusterView;
  columns: Columns | undefined;
}

/** Under the log, each group's bookmark stands before the next record that it will read. */
export function Bookmarks({ partition, view, columns }: BookmarksProps): JSX.Element {
  const messages = useMessages(kitMessages);
  return (
    <div class="oz-positions">
      {bookmarksOn(partition, view).map(({ group, reader, offset }, lane) => (
        <div key={group} class="oz-cell-track">
          {columns && offset !== null && (
            <span
              class="oz-position"
              data-part={reader === null ? undefined : partName('consumer', reader)}
              data-idle={reader === null ? '' : undefined}
              style={{ '--at': columns.at(offset), '--lane': lane }}
            >
              <span role="img" aria-label={`${messages.position(reader ?? group)}: ${offset}`}>
                <Icon name="bookmark" />
                {reader ?? group} → <b>{offset}</b>
              </span>
            </span>
          )}
        </div>
      ))}
    </div>
  );
}
