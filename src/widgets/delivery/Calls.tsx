import { POISON } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { bookmarkMessages } from '../../i18n/bookmarks/index.ts';
import { useMessages } from '../../i18n/context.ts';
import { deliveryMessages } from '../../i18n/delivery/index.ts';
import { Tool } from '../bookmarks/Tool.tsx';
import type { StageProps } from '../kit/Controls.tsx';

/** The first consumer's work on one payment, a call at a time, and one button more. */
export function Calls({ player, view, children }: StageProps & { children: ComponentChildren }): JSX.Element | null {
  const messages = useMessages(deliveryMessages);
  const { tools } = useMessages(bookmarkMessages);
  const [consumer] = view.consumers;
  if (!consumer) return null;
  const { name: by, status, held } = consumer;
  const isPoisoned = held.some(({ record }) => view.ledger[record]?.value === POISON);
  return (
    <div class="oz-bookmarks-calls oz-service-calls">
      <Tool player={player} name="take" step={{ type: 'poll', by, max: 1, process: false }} isPossible={!held.length}>
        {messages.take}
      </Tool>
      <Tool
        player={player}
        name="charge"
        step={{ type: isPoisoned ? 'crash' : 'process', by }}
        isPossible={held.length > 0}
      >
        {messages.charge}
      </Tool>
      <Tool player={player} name="commit" step={{ type: 'commit', by }} isPossible={status === 'member'}>
        {tools.commit}
      </Tool>
      {children}
    </div>
  );
}
