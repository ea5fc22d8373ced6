import { useStore } from '@nanostores/preact';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { isrMessages } from '../../i18n/isr/index.ts';
import type { DrawnRun, View } from '../stage/view.ts';
import { History } from './History.tsx';
import { LatencyPlot } from './LatencyPlot.tsx';
import { ReplicaTimer } from './ReplicaTimer.tsx';
import { writesAt } from './writes.ts';

/** The first partition's replicas in and out of the ISR, each follower's lag, and what the lag does to writes. */
function IsrTimer({ player, view }: DrawnRun): JSX.Element {
  const messages = useMessages(isrMessages);
  const timeline = useStore(player.$timeline);
  const nowMs = Math.max(0, useStore(player.$atMs));
  const [partition] = view.partitions;
  const timers = (isInside: boolean): JSX.Element[] | undefined =>
    partition?.replicas
      .filter(({ broker }) => partition.isr.includes(broker) === isInside)
      .map((replica) => (
        <ReplicaTimer key={replica.broker} replica={replica} partition={partition} view={view} nowMs={nowMs} />
      ));
  return (
    <div class="oz-isr-timer">
      <div>
        <div class="oz-squad" data-inside="true" data-part="isr">
          <p>{messages.inside}</p>
          {timers(true)}
        </div>
        <div class="oz-squad" data-inside="false">
          <p>{messages.outside}</p>
          {timers(false)}
        </div>
      </div>
      {/* A quiz pictures its setup as a run of no length. */}
      {timeline.endMs > 0 && (
        <div>
          <LatencyPlot writes={writesAt(view, timeline.facts, nowMs)} endMs={timeline.endMs} />
          <History timeline={timeline} nowMs={nowMs} />
        </div>
      )}
    </div>
  );
}

export const view: View = { Run: IsrTimer };
