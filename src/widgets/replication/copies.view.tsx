import type { BrokerView, PartitionView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { replicationMessages } from '../../i18n/replication/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { Icon } from '../kit/Icon.tsx';
import { partName } from '../kit/part.ts';
import { cellsOf, troubleOf } from '../stage/ReplicaRow.tsx';
import type { DrawnRun, View } from '../stage/view.ts';

const MOST_CELLS = 2;

function Copy({
  broker,
  partition,
  view,
  show,
}: DrawnRun & { broker: BrokerView; partition: PartitionView }): JSX.Element {
  const kit = useMessages(kitMessages);
  const replica = partition.replicas.find((each) => each.broker === broker.id);
  if (!replica) return <div />;
  const role = partition.leader === broker.id ? 'leader' : 'follower';
  const isDown = broker.status !== 'running';
  const showsRole = !isDown && !show.includes('basics');
  const cells = cellsOf({ replica, partition, view, show: [] }, 0).slice(-MOST_CELLS);
  return (
    <div class="oz-copy" data-part={partName('broker', broker.id)} data-role={showsRole && role} data-down={isDown}>
      <span class="oz-hidden">{kit.broker(broker.id)}: </span>
      <div>
        {cells.map(({ column: _, ...cell }, index) => (
          <Cell key={index} {...cell} mark={cell.isLost ? kit.marks.lost : undefined} />
        ))}
      </div>
      {showsRole && (
        <span>
          {role === 'leader' && <Icon name="crown" />}
          {kit.brokerStates[role]}
        </span>
      )}
    </div>
  );
}

/** Brokers across and partitions down: where each copy is, and how many are left. `basics` leaves out the roles. */
function Copies(run: DrawnRun): JSX.Element {
  const kit = useMessages(kitMessages);
  const messages = useMessages(replicationMessages);
  const { brokers, partitions } = run.view;
  const running = brokers.filter(({ status }) => status === 'running').map(({ id }) => id);
  return (
    <div class="oz-copies" style={{ '--brokers': brokers.length }}>
      <div class="oz-copies-row">
        {brokers.map((broker) => {
          const trouble = troubleOf(broker);
          return (
            <p key={broker.id} class="oz-copies-broker" data-down={trouble !== null}>
              <strong>{kit.broker(broker.id)}</strong>
              <span>
                <Icon name={trouble ? 'cross' : 'check'} />
                {trouble ? kit.brokerStates[trouble] : messages.running}
              </span>
            </p>
          );
        })}
      </div>
      {partitions.map((partition) => {
        const { id, replicas } = partition;
        const count = replicas.filter(({ broker }) => running.includes(broker)).length;
        return (
          <div key={id} class="oz-copies-row" data-part={partName('partition', id)}>
            <p class="oz-copies-title">
              <code>{id}</code>
              <b data-left={count === 0 ? 'none' : count < replicas.length ? 'some' : 'all'}>
                {messages.copies(count, replicas.length)}
              </b>
            </p>
            {brokers.map((broker) => (
              <Copy key={broker.id} {...run} broker={broker} partition={partition} />
            ))}
          </div>
        );
      })}
    </div>
  );
}

export const view: View = { Run: Copies };
