import { type ConsumerView, type PartitionView, type ReplicaView, receiptsOf } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { transactionMessages } from '../../i18n/transactions/index.ts';
import { Icon } from '../kit/Icon.tsx';
import { columnOf, LogStrip } from '../kit/LogStrip.tsx';
import { partName } from '../kit/part.ts';
import { factsSoFar } from '../player/playback.ts';
import type { Lane } from '../stage/view.ts';

interface ReaderProps extends Lane {
  consumer: ConsumerView;
  partition: PartitionView;
  leader: ReplicaView | undefined;
  firstOffset: number;
  columns: number;
}

/** What one consumer got, under the records of the log. */
export function Reader({ player, view, consumer, partition, leader, firstOffset, columns }: ReaderProps): JSX.Element {
  const messages = useMessages(transactionMessages);
  const { facts } = player.$timeline.get();
  const { name, group, settings, positions, read, generation, status } = consumer;
  const receipts = leader ? receiptsOf(view, factsSoFar(player, view), consumer, partition.index, leader) : [];
  const isHere = (one: { partition: string }): boolean => one.partition === partition.id;
  const position = positions.find(isHere)?.offset;
  const commits = view.groups.find((one) => one.name === group);
  const pending = commits?.pending.find(isHere);
  const sendsOffsets = facts.some((fact) => fact.type === 'offset-pending' && fact.group === group);
  const cells = (leader?.cells ?? []).flatMap(({ offset, key, value, transaction }, index) => {
    const times = receipts[index]?.times ?? 0;
    const state = transaction?.state === 'aborted' ? transaction.state : undefined;
    return times > 0 ? { offset, recordKey: key, value, transaction: state, times: times > 1 && times } : [];
  });
  const absence = status === 'crashed' ? messages.crashed : generation === 0 && messages.notStarted;
  return (
    <div class="oz-txn-reader" data-part={partName('consumer', name)}>
      <p>
        <b>{name}</b>
        {absence ? <span>{absence}</span> : !sendsOffsets && <code>{settings['isolation.level']}</code>}
        {sendsOffsets && (
          <span data-figure="commit">
            {messages.commit}{' '}
            <b>{pending ? messages.pending(pending.offset) : (commits?.committed.find(isHere)?.offset ?? '–')}</b>
          </span>
        )}
        <span data-figure="received">
          {messages.received} <b>{read.filter((one) => one.partition === partition.index).length}</b>
        </span>
      </p>
      <LogStrip cells={cells} firstOffset={firstOffset} columns={columns}>
        {receipts.map(
          ({ offset, reason }) =>
            reason &&
            offset >= firstOffset && (
              <span key={offset} data-reason={reason} style={{ gridColumn: columnOf(offset, firstOffset) }}>
                <Icon name={reason === 'waits' ? 'wait' : 'forward'} />
                {messages[reason]}
              </span>
            ),
        )}
        {position != null && position >= firstOffset && (
          <i style={{ gridColumn: columnOf(position, firstOffset) }}>
            <Icon name="bookmark" />
          </i>
        )}
      </LogStrip>
    </div>
  );
}
