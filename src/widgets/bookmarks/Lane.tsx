import type { Bookmark, ConsumerView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { bookmarkMessages, type Progress } from '../../i18n/bookmarks/index.ts';
import { useMessages } from '../../i18n/context.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { Icon } from '../kit/Icon.tsx';
import { memo } from '../kit/memo.ts';

export const PROGRESS: readonly Progress[] = ['processed', 'repeated', 'held', 'skipped'];
const ICONS = { processed: 'check', held: 'wait', skipped: 'cross' } as const;

interface Mark {
  offset: number;
  progress: Progress;
  times: number;
}

export function ProgressMark({ progress, times, offset }: Omit<Mark, 'offset'> & { offset?: number }): JSX.Element {
  const style = offset === undefined ? undefined : { gridColumn: offset + 1 };
  return (
    <span class="oz-progress-mark" data-progress={progress} data-offset={offset} style={style}>
      {progress === 'repeated' ? `×${times}` : <Icon name={ICONS[progress]} />}
    </span>
  );
}

function marksOf({ read, held }: ConsumerView, { reached }: Bookmark, end: number): Mark[] {
  return Array.from({ length: end }, (_, offset) => offset).flatMap((offset): Mark[] => {
    const times = read.filter((one) => one.offset === offset).length;
    if (held.some((one) => one.offset === offset)) return [{ offset, times, progress: 'held' }];
    if (times > 0) return [{ offset, times, progress: times > 1 ? 'repeated' : 'processed' }];
    return offset < reached ? [{ offset, times, progress: 'skipped' }] : [];
  });
}

export interface LaneProps {
  consumer: ConsumerView;
  bookmark: Bookmark;
  end: number;
}

/** One group under the log: what became of each offset, then the position, then the commit with the lag behind it. */
export const Lane = memo(({ consumer, bookmark, end }: LaneProps): JSX.Element => {
  const messages = useMessages(bookmarkMessages);
  const statuses = { ...useMessages(kitMessages).consumerStatus, outside: messages.notStarted };
  const { group, status, error, settings } = consumer;
  const { position, committed, lag } = bookmark;
  const marks = marksOf(consumer, bookmark, end);
  const figure = (name: 'position' | 'commit' | 'lag', value: number | null): JSX.Element => (
    <span data-figure={name}>
      {name !== 'lag' && <i class="oz-pin" data-pin={name} />}
      {messages[name]} <b>{value ?? messages.none}</b>
    </span>
  );
  const pin = (name: 'position' | 'commit', offset: number | null): JSX.Element | false =>
    offset !== null && (
      <span class="oz-lane-pin" data-pin={name} style={{ '--offset': offset }}>
        <i class="oz-pin" data-pin={name} />
      </span>
    );
  return (
    <div class="oz-lane" data-group={group}>
      <p class="oz-bookmarks-head">
        <code>{group}</code>
        <span class="oz-chip" title="auto.offset.reset">
          {settings['auto.offset.reset']}
        </span>
        {status !== 'member' && (
          <span class="oz-chip" data-tone={status === 'crashed' ? 'bad' : undefined}>
            {statuses[status]}
          </span>
        )}
        {error && (
          <span class="oz-chip" data-tone="bad">
            {error}
          </span>
        )}
      </p>
      <div class="oz-bookmarks-row oz-lane-track" aria-hidden="true">
        {marks.map((mark) => (
          <ProgressMark key={mark.offset} {...mark} />
        ))}
        {pin('position', position)}
        {pin('commit', committed)}
        {committed !== null && committed < end && (
          <span class="oz-lane-lag" style={{ gridColumn: `${committed + 1} / ${end + 1}` }} />
        )}
      </div>
      <p class="oz-bookmarks-head oz-lane-figures">
        {figure('position', position)}
        {figure('commit', committed)}
        {figure('lag', lag)}
      </p>
      <p class="oz-hidden">
        {PROGRESS.map((progress) => {
          const offsets = marks.filter((mark) => mark.progress === progress).map((mark) => mark.offset);
          return offsets.length > 0 && `${messages.offsetsThatAre(messages.progress[progress], offsets.join(', '))} `;
        })}
      </p>
    </div>
  );
});
