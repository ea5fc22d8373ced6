import type { ProducerView, Step } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../../i18n/context.ts';
import { playgroundMessages } from '../../../i18n/playground/index.ts';
import { Action, type Scene } from './Action.tsx';
import { ActionForm } from './ActionForm.tsx';

/** The calls that the client's state allows. One that has timed out may be made again. */
export function TransactionActions({ producer, view, act }: Scene & { producer: ProducerView }): JSX.Element | null {
  const { inspector, fields } = useMessages(playgroundMessages);
  const { name: by, transaction } = producer;
  if (!transaction) return null;
  const { status } = transaction;
  const call = (type: `${'begin' | 'commit' | 'abort'}-transaction`): Step => ({ type, by });
  const members = view.consumers.filter((consumer) => consumer.status === 'member').map(({ name }) => name);
  return (
    <>
      <p class="oz-pg-note" data-transaction={status}>
        {inspector.transaction[status]}
      </p>
      {['uninitialised', 'initialising', 'ready'].includes(status) && (
        <Action name="begin-transaction" onClick={() => act(call('begin-transaction'))} />
      )}
      {['open', 'committing'].includes(status) && (
        <Action name="commit-transaction" onClick={() => act(call('commit-transaction'))} />
      )}
      {status === 'open' && (
        <Action name="next-transaction" onClick={() => act(call('commit-transaction'), call('begin-transaction'))} />
      )}
      {['open', 'abortable', 'aborting'].includes(status) && (
        <Action name="abort-transaction" onClick={() => act(call('abort-transaction'))} />
      )}
      {status === 'open' && members[0] !== undefined && (
        <ActionForm
          name="send-offsets"
          fields={[{ name: 'of', label: fields.consumer, first: members[0], options: members }]}
          onSubmit={({ texts }) => act({ type: 'send-offsets', by, of: texts.of ?? '' })}
        />
      )}
    </>
  );
}
