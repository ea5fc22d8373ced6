import type { Bookmark } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { bookmarkMessages, type Progress } from '../../i18n/bookmarks/index.ts';
import { useMessages } from '../../i18n/context.ts';
import { Cell } from '../kit/Cell.tsx';
import { Icon } from '../kit/Icon.tsx';
import { type Slot, stretchesOf } from './slots.ts';

/** A longer log is a bar, since a phone has no room for its cells. */
export const MOST_CELLS = 10;
const ICONS = { processed: 'check', held: 'wait', skipped: 'cross' } as const;

/** The sign of records that fared alike. Of repeats it tells how often, as a range if they differ. */
function Sign({ progress, slots }: { progress: Progress; slots: readonly Slot[] }): JSX.Element {
  const times = slots.map((slot) => slot.times).sort((a, b) => a - b);
  const range = [...new Set([times[0], times.at(-1)])].join('–');
  return <span class="oz-reading-sign">{progress === 'repeated' ? `×${range}` : <Icon name={ICONS[progress]} />}</span>;
}

/** What matters most about these records, in words and with its sign, so that it is also the legend. */
export function Headline({ slots }: { slots: readonly Slot[] }): JSX.Element {
  const messages = useMessages(bookmarkMessages);
  const counted = (...kinds: Progress[]): [Progress, Slot[]][] =>
    kinds
      .map((kind): [Progress, Slot[]] => [kind, slots.filter(({ progress }) => progress === kind)])
      .filter(([, alike]) => alike.length > 0);
  const harms = counted('repeated', 'skipped');
  return (
    <span class="oz-reading-headline">
      {(harms.length > 0 ? harms : counted('held', 'processed').slice(0, 1)).map(([progress, alike]) => (
        <strong key={progress} data-progress={progress}>
          <Sign progress={progress} slots={alike} /> {messages.progress[progress]}: {alike.length}
        </strong>
      ))}
    </span>
  );
}

export interface RecordsProps {
  slots: readonly Slot[];
  columns: number;
  /** False under a log that several groups share, where a group's row only echoes the values. */
  hasCells?: boolean;
  hasKeys?: boolean;
  noteOf?: ((slot: Slot) => string) | undefined;
}

function Records({ slots, columns, hasCells = true, hasKeys, noteOf }: RecordsProps): JSX.Element {
  const messages = useMessages(bookmarkMessages);
  if (columns > MOST_CELLS) {
    return (
      <div class="oz-reading-bar">
        {stretchesOf(slots).map(({ from, to, progress }) => (
          <span key={from} data-progress={progress} style={{ '--at': from, '--to': to }} />
        ))}
      </div>
    );
  }
  return (
    <div class="oz-reading-slots" data-bare={!hasCells || undefined}>
      {slots.map((slot) => (
        <span key={slot.offset} data-progress={slot.progress} style={{ gridColumn: slot.offset + 1 }}>
          {hasCells ? (
            <Cell
              offset={slot.offset}
              recordKey={slot.key}
              value={slot.value}
              note={hasKeys ? undefined : ''}
              isGhost={slot.isDeleted}
              isUncommitted={slot.isPastWatermark}
            />
          ) : (
            slot.value
          )}
          {noteOf && <small>{noteOf(slot)}</small>}
          {slot.progress && <Sign progress={slot.progress} slots={[slot]} />}
          {slot.progress && (
            <span class="oz-hidden">{messages.ofOffset(slot.offset, messages.progress[slot.progress])}</span>
          )}
        </span>
      ))}
    </div>
  );
}

export interface PinProps {
  kind: 'position' | 'commit' | 'start';
  /** Null for a bookmark that doesn't exist, which is then an outline at the left edge. */
  offset: number | null;
  columns: number;
  isDead?: boolean;
  children: ComponentChildren;
}

/** A bookmark stands on the border before the record that it names. */
export function Pin({ kind, offset, columns, isDead, children }: PinProps): JSX.Element {
  const at = Math.min(offset ?? 0, columns);
  return (
    <span
      class="oz-reading-pin"
      data-pin={kind}
      data-absent={offset === null || undefined}
      data-dead={isDead || undefined}
      data-flipped={at > columns / 2 || undefined}
      style={{ '--at': at }}
    >
      <span>{children}</span>
    </span>
  );
}

export interface TrackProps extends RecordsProps {
  /** Whose lag to draw, as a span from the commit and as a figure. */
  lagOf?: Bookmark | undefined;
  /** Its pins. */
  children?: ComponentChildren;
}

/** A log as one group sees it: the position above the records, the commit and the lag below. */
export function Track({ lagOf, children, ...records }: TrackProps): JSX.Element {
  const messages = useMessages(bookmarkMessages);
  const { committed = null, lag = null } = lagOf ?? {};
  return (
    <div class="oz-reading" style={{ '--columns': records.columns }}>
      <div>
        <Records {...records} />
        {committed !== null && lag !== null && (
          <span class="oz-reading-lag" style={{ '--at': committed, '--to': committed + lag }} />
        )}
        {children}
      </div>
      {lagOf && (
        <p data-figure="lag" data-behind={Boolean(lag) || undefined}>
          {messages.lag} <b>{lag ?? '–'}</b>
        </p>
      )}
    </div>
  );
}
