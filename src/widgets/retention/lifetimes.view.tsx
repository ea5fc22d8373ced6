import { useStore } from '@nanostores/preact';
import { expiryOf } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { retentionMessages } from '../../i18n/retention/index.ts';
import { firstLog, offsetsGiven } from '../disk/first-log.ts';
import { segmentHistory } from '../disk/segment-history.ts';
import { Cell } from '../kit/Cell.tsx';
import { factsSoFar } from '../player/playback.ts';
import type { DrawnRun, View } from '../stage/view.ts';

const DAY_MS = 86_400_000;
const MOST_ROWS = 8;
const MOST_TICKS = 6;

const wholeDays = (ms: number): number => Math.max(0, Math.floor(ms / DAY_MS));

/** A bar for each of the first records, from its write to today or to its deletion. What lies past retention.ms is striped. */
function Lifetimes({ player, view }: DrawnRun): JSX.Element | null {
  const lang = useLanguage();
  const messages = useMessages(retentionMessages);
  const nowMs = useStore(player.$atMs);
  const log = firstLog(view);
  if (!log) return null;
  const { facts, endMs } = player.$timeline.get();
  const lastDay = wholeDays(endMs) + 1;
  const tickDays = Math.ceil(lastDay / MOST_TICKS);
  const segments = segmentHistory(factsSoFar(player, view), view, log)
    .map((segment) => ({ ...segment, records: segment.records.filter(({ offset }) => offset < MOST_ROWS) }))
    .filter(({ records }) => records.length > 0);
  const rows = Math.min(MOST_ROWS, offsetsGiven(facts, log).size);
  return (
    <div class="oz-store oz-life" style={{ '--days': lastDay, '--rows': rows }}>
      <p class="oz-store-head">
        <strong>{messages.lifetimes.day(wholeDays(nowMs))}</strong>
        <strong>{messages.inLog(log.replica.cells.length)}</strong>
      </p>
      <div class="oz-life-chart">
        <div class="oz-life-axis" aria-hidden="true">
          <span>{messages.lifetimes.segment}</span>
          <span>{messages.lifetimes.days}</span>
          <div>
            {Array.from({ length: Math.ceil(lastDay / tickDays) }, (_, index) => index * tickDays).map((day) => (
              <code key={day} style={{ '--from': day }}>
                {day}
              </code>
            ))}
          </div>
          <span>{messages.lifetimes.lived}</span>
        </div>
        {segments.map(({ baseOffset, isActive, deletedAtMs, records }) => (
          <div
            key={baseOffset}
            class="oz-life-segment"
            style={{ gridRow: `span ${records.length}` }}
            data-part={`segment:${baseOffset}`}
            data-gone={String(deletedAtMs !== null)}
          >
            <span>
              <b>{baseOffset}</b>
              {deletedAtMs !== null ? messages.deleted : isActive ? messages.active : messages.closed}
            </span>
            <ol>
              {records.map(({ id, offset, key, value }) => {
                const fromMs = view.ledger[id]?.sentAtMs ?? 0;
                const untilMs = Math.max(fromMs, deletedAtMs ?? nowMs);
                const dueMs = Math.min(untilMs, expiryOf(fromMs, log.partition.settings));
                const days = Math.round((untilMs - fromMs) / DAY_MS);
                return (
                  <li key={id}>
                    <Cell offset={offset} recordKey={key} value={value} isGhost={deletedAtMs !== null} />
                    <div aria-hidden="true">
                      <i style={{ '--from': fromMs / DAY_MS, '--to': dueMs / DAY_MS }} />
                      {untilMs - dueMs > DAY_MS / 4 && (
                        <i data-overdue style={{ '--from': dueMs / DAY_MS, '--to': untilMs / DAY_MS }} />
                      )}
                    </div>
                    <b>{days > 0 && formatDuration(lang, days * DAY_MS)}</b>
                  </li>
                );
              })}
            </ol>
          </div>
        ))}
      </div>
      <p class="oz-life-legend">
        <i /> {messages.lifetimes.within} <i data-overdue /> {messages.lifetimes.overdue}
      </p>
    </div>
  );
}

export const view: View = { Run: Lifetimes };
