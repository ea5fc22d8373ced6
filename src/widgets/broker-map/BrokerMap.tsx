import type { BrokerView, ClusterView, PartitionView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { brokerMapMessages } from '../../i18n/broker-map/index.ts';
import { useMessages } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { HealthChips } from '../kit/HealthChips.tsx';
import { Icon } from '../kit/Icon.tsx';
import { memo } from '../kit/memo.ts';
import './broker-map.css';
import { byRack } from './outages.ts';

export interface BrokerMapProps {
  view: ClusterView;
  /** Given, brokers and the names of racks are buttons. */
  onToggle?(brokers: number[]): void;
}

const ROLES = ['leader', 'inSync', 'outOfSync'] as const;

function roleOf({ leader, isr }: PartitionView, broker: number): (typeof ROLES)[number] {
  if (leader === broker) return 'leader';
  return isr.includes(broker) ? 'inSync' : 'outOfSync';
}

/** One topic from the side of the machines: racks, their brokers, and the replicas on each. */
export function BrokerMap({ view, onToggle }: BrokerMapProps): JSX.Element {
  const messages = useMessages(brokerMapMessages);
  return (
    <>
      <div class="oz-racks">
        {byRack(view.brokers).map(([rack, brokers]) => (
          <div key={rack} class="oz-rack" data-rack={rack ?? undefined}>
            {rack !== null && (
              <button
                type="button"
                class="oz-button"
                disabled={!onToggle}
                aria-pressed={brokers.every(({ status }) => status === 'down')}
                onClick={() => onToggle?.(brokers.map(({ id }) => id))}
              >
                {messages.rack(rack)}
              </button>
            )}
            {brokers.map((broker) => (
              <Machine key={broker.id} broker={broker} view={view} onToggle={onToggle} />
            ))}
          </div>
        ))}
      </div>
      <p class="oz-map-line" aria-hidden="true">
        {ROLES.map((role) => (
          <span key={role} class="oz-copy" data-role={role}>
            {role === 'leader' && <Icon name="crown" />}
            {messages.legend[role]}
          </span>
        ))}
      </p>
    </>
  );
}

const Machine = memo(({ broker, view, onToggle }: BrokerMapProps & { broker: BrokerView }): JSX.Element => {
  const messages = useMessages(brokerMapMessages);
  const kit = useMessages(kitMessages);
  const { id, status, downCause } = broker;
  const state =
    status === 'running' ? messages.running : kit.brokerStates[status === 'down' ? (downCause ?? 'kill') : status];
  const content = (
    <>
      <strong>{kit.broker(id)}</strong>
      <small>{state}</small>
      <span class="oz-copies">
        {view.partitions.map((partition) => {
          if (!partition.replicas.some((replica) => replica.broker === id)) return null;
          const role = roleOf(partition, id);
          return (
            <span
              key={partition.id}
              class="oz-copy"
              role="img"
              aria-label={messages.replica(partition.index, role)}
              data-role={role}
            >
              {role === 'leader' && <Icon name="crown" />}P{partition.index}
            </span>
          );
        })}
      </span>
    </>
  );
  const marks = { class: 'oz-machine', 'data-broker': id, 'data-status': status };
  if (!onToggle) return <div {...marks}>{content}</div>;
  return (
    <button type="button" {...marks} aria-pressed={status === 'down'} onClick={() => onToggle([id])}>
      {content}
    </button>
  );
});

export function HealthNumbers({ view }: { view: ClusterView }): JSX.Element {
  return (
    <p class="oz-map-line">
      <HealthChips health={view.health} />
    </p>
  );
}
