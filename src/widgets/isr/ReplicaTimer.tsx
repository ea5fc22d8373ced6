import type { ClusterView, PartitionView, ReplicaView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { isrMessages } from '../../i18n/isr/index.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { Icon } from '../kit/Icon.tsx';
import { partName } from '../kit/part.ts';
import { ROLES, stateOf } from '../stage/ReplicaRow.tsx';

/** How many limits the bar holds: it leaves room to see the timer run past the limit. */
const BAR_LIMITS = 1.5;

export interface ReplicaTimerProps {
  replica: ReplicaView;
  partition: PartitionView;
  view: ClusterView;
  nowMs: number;
}

export function ReplicaTimer({ replica, partition, view, nowMs }: ReplicaTimerProps): JSX.Element | null {
  const lang = useLanguage();
  const kit = useMessages(kitMessages);
  const messages = useMessages(isrMessages);
  const broker = view.brokers.find(({ id }) => id === replica.broker);
  if (!broker) return null;
  const leads = partition.leader === broker.id;
  const limitMs = view.config['replica.lag.time.max.ms'];
  const lagMs = replica.behindSinceMs === null ? null : nowMs - replica.behindSinceMs;
  const bar = { '--lag': Math.min(1, (lagMs ?? 0) / limitMs / BAR_LIMITS), '--limit': 1 / BAR_LIMITS };
  const state = stateOf(broker, replica, partition, view);
  const [reader] = view.consumers;
  return (
    <div class="oz-timer" data-part={partName('broker', broker.id)} data-leads={leads}>
      <p>
        <strong>
          {kit.broker(broker.id)} {leads && <Icon name="crown" />}
        </strong>
        <span data-faulty={!ROLES.includes(state)}>{kit.brokerStates[state]}</span>
      </p>
      <b>LEO {replica.logEndOffset}</b>
      {leads ? (
        <p>
          <b class="oz-timer-watermark">HW {replica.highWatermark}</b>
          {reader && messages.read(reader.read.length)}
        </p>
      ) : (
        <div class="oz-timer-bar" style={bar} data-over={(lagMs ?? 0) > limitMs}>
          {lagMs === null
            ? partition.isr.includes(broker.id) && messages.caughtUp
            : messages.behind(formatDuration(lang, Math.round(lagMs / 100) * 100))}
          <small>{formatDuration(lang, limitMs)}</small>
        </div>
      )}
    </div>
  );
}
