import type { Fate, LedgerEntry } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { type GroupFate, type KitMessages, kitMessages } from '../../i18n/kit/index.ts';
import { tally } from '../../i18n/kit/tally.ts';
import type { Tone } from '../player/tone.ts';
import { useAfterLayout } from './after-layout.ts';
import { Cell, type CellProps, transactionIn } from './Cell.tsx';
import './ledger.css';
import { memo } from './memo.ts';

const MOST_ROWS = 60;

const FATE_TONES: Record<Fate, Tone> = {
  lost: 'bad',
  duplicated: 'warn',
  unavailable: 'warn',
  failed: 'warn',
  skipped: 'warn',
  'read-twice': 'warn',
  reordered: 'warn',
  aborted: 'plain',
  open: 'plain',
  withheld: 'warn',
  abandoned: 'warn',
  expired: 'plain',
  compacted: 'plain',
  read: 'good',
  committed: 'good',
  acknowledged: 'plain',
  sent: 'plain',
};

/** A group that moved past a record which had been deleted had nothing to skip. */
function fatesOf({ fates }: LedgerEntry): Fate[] {
  return fates.includes('expired') ? fates.filter((fate) => fate !== 'skipped') : fates;
}

/** The surprises among the records, counted. */
export function Tally({ ledger }: { ledger: readonly LedgerEntry[] }): JSX.Element {
  const messages = useMessages(kitMessages);
  const surprises = (Object.keys(FATE_TONES) as Fate[]).filter(
    (fate) => ['bad', 'warn'].includes(FATE_TONES[fate]) || fate === 'aborted',
  );
  return (
    <>
      {surprises.map((fate) => {
        const entries = ledger.filter((entry) => fatesOf(entry).includes(fate));
        const skippers = fate === 'skipped' ? [...new Set(entries.flatMap(({ skippedBy }) => skippedBy))] : [];
        return (
          entries.length > 0 && (
            <span key={fate} class="oz-chip" data-tone={FATE_TONES[fate]}>
              {tally(
                skippers.length > 0 ? messages.byGroups('skipped', skippers) : messages.fates[fate],
                entries.length,
              )}
            </span>
          )
        );
      })}
    </>
  );
}

/** What became of a record, and then what each group did with it. The first is the one to see first. */
function verdictsOf(entry: LedgerEntry, messages: KitMessages): [fate: Fate, string[]] {
  const { reads, skippedBy, offsets } = entry;
  const [fate = 'sent'] = fatesOf(entry);
  const readers = Object.keys(reads);
  const groups: [GroupFate, readonly string[]][] = [
    [entry.fates.includes('expired') ? 'unread' : 'skipped', skippedBy],
    ['read-twice', readers.filter((group) => reads[group] !== 1)],
    ['read', readers.filter((group) => reads[group] === 1)],
  ];
  const byGroups = groups.flatMap(([what, names]) => (names.length > 0 ? messages.byGroups(what, names) : []));
  if (groups.some(([what]) => what === fate)) return [fate, byGroups];
  return [
    fate,
    [fate === 'failed' && offsets.length > 0 ? messages.failedButWritten : messages.fates[fate], ...byGroups],
  ];
}

interface RowProps extends Pick<LedgerEntry, 'topic' | 'value' | 'result' | 'error' | 'latencyMs' | 'fate'> {
  recordKey: string | null;
  transaction: CellProps['transaction'];
  verdict: string | undefined;
  more: string;
}

const Row = memo(
  ({ topic, recordKey, transaction, value, result, error, latencyMs, fate, verdict, more }: RowProps): JSX.Element => {
    const lang = useLanguage();
    const messages = useMessages(kitMessages);
    return (
      <tr data-value={value} data-fate={fate} data-result={result}>
        <td>
          <Cell recordKey={recordKey} value={value} transaction={transaction} /> <small>{topic}</small>
        </td>
        <td title={error ?? undefined}>
          {messages.results[result]}
          {latencyMs !== null && result !== 'unconfirmed' && <small> {formatDuration(lang, latencyMs)}</small>}
        </td>
        <td>
          <span class="oz-chip" data-tone={FATE_TONES[fate]}>
            {verdict}
          </span>
          {more && <small class="oz-ledger-more">{more}</small>}
        </td>
      </tr>
    );
  },
);

export interface LedgerProps {
  ledger: readonly LedgerEntry[];
  /** How many records the whole run has, so that the room for them is there from the start. */
  total: number;
}

/** Each record's fate, beside what its producer was told. Kafka's surprises are where the two differ. */
export const Ledger = memo(({ ledger, total }: LedgerProps): JSX.Element => {
  const messages = useMessages(kitMessages);
  const box = useRef<HTMLElement>(null);
  useAfterLayout(box, (element) => element.scrollTo({ top: element.scrollHeight }), [ledger.length]);
  const shown = ledger.filter(({ fate }, index) => index >= ledger.length - MOST_ROWS || FATE_TONES[fate] === 'bad');
  return (
    <div class="oz-panel oz-ledger" style={{ '--rows': Math.max(1, Math.min(total, 4)) }}>
      <div class="oz-panel-head">
        <strong>{messages.ledger}</strong>
        <Tally ledger={ledger} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <figure class="oz-panel-body" ref={box} tabIndex={0} aria-label={messages.ledger}>
        <table>
          <thead>
            <tr>
              {messages.ledgerColumns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.slice(-2 * MOST_ROWS).map((entry) => {
              const { id, topic, key, value, result, error, latencyMs } = entry;
              const [fate, [verdict, ...more]] = verdictsOf(entry, messages);
              return (
                <Row
                  key={id}
                  recordKey={key}
                  transaction={transactionIn(entry)}
                  more={more.join('; ')}
                  {...{ topic, value, result, error, latencyMs, fate, verdict }}
                />
              );
            })}
          </tbody>
        </table>
      </figure>
    </div>
  );
});
