import { type GroupView, type LagSample, lagHistory, lagSample, type Timeline } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { groupMessages } from '../../i18n/group/index.ts';
import { memo } from '../kit/memo.ts';

const SAMPLE_MS = 250;
/** The axis grows in steps of this many records, and only with what has been shown, so that it gives nothing away. */
const AXIS_STEP = 50;
const SIGNS: Partial<Record<string, string>> = { consume: '+', close: '−', crash: '×' };

export interface LagPlotProps {
  timeline: Timeline;
  /** As it is at `atMs`. */
  group: GroupView;
  atMs: number;
}

export const LagPlot = memo(({ timeline, group, atMs }: LagPlotProps): JSX.Element => {
  const lang = useLanguage();
  const messages = useMessages(groupMessages).plot;
  const { experiment, endMs } = timeline;
  const history = useMemo(() => {
    const moments = Array.from({ length: Math.floor(endMs / SAMPLE_MS) + 1 }, (_, index) => index * SAMPLE_MS);
    return lagHistory(experiment, group.name, moments);
  }, [timeline, group.name]);
  const now = lagSample(Math.max(0, atMs), group.bookmarks);
  const shown = [...history.filter((sample) => sample.atMs < now.atMs), now];
  const peak = Math.max(...shown.map((sample) => sample.lag));
  const top = Math.max(1, Math.ceil(Math.max(peak, ...shown.map((sample) => sample.unread)) / AXIS_STEP)) * AXIS_STEP;
  const across = (ms: number): number => (100 * ms) / endMs;
  const points = (field: keyof LagSample): string =>
    shown
      .map((sample) => `${across(sample.atMs).toFixed(2)},${(100 - (100 * sample[field]) / top).toFixed(1)}`)
      .join(' ');
  return (
    <div class="oz-lag-plot">
      <p class="oz-members-legend">
        <span data-series="lag">
          {messages.lag} <b>{now.lag}</b>
        </span>
        <span data-series="unread">
          {messages.unread} <b>{now.unread}</b>
        </span>
      </p>
      <div
        class="oz-lag-area"
        role="img"
        aria-label={messages.summary(formatDuration(lang, now.atMs), now.lag, now.unread, peak)}
      >
        <span class="oz-lag-scale">
          <span>{top}</span>
          <span>{top / 2}</span>
          <span>0</span>
        </span>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="oz-lag-grid" d="M0 0H100M0 50H100" />
          <polygon points={`0,100 ${points('unread')} ${across(now.atMs)},100`} />
          <polyline points={points('lag')} />
        </svg>
        {experiment.actions.map(({ atMs: actedMs, step }, index) => (
          <span key={index} class="oz-lag-event" style={{ left: `${across(actedMs)}%`, '--tier': index % 3 }}>
            {SIGNS[step.type]}
            {'by' in step && step.by}
          </span>
        ))}
      </div>
      <p class="oz-lag-time" aria-hidden="true">
        <span>0</span>
        <span>{formatDuration(lang, Math.round(endMs / 1000) * 1000)}</span>
      </p>
    </div>
  );
});
