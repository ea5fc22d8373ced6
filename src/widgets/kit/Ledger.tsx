import type { Fate, LedgerEntry } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import type { Tone } from '../narration/story.ts';
import { useAfterLayout } from './after-layout.ts';
import { Cell } from './Cell.tsx';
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
  expired: 'plain',
  compacted: 'plain',
  read: 'good',
  committed: 'good',
  acknowledged: 'plain',
  sent: 'plain',
};

/** The surprises among the records, counted. */
export function Tally({ ledger }: { ledger: readonly LedgerEntry[] }): JSX.Element {
  const messages = useMessages(kitMessages);
  const surprises = (Object.keys(FATE_TONES) as Fate[]).filter((fate) => ['bad', 'warn'].includes(FATE_TONES[fate]));
  return (
    <>
      {surprises.map((fate) => {
        const count = ledger.filter((entry) => entry.fates.includes(fate)).length;
        return (
          count > 0 && (
            <span key={fate} class="oz-chip" data-tone={FATE_TONES[fate]}>
              {messages.fates[fate]}: {count}
            </span>
          )
        );
      })}
    </>
  );
}

interface RowProps extends Pick<LedgerEntry, 'value' | 'result' | 'error' | 'latencyMs' | 'fate'> {
  recordKey: string | null;
  isWritten: boolean;
}

const Row = memo(({ recordKey, value, result, error, latencyMs, fate, isWritten }: RowProps): JSX.Element => {
  const lang = useLanguage();
  const messages = useMessages(kitMessages);
  return (
    <tr data-value={value} data-fate={fate} data-result={result}>
      <td>
        <Cell recordKey={recordKey} value={value} />
      </td>
      <td title={error ?? undefined}>
        {messages.results[result]}
        {latencyMs !== null && result !== 'unconfirmed' && <small> {formatDuration(lang, latencyMs)}</small>}
      </td>
      <td>
        <span class="oz-chip" data-tone={FATE_TONES[fate]}>
          {fate === 'failed' && isWritten ? messages.failedButWritten : messages.fates[fate]}
        </span>
      </td>
    </tr>
  );
});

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
            {shown.slice(-2 * MOST_ROWS).map(({ id, key, value, result, error, latencyMs, fate, offsets }) => (
              <Row
                key={id}
                recordKey={key}
                isWritten={offsets.length > 0}
                {...{ value, result, error, latencyMs, fate }}
              />
            ))}
          </tbody>
        </table>
      </figure>
    </div>
  );
});
