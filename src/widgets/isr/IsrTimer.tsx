import { useStore } from '@nanostores/preact';
import type { FactType } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { isrMessages } from '../../i18n/isr/index.ts';
import { HealthChips } from '../kit/HealthChips.tsx';
import { Lab, type LabProps, type StageProps } from '../kit/Lab.tsx';
import { FactLine } from '../narration/FactLine.tsx';
import { LatencyPlot } from './LatencyPlot.tsx';
import { ReplicaTimer } from './ReplicaTimer.tsx';
import './isr.css';

/** Under steady writes these scroll out of the narration at once, so the latest one stays beside the plot. */
const PINNED: readonly FactType[] = ['link-cut', 'link-slowed', 'link-healed', 'broker-down', 'isr-changed'];

/** Each follower's lag against the limit, and what the lag does to the latency of writes. */
export function IsrTimer(props: LabProps): JSX.Element {
  return <Lab {...props} stage={TimerStage} />;
}

function TimerStage({ player, view }: StageProps): JSX.Element {
  const messages = useMessages(isrMessages);
  const timeline = useStore(player.$timeline);
  const nowMs = Math.max(0, useStore(player.$atMs));
  const [partition] = view.partitions;
  const pinned = timeline.facts.findLast(({ id, type }) => id < view.factCount && PINNED.includes(type));
  return (
    <div class="oz-isr-timer">
      <div class="oz-timers">
        {partition?.replicas.map((replica) => (
          <ReplicaTimer key={replica.broker} replica={replica} partition={partition} view={view} nowMs={nowMs} />
        ))}
        <p class="oz-timer-chips">
          <HealthChips health={view.health} />
        </p>
      </div>
      <LatencyPlot timeline={timeline} view={view} nowMs={nowMs} />
      <div class="oz-timer-event">
        {pinned ? <FactLine fact={pinned} timeline={timeline} onGo={player.seek} /> : messages.noEvents}
      </div>
    </div>
  );
}
