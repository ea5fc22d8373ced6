import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { formatBytes, formatDuration } from '../../i18n/format.ts';
import { retentionMessages } from '../../i18n/retention/index.ts';
import { type DrawnLog, factsOfLog, firstLog } from '../disk/first-log.ts';
import { Gauge } from '../disk/Gauge.tsx';
import { LogCells, readersOf } from '../disk/LogCells.tsx';
import { segmentHistory } from '../disk/segment-history.ts';
import { factsSoFar } from '../player/playback.ts';
import type { DrawnRun, View } from '../stage/view.ts';

const MOST_SEGMENTS = 6;

/** The age by which retention judges the first segment; for an emptied log, that of the last one deleted, at its end. */
function judgedAgeMs({ player, view }: DrawnRun, log: DrawnLog): number {
  const isEmpty = log.replica.cells.length === 0;
  const deletion = factsOfLog(factsSoFar(player, view), log).findLast((fact) => fact.type === 'segment-deleted');
  const then = isEmpty && deletion ? player.$timeline.get().viewAt(deletion.atMs - 1) : view;
  const newestMs = firstLog(then)?.replica.segments.at(isEmpty ? -1 : 0)?.maxTimestampMs ?? then.atMs;
  return Math.floor((then.atMs - newestMs) / 1000) * 1000;
}

/** A log's segments, the deleted ones as ghosts, above the limit that decides their fate. */
function RetainedLog(run: DrawnRun): JSX.Element | null {
  const { player, view } = run;
  const messages = useMessages(retentionMessages);
  const log = firstLog(view);
  if (!log) return null;
  const { 'retention.bytes': limitBytes, 'retention.ms': limitMs } = log.partition.settings;
  const segments = segmentHistory(factsSoFar(player, view), view, log).slice(-MOST_SEGMENTS);
  const rolls = factsOfLog(player.$timeline.get().facts, log).filter(({ type }) => type === 'segment-rolled').length;
  const readers = readersOf(view, log);
  const skipped = view.ledger.filter(({ fates }) => fates.includes('skipped')).length;
  const isEmptied = log.replica.cells.length === 0 && segments.length > 1;
  return (
    <div class="oz-store" data-read={view.consumers.length > 0 ? '' : undefined}>
      <p class="oz-store-head">
        <strong data-harm={isEmptied ? '' : undefined}>{messages.inLog(log.replica.cells.length)}</strong>
        {skipped > 0 && <strong data-harm>{messages.limits.skipped(skipped)}</strong>}
      </p>
      <div class="oz-retained" style={{ '--rows': Math.ceil(Math.min(MOST_SEGMENTS, rolls + 1) / 2) }}>
        {segments.map(({ baseOffset, isActive, deletedAtMs, records }) => (
          <div
            key={baseOffset}
            class="oz-store-box"
            data-part={`segment:${baseOffset}`}
            data-gone={String(deletedAtMs !== null)}
          >
            <p class="oz-store-head">
              <b>{messages.segment(baseOffset)}</b>
              {deletedAtMs !== null ? <b data-harm>{messages.deleted}</b> : isActive && messages.active}
            </p>
            <LogCells
              cells={records.map((record) => ({ ...record, isGhost: deletedAtMs !== null }))}
              readers={readers}
              logEndOffset={log.replica.logEndOffset}
            />
          </div>
        ))}
      </div>
      {limitBytes >= 0 ? (
        <Gauge
          label={messages.limits.size}
          amount={log.replica.segments.reduce((sum, { bytes }) => sum + bytes, 0)}
          setting="retention.bytes"
          limit={limitBytes}
          format={formatBytes}
        />
      ) : (
        limitMs >= 0 && (
          <Gauge
            label={isEmptied ? messages.limits.ageAtDeletion : messages.limits.age}
            amount={judgedAgeMs(run, log)}
            setting="retention.ms"
            limit={limitMs}
            format={formatDuration}
          />
        )
      )}
    </div>
  );
}

export const view: View = { Run: RetainedLog };
