import type { ClusterView, ConsumerView, LedgerEntry, ProducerView, SendResult } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { Cell, type CellProps, transactionIn } from '../kit/Cell.tsx';
import { Icon, type IconName, RESULT_ICONS } from '../kit/Icon.tsx';
import { memo } from '../kit/memo.ts';
import { partName } from '../kit/part.ts';

const MOST_SHOWN = 8;
const ICONS: Record<SendResult | 'read', IconName> = { ...RESULT_ICONS, read: 'check' };

interface Item {
  entry: LedgerEntry;
  result: keyof typeof ICONS;
  label: string;
  times?: CellProps['times'];
}

/** Neighbours with the same label share it. */
function bunchesOf(items: readonly Item[]): [Item, ...Item[]][] {
  const bunches: [Item, ...Item[]][] = [];
  for (const item of items) {
    const last = bunches.at(-1);
    if (last?.[0].label === item.label) last.push(item);
    else bunches.push([item]);
  }
  return bunches;
}

interface CardProps {
  kind: 'producer' | 'consumer';
  name: string;
  note: ComponentChildren;
  isAway?: boolean;
  error?: string | null;
  items: readonly Item[];
  /** Stands in for no records. */
  empty?: string | false;
}

/** The records go newest first and the styles turn them round, so those that don't fit are the oldest. */
function Card({ kind, name, note, isAway, error, items, empty }: CardProps): JSX.Element {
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
        <span>{messages[kind]}</span> <strong>{name}</strong> <small>{note}</small>
      </div>
      <div class="oz-client-records" key={items.map(({ entry, label }) => entry.id + label).join()}>
        {error && (
          <div class="oz-sent" data-result="failed">
            <div />
            <span title={error}>
              <Icon name="cross" />
              {error}
            </span>
          </div>
        )}
        {items.length === 0 && !error && empty && <strong>{empty}</strong>}
        {bunchesOf(items.toReversed()).map((bunch, index) => (
          <div key={index} class="oz-sent" data-result={bunch[0].result}>
            <div>
              {bunch.map(({ entry, times }, place) => (
                <Cell
                  key={place}
                  recordKey={entry.key}
                  value={entry.value}
                  transaction={transactionIn(entry)}
                  isLost={kind === 'producer' && entry.fate === 'lost'}
                  isGhost={kind === 'producer' && entry.fates.includes('expired')}
                  times={times}
                />
              ))}
            </div>
            <span title={bunch[0].label}>
              <Icon name={ICONS[bunch[0].result]} />
              {bunch[0].label}
            </span>
          </div>
        ))}
      </div>
    </div>
  );
}

interface ProducerCardProps {
  producer: ProducerView;
  view: ClusterView;
  hidesAcks?: boolean;
}

export const ProducerCard = memo(({ producer, view, hidesAcks }: ProducerCardProps): JSX.Element => {
  const { told, fates } = useMessages(kitMessages);
  const { name, settings, error, transaction } = producer;
  const items = view.ledger
    .filter((entry) => entry.producer === name)
    .slice(-MOST_SHOWN)
    .map((entry) => {
      const { result } = entry;
      const since = entry.fates.find((fate) => fate === 'expired' || fate === 'aborted');
      const label = entry.fates.includes('abandoned')
        ? fates.abandoned
        : told[result] + (since ? `, ${fates[since]}` : '');
      return { entry, result, label: (result === 'failed' && entry.error) || label };
    });
  const isReplicated = view.partitions.some((partition) => partition.replicas.length > 1);
  return (
    <Card
      kind="producer"
      name={name}
      note={isReplicated && !hidesAcks && <code>acks={settings.acks}</code>}
      // A new transaction has put the last exception behind it.
      error={transaction?.status === 'open' ? null : error}
      items={items}
    />
  );
});

export const ConsumerCard = memo(({ consumer, view }: { consumer: ConsumerView; view: ClusterView }): JSX.Element => {
  const messages = useMessages(kitMessages);
  const { name, group, status, read, held, error, settings } = consumer;
  const ids = [...read, ...held].map(({ record }) => record);
  const firstShown = Math.max(0, ids.length - MOST_SHOWN);
  const items = ids.slice(firstShown).flatMap((id, index): Item[] => {
    const entry = view.ledger[id];
    if (!entry) return [];
    if (firstShown + index >= read.length) return [{ entry, result: 'pending', label: messages.held }];
    return [
      {
        entry,
        result: 'read',
        label: messages.readCount(read.length),
        times: ids.indexOf(id) < firstShown + index && entry.reads[group],
      },
    ];
  });
  const note =
    status === 'closed' || status === 'crashed'
      ? messages.consumerStatus[status]
      : group !== name
        ? messages.inGroup(group)
        : view.transactions.length > 0 && settings['isolation.level'];
  return (
    <Card
      kind="consumer"
      name={name}
      note={note}
      isAway={status !== 'member'}
      error={error}
      items={items}
      empty={status === 'member' && messages.readCount(0)}
    />
  );
});
