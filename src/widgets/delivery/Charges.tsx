import { type HandlerName, paymentsAfter } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { deliveryMessages } from '../../i18n/delivery/index.ts';
import { Cell } from '../kit/Cell.tsx';
import type { DrawnRun } from '../stage/view.ts';
import { Beside, pastOf } from './Beside.tsx';

/** How often each payment is charged by each of these handlers, given the same deliveries. */
export function Charges({ handlers, ...run }: DrawnRun & { handlers: readonly HandlerName[] }): JSX.Element {
  const messages = useMessages(deliveryMessages);
  const past = pastOf(run);
  const rows = handlers.map((name) => ({ name, payments: paymentsAfter(past, name) }));
  return (
    <Beside title={messages.charges}>
      <div class="oz-charges" data-single={rows.length === 1 || undefined}>
        <div aria-hidden="true">
          <strong />
          {rows[0]?.payments.map(({ id, key }) => (
            <Cell key={id} recordKey={key} value={id} />
          ))}
        </div>
        {rows.map(({ name, payments }) => (
          <div key={name} data-part={`handler:${name}`}>
            <strong>{messages.handlers[name]}</strong>
            {payments.map(({ id, charges, state }) => (
              <span key={id} data-payment={id} data-state={state}>
                <span class="oz-hidden">{id}: </span>
                <b>{charges}</b> {messages.payments[state]}
              </span>
            ))}
          </div>
        ))}
      </div>
    </Beside>
  );
}
