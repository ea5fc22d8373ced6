import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { retentionMessages } from '../../i18n/retention/index.ts';
import { DAY_MS, dayOf, type SegmentLife } from './lifetimes.ts';
import './retention.css';

const TICK_DAYS = 2;

interface LifeChartProps {
  segments: SegmentLife[];
  day: number;
  lastDay: number;
  showsDeadlines?: boolean;
}

/** A bar for each record, from its write to today or to its deletion. What lies past its own expiry is striped. */
export function LifeChart({ segments, day, lastDay, showsDeadlines }: LifeChartProps): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(retentionMessages).timeline;
  const ticks = Array.from({ length: Math.floor(lastDay / TICK_DAYS) + 1 }, (_, index) => index * TICK_DAYS);
  return (
    <div class="oz-bench-stage oz-life" style={{ '--days': lastDay + 0.5, '--today': day }}>
      <div class="oz-life-legend oz-bench-note">
        <span>
          <i /> {messages.within}
        </span>
        <span>
          <i data-overdue /> {messages.overdue}
        </span>
      </div>
      <div class="oz-life-row oz-life-axis" aria-hidden="true">
        <span>{messages.axis}</span>
        <div>
          {ticks.map((tick) => (
            <code key={tick} style={{ '--from': tick }}>
              {tick}
            </code>
          ))}
        </div>
      </div>
      {segments.map(({ baseOffset, isActive, expiresAtMs, deletedAtMs, records }) => {
        const untilDay = deletedAtMs === null ? day : dayOf(deletedAtMs);
        return (
          <div
            key={baseOffset}
            class="oz-bench-box"
            data-segment={baseOffset}
            data-deleted={String(deletedAtMs !== null)}
          >
            <div class="oz-bench-head">
              <b>{messages.segment(baseOffset)}</b>
              {isActive && (
                <span class="oz-chip" data-tone="good">
                  {messages.active}
                </span>
              )}
              <span class="oz-bench-note">
                {deletedAtMs !== null && messages.deleted(untilDay)}
                {deletedAtMs === null &&
                  showsDeadlines &&
                  (expiresAtMs === null ? messages.empty : messages.expires(dayOf(expiresAtMs)))}
              </span>
            </div>
            {records.map((record) => {
              const [fromDay, dueDay] = [dayOf(record.timestampMs), dayOf(record.expiresAtMs)];
              return (
                <div key={record.id} class="oz-life-row">
                  <code>{record.value}</code>
                  <div aria-hidden="true">
                    <i style={{ '--from': fromDay, '--to': Math.min(dueDay, untilDay) }} />
                    {untilDay > dueDay && <i data-overdue style={{ '--from': dueDay, '--to': untilDay }} />}
                  </div>
                  <span>
                    {untilDay > fromDay ? formatDuration(lang, (untilDay - fromDay) * DAY_MS) : messages.fresh}
                  </span>
                </div>
              );
            })}
          </div>
        );
      })}
    </div>
  );
}
