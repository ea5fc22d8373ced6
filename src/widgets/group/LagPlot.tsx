import { type GroupView, lagHistory, lagSample, type Timeline } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { groupMessages } from '../../i18n/group/index.ts';
import { memo } from '../kit/memo.ts';

const SAMPLE_MS = 250;
const MOST_SAMPLES = 400;
/** Both axes grow only with what has been shown, so that they give nothing away. */
const AXIS_STEP = 20;
const SHORTEST_AXIS_MS = 25_000;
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
    const everyMs = Math.max(SAMPLE_MS, Math.ceil(endMs / MOST_SAMPLES));
    const moments = Array.from({ length: Math.floor(endMs / everyMs) + 1 }, (_, index) => index * everyMs);
    return lagHistory(experiment, group.name, moments);
  }, [timeline, group.name]);
  const now = lagSample(Math.max(0, atMs), group.bookmarks);
  const shown = [...history.filter((sample) => sample.atMs < now.atMs), now].flatMap(({ atMs, lag }) =>
    lag === null ? [] : { atMs, lag },
  );
  const peak = Math.max(0, ...shown.map((sample) => sample.lag));
  const top = Math.max(1, Math.ceil(peak / AXIS_STEP)) * AXIS_STEP;
  const across = (ms: number): number => (100 * ms) / Math.max(SHORTEST_AXIS_MS, now.atMs);
  const points = shown
    .map((sample) => `${across(sample.atMs).toFixed(2)},${(100 - (100 * sample.lag) / top).toFixed(1)}`)
    .join(' ');
  const time = formatDuration(lang, Math.round(now.atMs / 1000) * 1000);
  return (
    <div
      class="oz-lag-plot"
      role="img"
      aria-label={now.lag === null ? messages.unknown : messages.summary(time, now.lag, peak)}
    >
      <span class="oz-lag-scale">
        <span>{top}</span>
        <span>0</span>
      </span>
      <div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`${across(shown[0]?.atMs ?? 0)},100 ${points} ${across(shown.at(-1)?.atMs ?? 0)},100`} />
          <polyline points={points} />
        </svg>
        {experiment.actions
          .filter((action) => action.atMs <= atMs)
          .map(({ atMs: actedMs, step }, index) => (
            <span key={index} style={{ left: `${across(actedMs)}%`, '--tier': index % 3 }}>
              {SIGNS[step.type]}
              {'by' in step && step.by}
            </span>
          ))}
      </div>
      <p>
        {messages.lag} <b>{now.lag ?? '–'}</b> {time}
      </p>
    </div>
  );
});
