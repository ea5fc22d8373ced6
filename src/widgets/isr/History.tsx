import type { ClusterView, Timeline } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { isrMessages } from '../../i18n/isr/index.ts';
import { type BrokerState, kitMessages } from '../../i18n/kit/index.ts';
import { ROLES, stateOf } from '../stage/ReplicaRow.tsx';

/** The facts after which either band may change. */
const TURNS = /^(link-|broker-|network-|isr-changed)/;

interface Period {
  atMs: number;
  text: string;
  tone: 'good' | 'warn' | 'bad' | 'none';
}

function faultOf(view: ClusterView): BrokerState | undefined {
  const [partition] = view.partitions;
  const states = partition?.replicas.flatMap((replica) =>
    view.brokers.filter(({ id }) => id === replica.broker).map((broker) => stateOf(broker, replica, partition, view)),
  );
  return states?.find((state) => !ROLES.includes(state));
}

function isrPeriod({ atMs, partitions: [partition] }: ClusterView): Period {
  const isr = [...(partition?.isr ?? [])].sort((a, b) => a - b);
  return { atMs, text: `ISR ${isr.join(',')}`, tone: isr.length === partition?.replicas.length ? 'good' : 'warn' };
}

function Band({ periods, nowMs, endMs }: { periods: Period[]; nowMs: number; endMs: number }): JSX.Element {
  const begun = periods.filter(({ atMs, text }, index) => atMs <= nowMs && text !== periods[index - 1]?.text);
  return (
    <div class="oz-history-band">
      {begun.map(({ atMs, text, tone }, index) => (
        <span key={index} data-tone={tone} style={{ '--share': ((begun[index + 1]?.atMs ?? nowMs) - atMs) / endMs }}>
          <small>{text}</small>
        </span>
      ))}
    </div>
  );
}

/** Under the plot and on its clock: when something was broken, and who was in the ISR. */
export function History({ timeline, nowMs }: { timeline: Timeline; nowMs: number }): JSX.Element {
  const lang = useLanguage();
  const kit = useMessages(kitMessages);
  const messages = useMessages(isrMessages);
  const views = useMemo(() => {
    const turnsMs = timeline.facts.filter(({ type }) => TURNS.test(type)).map(({ atMs }) => atMs);
    return [...new Set([0, ...turnsMs])].map((atMs) => timeline.viewAt(atMs));
  }, [timeline]);
  const faults = views.map((view): Period => {
    const fault = faultOf(view);
    return { atMs: view.atMs, text: fault ? kit.brokerStates[fault] : '', tone: fault ? 'bad' : 'none' };
  });
  const { endMs } = timeline;
  return (
    <div class="oz-history" aria-hidden="true">
      <Band periods={faults} nowMs={nowMs} endMs={endMs} />
      <Band periods={views.map(isrPeriod)} nowMs={nowMs} endMs={endMs} />
      <p>
        <span>0</span>
        <span>{messages.time}</span>
        <span>{formatDuration(lang, Math.round(endMs / 1000) * 1000)}</span>
      </p>
    </div>
  );
}
