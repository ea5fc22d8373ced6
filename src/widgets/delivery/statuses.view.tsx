import { statusesAfter } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { deliveryMessages } from '../../i18n/delivery/index.ts';
import { Cell } from '../kit/Cell.tsx';
import type { DrawnRun, View } from '../stage/view.ts';
import { Beside, pastOf } from './Beside.tsx';
import { Service } from './Service.tsx';

const MOST_SHOWN = 3;

function Statuses(run: DrawnRun): JSX.Element {
  const messages = useMessages(deliveryMessages);
  return (
    <Service {...run}>
      <Beside title={messages.database}>
        {statusesAfter(pastOf(run)).map(({ key, written, isStale }) => (
          <div key={key} class="oz-status" data-key={key} data-state={isStale ? 'missed' : undefined}>
            <code>{key ?? '∅'}</code>
            {written.slice(-MOST_SHOWN, -1).map((value, index) => (
              <s key={index}>{value}</s>
            ))}
            {written.length > 0 && <Cell recordKey={key} value={written.at(-1) ?? null} />}
            {isStale && <strong>{messages.stale}</strong>}
          </div>
        ))}
      </Beside>
    </Service>
  );
}

export const view: View = { Run: Statuses };
