import type { ClusterView, ConsumerView, ProducerView, SendResult } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { Icon, type IconName } from '../kit/Icon.tsx';
import { memo } from '../kit/memo.ts';
import { partName } from '../kit/part.ts';

const MOST_SHOWN = 8;
const RESULT_ICONS: Record<SendResult, IconName> = {
  acked: 'check',
  failed: 'cross',
  pending: 'wait',
  unconfirmed: 'unknown',
};

interface CardProps {
  kind: 'producer' | 'consumer';
  name: string;
  note: ComponentChildren;
  isAway?: boolean;
  children: ComponentChildren;
}

function Card({ kind, name, note, isAway, children }: CardProps): JSX.Element {
  const messages = useMessages(kitMessages);
  return (
    <div
      class="oz-client"
      data-kind={kind}
      data-part={partName(kind, name)}
      data-away={isAway ? '' : undefined}
      data-anchor={`${kind}:${name}`}
    >
      <div class="oz-client-name">
        <strong>
          {messages[kind]} <code>{name}</code>
        </strong>
        <span>{note}</span>
      </div>
      <div class="oz-client-records">
        <div>{children}</div>
      </div>
    </div>
  );
}

export const ProducerCard = memo(({ producer, view }: { producer: ProducerView; view: ClusterView }): JSX.Element => {
  const messages = useMessages(kitMessages);
  const sent = view.ledger.filter((entry) => entry.producer === producer.name).slice(-MOST_SHOWN);
  const isReplicated = view.partitions.some((partition) => partition.replicas.length > 1);
  return (
    <Card kind="producer" name={producer.name} note={isReplicated && <code>acks={producer.settings.acks}</code>}>
      {sent.map(({ id, key, value, result }) => (
        <span key={id} class="oz-sent" data-result={result}>
          <Cell recordKey={key} value={value} />
          <Icon name={RESULT_ICONS[result]} />
          <span class="oz-hidden">{messages.results[result]}</span>
        </span>
      ))}
    </Card>
  );
});

export const ConsumerCard = memo(({ consumer, view }: { consumer: ConsumerView; view: ClusterView }): JSX.Element => {
  const messages = useMessages(kitMessages);
  const { name, group, status, read, error } = consumer;
  const firstShown = Math.max(0, read.length - MOST_SHOWN);
  const note =
    error ?? (status === 'closed' || status === 'crashed' ? messages.consumerStatus[status] : messages.inGroup(group));
  return (
    <Card kind="consumer" name={name} note={note} isAway={status !== 'member'}>
      {read.slice(firstShown).map(({ record }, index) => {
        const entry = view.ledger[record];
        return entry && <Cell key={firstShown + index} recordKey={entry.key} value={entry.value} />;
      })}
    </Card>
  );
});
