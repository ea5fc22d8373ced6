import type { ClusterView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { Cell } from '../kit/Cell.tsx';
import { Icon } from '../kit/Icon.tsx';
import type { DrawnLog } from './first-log.ts';

export interface LogCell {
  offset: number;
  key: string | null;
  value: string | null;
  isGhost?: boolean;
  isLost?: boolean;

  /** What the cell is, for styles, and the words for it underneath. */
  standing?: string;
  words?: string;
}

export interface Reader {
  name: string;
  /** The next offset to read. */
  offset: number;
}

export function readersOf({ groups }: ClusterView, { partition }: DrawnLog): Reader[] {
  return groups.flatMap(({ name, bookmarks }) => {
    const bookmark = bookmarks.find((each) => each.partition === partition.id);
    const offset = bookmark?.position ?? bookmark?.committed ?? null;
    return offset === null ? [] : [{ name, offset }];
  });
}

interface LogCellsProps {
  cells: readonly LogCell[];
  readers?: readonly Reader[];
  logEndOffset?: number;
}

const MOST_CELLS = 18;

/** A stretch of a log. A reader's bookmark stands before the record that it reads next, or after the log's last. */
export function LogCells({ cells, readers = [], logEndOffset }: LogCellsProps): JSX.Element {
  return (
    <ol class="oz-store-cells">
      {cells.length > MOST_CELLS && <li>…</li>}
      {cells.slice(-MOST_CELLS).map(({ key, value, standing, words, ...cell }, index) => (
        <li key={index} data-standing={standing}>
          <Cell {...cell} recordKey={key} value={value === '' ? '""' : value} />
          {words}
          {readers
            .filter(({ offset }) => offset === cell.offset || (offset === logEndOffset && offset === cell.offset + 1))
            .map(({ name, offset }) => (
              <span key={name} class="oz-store-bookmark" data-after={offset > cell.offset ? '' : undefined}>
                <Icon name="bookmark" />
                {name}
              </span>
            ))}
        </li>
      ))}
    </ol>
  );
}
