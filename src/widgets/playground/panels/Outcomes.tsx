import type { LedgerEntry } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../../i18n/context.ts';
import { formatDuration, formatNumber } from '../../../i18n/format.ts';
import { kitMessages } from '../../../i18n/kit/index.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { Cell } from '../../kit/Cell.tsx';
import { Moment } from '../Moment.tsx';
import { fateDifferences } from '../state/differences.ts';
import { type Measure, scoreOf } from '../state/score.ts';
import { PairTable, type Sides } from './PairTable.tsx';

const ALWAYS_TOLD: readonly Measure[] = ['sent', 'acked', 'failed', 'lost'];
const MOST_RECORDS = 8;

export function Score({ sides }: { sides: Sides }): JSX.Element {
  const lang = useLanguage();
  const { differences } = playgroundMessages[lang];
  const [a, b] = [scoreOf(sides[0].timeline.result.ledger), scoreOf(sides[1].timeline.result.ledger)];
  const rows = [...a].map(([measure, value]) => ({ measure, values: [value, b.get(measure) ?? 0] }));
  return (
    <PairTable name="score" heading={differences.records} sides={sides}>
      {rows
        .filter(({ measure, values }) => ALWAYS_TOLD.includes(measure) || values.some(Boolean))
        .map(({ measure, values }) => (
          <tr key={measure} data-measure={measure} data-differs={values[0] === values[1] ? undefined : ''}>
            <th scope="row">{differences.measures[measure]}</th>
            {values.map((value, side) => (
              <td key={side} data-bad={measure === 'lost' && value > 0 ? '' : undefined}>
                {(measure === 'slowestMs' ? formatDuration : formatNumber)(lang, value)}
              </td>
            ))}
          </tr>
        ))}
    </PairTable>
  );
}

export function Fates({ sides }: { sides: Sides }): JSX.Element | null {
  const { differences } = useMessages(playgroundMessages);
  const { fates, results, failedButWritten } = useMessages(kitMessages);
  const pairs = fateDifferences(sides[0].timeline.result.ledger, sides[1].timeline.result.ledger);
  const isLost = (pair: (typeof pairs)[number]): number => Number(pair.some(({ fate }) => fate === 'lost'));
  const told = ({ result, fate, offsets }: LedgerEntry): string => {
    if (fate === 'failed' && offsets.length > 0) return `${results[result]}, ${failedButWritten}`;
    return fate === 'failed' || fate === 'sent' ? results[result] : `${results[result]}, ${fates[fate]}`;
  };
  if (pairs.length === 0) return null;
  return (
    <PairTable
      name="fates"
      heading={differences.faredDifferently(pairs.length, Math.min(pairs.length, MOST_RECORDS))}
      sides={sides}
    >
      {pairs
        .sort((a, b) => isLost(b) - isLost(a))
        .slice(0, MOST_RECORDS)
        .map((pair) => (
          <tr key={pair[0].id}>
            <th scope="row">
              <Cell recordKey={pair[0].key} value={pair[0].value} /> <Moment atMs={pair[0].sentAtMs} />
            </th>
            {pair.map((entry, side) => (
              <td key={side} data-bad={entry.fate === 'lost' ? '' : undefined}>
                {told(entry)}
              </td>
            ))}
          </tr>
        ))}
    </PairTable>
  );
}
