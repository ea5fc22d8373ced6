import type { CellView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { bookmarkMessages } from '../../i18n/bookmarks/index.ts';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { Cell } from '../kit/Cell.tsx';
import type { StageProps } from '../kit/Lab.tsx';
import { Lane, PROGRESS, ProgressMark } from './Lane.tsx';

const MINUTE_MS = 60_000;

export function BookmarkStage({ player, view }: StageProps): JSX.Element | null {
  const lang = useLanguage();
  const messages = useMessages(bookmarkMessages);
  const { result, experiment } = player.$timeline.get();
  const partition = view.partitions[0];
  const log = partition?.replicas[0];
  if (!partition || !log) return null;
  const { logStartOffset, highWatermark, cells } = log;
  // One column more than the run will fill, for the bookmarks that name the next record.
  const columns = (result.partitions[partition.id]?.logEndOffset ?? highWatermark) + 1;
  const showsAges = experiment.steps.some((step) => step.type === 'send' && step.ageMs !== undefined);
  const ageOf = ({ timestampMs }: CellView): string =>
    formatDuration(lang, Math.round((view.atMs - timestampMs) / MINUTE_MS) * MINUTE_MS);
  return (
    <div class="oz-bookmarks" style={{ '--columns': columns }}>
      <p class="oz-bookmarks-head">
        <code>{partition.id}</code>
        <span data-figure="start">
          {messages.logStart} <b>{logStartOffset}</b>
        </span>
        <span data-figure="end">
          {messages.logEnd} <b>{highWatermark}</b>
        </span>
      </p>
      <div class="oz-bookmarks-row oz-bookmarks-log">
        {Array.from({ length: logStartOffset }, (_, offset) => (
          <Cell key={offset} offset={offset} column={offset + 1} recordKey={null} value=" " isGhost />
        ))}
        {cells.map((cell) => (
          <Cell
            key={cell.offset}
            offset={cell.offset}
            column={cell.offset + 1}
            recordKey={cell.key}
            value={cell.value}
            note=""
            isUncommitted={cell.offset >= highWatermark}
          />
        ))}
        <span class="oz-bookmarks-next" style={{ gridColumn: log.logEndOffset + 1 }} aria-hidden="true">
          {log.logEndOffset}
        </span>
        <span class="oz-bookmarks-start" style={{ gridColumn: logStartOffset + 1 }} />
      </div>
      {showsAges && (
        <div class="oz-bookmarks-row oz-bookmarks-ages">
          {cells.map((cell) => (
            <span key={cell.offset} style={{ gridColumn: cell.offset + 1 }}>
              −{ageOf(cell)}
            </span>
          ))}
        </div>
      )}
      {view.consumers.map((consumer) => {
        const bookmark = view.groups.find(({ name }) => name === consumer.group)?.bookmarks[0];
        return bookmark && <Lane key={consumer.name} consumer={consumer} bookmark={bookmark} end={highWatermark} />;
      })}
      <p class="oz-bookmarks-legend" aria-hidden="true">
        {PROGRESS.map((progress) => (
          <span key={progress}>
            <ProgressMark progress={progress} times={2} /> {messages.progress[progress]}
          </span>
        ))}
      </p>
    </div>
  );
}
