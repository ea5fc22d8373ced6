import type { ClusterView, Timeline } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { isrMessages } from '../../i18n/isr/index.ts';
import { memo } from '../kit/memo.ts';

/** The axis grows in these steps, and only with what has been shown, so that it gives nothing away. */
const AXIS_STEP_MS = 2000;

export interface LatencyPlotProps {
  timeline: Timeline;
  view: ClusterView;
  nowMs: number;
}

function isrHistory(timeline: Timeline): { atMs: number; isr: readonly number[] }[] {
  const changes = timeline.facts.flatMap((fact) => (fact.type === 'isr-changed' ? [fact] : []));
  return [{ atMs: 0, isr: timeline.viewAt(0).partitions[0]?.isr ?? [] }, ...changes];
}

/** A bar for each write, at the time it was sent. One that still waits keeps growing. */
export const LatencyPlot = memo(({ timeline, view, nowMs }: LatencyPlotProps): JSX.Element => {
  const lang = useLanguage();
  const messages = useMessages(isrMessages);
  const periods = useMemo(() => isrHistory(timeline), [timeline]).filter(({ atMs }) => atMs <= nowMs);
  const writes = view.ledger.map((entry) => ({ ...entry, ms: entry.latencyMs ?? Math.round(nowMs - entry.sentAtMs) }));
  const longestMs = Math.max(0, ...writes.map(({ ms }) => ms));
  const topMs = Math.max(1, Math.ceil(longestMs / AXIS_STEP_MS)) * AXIS_STEP_MS;
  const latest = writes.at(-1);
  const duration = (ms: number): string => formatDuration(lang, ms);
  const across = (ms: number): string => `${((100 * ms) / timeline.endMs).toFixed(2)}%`;
  const summary = latest && messages.plotSummary(writes.length, duration(longestMs), duration(latest.ms));
  return (
    <div class="oz-latency">
      <p>
        <span>
          {messages.latency} <b>{latest && duration(latest.ms)}</b>
        </span>
        <span class="oz-latency-key">{messages.waiting}</span>
      </p>
      <div class="oz-latency-area" role="img" aria-label={summary ?? messages.noWrites}>
        <span>{duration(topMs)}</span>
        <span>{duration(topMs / 2)}</span>
        {writes.map(({ id, sentAtMs, result, ms }) => (
          <i key={id} data-result={result} style={{ left: across(sentAtMs), height: `${(100 * ms) / topMs}%` }} />
        ))}
      </div>
      <div class="oz-latency-isr" aria-hidden="true">
        {periods.map(({ atMs, isr }, index) => (
          <span
            key={index}
            data-short={isr.length < (view.partitions[0]?.replicas.length ?? 0) ? '' : undefined}
            style={{ width: across((periods[index + 1]?.atMs ?? nowMs) - atMs) }}
          >
            {[...isr].sort((a, b) => a - b).join(',')}
          </span>
        ))}
      </div>
      <p class="oz-latency-time" aria-hidden="true">
        <span>0</span>
        <span>{messages.sentAt}</span>
        <span>{duration(Math.round(timeline.endMs / 1000) * 1000)}</span>
      </p>
    </div>
  );
});
