import { actorOf, type LedgerEntry } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { Icon } from './Icon.tsx';
import './log.css';
import { memo } from './memo.ts';
import { partName } from './part.ts';

const KEY_COLOURS = 8;

/** The same key has the same colour everywhere. Keys that differ only in their last character never share one. */
export function keyColour(key: string | null): string {
  if (key === null) return 'var(--oz-key-none)';
  const last = key.charCodeAt(key.length - 1) || 0;
  return `var(--oz-key-${(actorOf(key.slice(0, -1)) + last + KEY_COLOURS - 1) % KEY_COLOURS})`;
}

/** How a record's cell shows its transaction, where it is drawn outside a log. */
export function transactionIn({ fates }: LedgerEntry): CellProps['transaction'] {
  return fates.find((fate) => fate === 'open' || fate === 'aborted');
}

export interface CellProps {
  offset?: number;
  recordKey: string | null;
  value: string | null;
  /** Past the watermark: hatched. */
  isUncommitted?: boolean;
  /** No longer in this log: an outline. */
  isGhost?: boolean;
  isLost?: boolean;
  /** Only on a repeat of a record: how many there are in all. */
  times?: number | false | undefined;
  /** An open one has a dotted frame, and an aborted one is grey and crossed. */
  transaction?: 'open' | 'aborted';
  /** No record, but the end of a transaction: ✓ or ✕ stands for its value. */
  marker?: 'commit' | 'abort';
  /** A word for the badge of a lost, duplicate, open or aborted cell, where there is room for one. */
  mark?: string;
  /** Only in the page cache. */
  isUnflushed?: boolean;
  /** Begins a segment. */
  startsSegment?: boolean;
  /** Shown in the corner opposite the offset, in place of the key. */
  note?: string;
  column?: number;
}

/** A record: its offset, its value, and its key as both colour and text. */
export const Cell = memo((props: CellProps): JSX.Element => {
  const { offset, recordKey, value, isLost, times, marker, mark, note, column } = props;
  const flag = (isOn: unknown): '' | undefined => (isOn ? '' : undefined);
  const text = value ?? '∅';
  return (
    <span
      class="oz-record"
      style={{ '--fill': keyColour(recordKey), gridColumn: column }}
      title={recordKey === null ? text : `${recordKey} → ${text}`}
      data-part={partName('record', value ?? 'null')}
      data-long={flag(text.length > 5)}
      data-uncommitted={flag(props.isUncommitted)}
      data-ghost={flag(props.isGhost)}
      data-lost={flag(isLost)}
      data-duplicate={flag(times)}
      data-transaction={props.transaction}
      data-marker={marker}
      data-unflushed={flag(props.isUnflushed)}
      data-starts-segment={flag(props.startsSegment)}
    >
      {offset !== undefined && (
        <span class="oz-record-head">
          <b>{offset}</b>
          <span>{note ?? recordKey}</span>
        </span>
      )}
      <span class="oz-record-value">{marker ? <Icon name={marker === 'commit' ? 'check' : 'cross'} /> : text}</span>
      {(isLost || times || mark) && (
        <span class="oz-record-mark" data-worded={flag(mark !== undefined)}>
          {mark ?? (isLost ? <Icon name="cross" /> : `×${times}`)}
        </span>
      )}
    </span>
  );
});
