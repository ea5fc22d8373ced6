import type { JSX } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { Cell } from '../../kit/Cell.tsx';
import { Icon } from '../../kit/Icon.tsx';

export function Legend({ hasTransactions }: { hasTransactions: boolean }): JSX.Element {
  const { legend, transactionLegend } = useMessages(playgroundMessages);
  return (
    <p class="oz-pg-legend" aria-hidden="true">
      {Object.entries({ ...legend, ...(hasTransactions && transactionLegend) }).map(([sign, text]) => (
        <span key={sign}>
          <i data-sign={sign}>
            {sign === 'leader' && <Icon name="crown" />}
            {sign === 'end' && 7}
            {sign === 'marker' && (
              <>
                <Icon name="check" />
                <Icon name="cross" />
              </>
            )}
            {(sign === 'open' || sign === 'aborted') && <Cell recordKey={null} value="" transaction={sign} />}
          </i>
          {text}
        </span>
      ))}
    </p>
  );
}
