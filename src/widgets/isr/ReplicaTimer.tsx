import type { ClusterView, PartitionView, ReplicaView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { isrMessages } from '../../i18n/isr/index.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { memo } from '../kit/memo.ts';
import { stateOf } from '../stage/ReplicaRow.tsx';

/** How many limits the bar holds: it leaves room to see the timer run past the limit. */
const BAR_LIMITS = 1.5;

export interface ReplicaTimerProps {
  replica: ReplicaView;
  partition: PartitionView;
  view: ClusterView;
  nowMs: number;
}

export const ReplicaTimer = memo(({ replica, partition, view, nowMs }: ReplicaTimerProps): JSX.Element | null => {
  const lang = useLanguage();
  const kit = useMessages(kitMessages);
  const messages = useMessages(isrMessages);
  const broker = view.brokers.find(({ id }) => id === replica.broker);
  if (!broker) return null;
  const isInside = partition.isr.includes(broker.id);
  const limitMs = view.config['replica.lag.time.max.ms'];
  const lagMs = replica.behindSinceMs === null ? null : nowMs - replica.behindSinceMs;
  const bar = { '--lag': Math.min(1, (lagMs ?? 0) / limitMs / BAR_LIMITS), '--limit': 1 / BAR_LIMITS };
  const state = stateOf(broker, replica, partition, view);
  return (
    <div class="oz-timer" data-broker={broker.id} data-state={state} data-inside={String(isInside)}>
      <p>
        <strong>{kit.broker(broker.id)}</strong>
        <span>{kit.brokerStates[state]}</span>
        <b>LEO {replica.logEndOffset}</b>
        <span class="oz-chip" data-tone={isInside ? 'good' : 'warn'}>
          {isInside ? messages.inside : messages.outside}
        </span>
      </p>
      {partition.leader === broker.id ? (
        <p>
          {view.consumers.map(({ name, read }) => (
            <span key={name}>{messages.read(name, read.length)}</span>
          ))}
          <b class="oz-timer-watermark">HW {replica.highWatermark}</b>
        </p>
      ) : (
        <div class="oz-timer-bar" style={bar} data-over={(lagMs ?? 0) > limitMs ? '' : undefined}>
          {lagMs === null
            ? isInside && messages.caughtUp
            : messages.timer(formatDuration(lang, Math.round(lagMs / 100) * 100), formatDuration(lang, limitMs))}
        </div>
      )}
    </div>
  );
});
