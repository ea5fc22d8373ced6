import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { isrMessages } from '../../i18n/isr/index.ts';
import { Icon } from '../kit/Icon.tsx';
import { tellingWrite, type Write } from './writes.ts';

/** The scale follows what has been shown, so that it gives nothing away, but a healthy write never looks tall. */
const LEAST_SCALE_MS = 2000;
/** The shares of the width that a number needs before the longest write's, and after it, clear of the slope there. */
const GAP_BEFORE = 0.13;
const GAP_AFTER = 0.25;
const ICONS = { answered: 'check', waiting: 'wait', refused: 'cross', failed: 'cross' } as const;

/** The longest write, the last and the first, as far as their numbers fit. */
function labelled(writes: readonly Write[], longestMs: number, endMs: number): Write[] {
  const longest = writes.find(({ ms }) => ms === longestMs);
  if (!longest) return [];
  const apart = (write: Write | undefined, gap: number): Write[] =>
    write?.state === 'answered' && Math.abs(write.sentAtMs - longest.sentAtMs) >= gap * endMs ? [write] : [];
  return [...apart(writes[0], GAP_BEFORE), longest, ...apart(writes.at(-1), GAP_AFTER)];
}

/** How writes stand now, in large type, over a bar for each write at the time it was sent. One that waits keeps growing. */
export function LatencyPlot({ writes, endMs }: { writes: readonly Write[]; endMs: number }): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(isrMessages);
  const longestMs = Math.max(0, ...writes.map(({ ms }) => ms));
  const scaleMs = Math.max(LEAST_SCALE_MS, longestMs);
  const telling = tellingWrite(writes);
  const unanswered = writes.filter(({ state }) => state === 'waiting' || state === 'refused').length;
  const duration = (ms: number): string => formatDuration(lang, ms);
  const place = ({ sentAtMs, ms }: Write): JSX.CSSProperties => ({ '--at': sentAtMs / endMs, '--share': ms / scaleMs });
  return (
    <div class="oz-writes" data-part="writes">
      <p data-state={telling?.state}>
        <b>
          {telling && <Icon name={ICONS[telling.state]} />}
          {telling ? messages.states[telling.state](duration(telling.ms)) : messages.noWrites}
        </b>
        <span>{telling?.error ?? (unanswered > 0 ? messages.queued(unanswered) : messages.bars)}</span>
      </p>
      <div class="oz-writes-plot" role="img" aria-label={messages.plotSummary(writes.length, duration(longestMs))}>
        {writes.map((write) => (
          <i key={write.id} data-state={write.state} style={place(write)} />
        ))}
        {labelled(writes, longestMs, endMs).map((write) => (
          <b key={`label ${write.id}`} data-longest={write.ms === longestMs} style={place(write)}>
            {duration(write.ms)}
          </b>
        ))}
      </div>
    </div>
  );
}
