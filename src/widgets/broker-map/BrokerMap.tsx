import type { BrokerView, ClusterView, PartitionView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { brokerMapMessages } from '../../i18n/broker-map/index.ts';
import { useMessages } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { Button } from '../kit/Button.tsx';
import { Icon, RESULT_ICONS } from '../kit/Icon.tsx';
import { partName } from '../kit/part.ts';
import { byRack } from './outages.ts';

export interface BrokerMapProps {
  view: ClusterView;
  /** Given, brokers and the names of racks are buttons. */
  onToggle?(brokers: number[]): void;
}

const ROLES = ['leader', 'inSync', 'outOfSync'] as const;
type Role = (typeof ROLES)[number];

function roleOf({ leader, isr }: PartitionView, broker: number): Role {
  if (leader === broker) return 'leader';
  return isr.includes(broker) ? 'inSync' : 'outOfSync';
}

function Copy({ role }: { role: Role }): JSX.Element {
  const messages = useMessages(brokerMapMessages);
  return (
    <span class="oz-map-copy" role="img" aria-label={messages.legend[role]} data-role={role}>
      {role === 'leader' && <Icon name="crown" />}
    </span>
  );
}

interface HeadProps extends Pick<BrokerMapProps, 'onToggle'> {
  brokers: BrokerView[];
  text: string;
  name: string;
}

function Head({ brokers, text, name, onToggle }: HeadProps): JSX.Element {
  const messages = useMessages(brokerMapMessages);
  const isDown = brokers.every(({ status }) => status === 'down');
  const toggle = (): void => onToggle?.(brokers.map(({ id }) => id));
  const content = (
    <>
      {isDown && brokers.length === 1 && <Icon name="cross" />}
      {text}
    </>
  );
  return (
    <th scope="col" colSpan={brokers.length} data-down={isDown || undefined}>
      {onToggle ? (
        <Button aria-label={name} aria-pressed={isDown} onClick={toggle}>
          {content}
        </Button>
      ) : (
        <span role="img" aria-label={isDown ? messages.down(name) : name}>
          {content}
        </span>
      )}
    </th>
  );
}

interface RowProps {
  partition: PartitionView;
  brokers: BrokerView[];
  view: ClusterView;
}

function Row({ partition, brokers, view: { health, ledger, partitions } }: RowProps): JSX.Element {
  const messages = useMessages(brokerMapMessages);
  const { id, topic, index, isr, replicas } = partition;
  const isShort = health.underMinIsr.includes(id) || health.offline.includes(id);
  const write = ledger.findLast((entry) => entry.topic === topic && entry.partition === index);
  return (
    <tr data-part={partName('partition', id)}>
      <th scope="row">{partitions.every((other) => other.topic === topic) ? `P${index}` : id}</th>
      {brokers.map(({ id: broker, status }) => (
        <td key={broker} data-part={partName('broker', broker)} data-down={status === 'down' || undefined}>
          {replicas.some((replica) => replica.broker === broker) && <Copy role={roleOf(partition, broker)} />}
        </td>
      ))}
      <td>
        <span class="oz-chip" data-tone={isShort ? 'bad' : health.underReplicated.includes(id) ? 'warn' : undefined}>
          {isr.length}
        </span>
      </td>
      <td data-result={write?.result}>
        {write && (
          <span role="img" aria-label={messages.results[write.result]}>
            <Icon name={RESULT_ICONS[write.result]} />
          </span>
        )}
      </td>
    </tr>
  );
}

/** Partitions against brokers: where each replica lies, how many are in sync, and how the latest write went. */
export function BrokerMap({ view, onToggle }: BrokerMapProps): JSX.Element {
  const messages = useMessages(brokerMapMessages);
  const kit = useMessages(kitMessages);
  const racks = byRack(view.brokers);
  const brokers = racks.flatMap(([, inRack]) => inRack);
  return (
    <>
      <div class="oz-map-scroll">
        <table style={{ '--rows': view.partitions.length, '--columns': brokers.length + 3 }}>
          <thead>
            <tr>
              <td rowSpan={2} />
              {racks.map(([rack, inRack]) =>
                rack === null ? (
                  <th key={rack} scope="colgroup" colSpan={inRack.length} class="oz-map-note">
                    {messages.brokers}
                  </th>
                ) : (
                  <Head
                    key={rack}
                    brokers={inRack}
                    text={messages.rack(rack)}
                    name={messages.rack(rack)}
                    onToggle={onToggle}
                  />
                ),
              )}
              <th scope="col" rowSpan={2} class="oz-map-note">
                ISR
              </th>
              <th scope="col" rowSpan={2} class="oz-map-note">
                {messages.write}
              </th>
            </tr>
            <tr>
              {brokers.map((broker) => (
                <Head
                  key={broker.id}
                  brokers={[broker]}
                  text={String(broker.id)}
                  name={kit.broker(broker.id)}
                  onToggle={onToggle}
                />
              ))}
            </tr>
          </thead>
          <tbody>
            {view.partitions.map((partition) => (
              <Row key={partition.id} partition={partition} brokers={brokers} view={view} />
            ))}
          </tbody>
        </table>
      </div>
      <p class="oz-map-legend" aria-hidden="true">
        {ROLES.map((role) => (
          <span key={role}>
            <Copy role={role} /> {messages.legend[role]}
          </span>
        ))}
      </p>
    </>
  );
}
