import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatBytes, formatDuration } from '../../i18n/format.ts';
import { segmentsMessages } from '../../i18n/segments/index.ts';
import { factsOfLog, firstLog } from '../disk/first-log.ts';
import { Gauge } from '../disk/Gauge.tsx';
import { SkipButton, write } from '../disk/moves.tsx';
import { Button } from '../kit/Button.tsx';
import type { StageProps } from '../kit/Controls.tsx';
import { factsSoFar } from '../player/playback.ts';
import type { DrawnRun, View } from '../stage/view.ts';

const SHOWN_FILES = 3;
const NAME_DIGITS = 20;
const SIZES = [300 * 1024, 50 * 1024];
const SKIP_MS = 7_200_000;

/** A partition's newest files, each filled to scale, and the age of the active one. */
function Folder({ player, view }: DrawnRun): JSX.Element | null {
  const lang = useLanguage();
  const messages = useMessages(segmentsMessages).files;
  const log = firstLog(view);
  if (!log) return null;
  const { segments } = log.replica;
  const { 'segment.bytes': limitBytes, 'segment.ms': limitMs } = log.partition.settings;
  const rolls = factsOfLog(factsSoFar(player, view), log).filter((fact) => fact.type === 'segment-rolled');
  const openedMs = segments.at(-1)?.batches[0]?.maxTimestampMs ?? view.atMs;
  return (
    <div class="oz-store">
      <p class="oz-store-head">
        <span>
          <code>{log.partition.id}/</code>{' '}
          {segments.length > SHOWN_FILES && messages.earlier(segments.length - SHOWN_FILES)}
        </span>
        <span>
          <code>segment.bytes</code> = {formatBytes(lang, limitBytes)}
        </span>
      </p>
      <div class="oz-segment-files">
        {segments.slice(-SHOWN_FILES).map(({ baseOffset, bytes, batches }, index, shown) => {
          const next = shown[index + 1];
          const roll = rolls.find((fact) => fact.baseOffset === next?.baseOffset);
          return (
            <div key={baseOffset} class="oz-store-box" data-part={`segment:${baseOffset}`} data-current={String(!next)}>
              <code class="oz-file-name">
                <span aria-hidden="true">{'0'.repeat(NAME_DIGITS - String(baseOffset).length)}</span>
                <b>{baseOffset}</b>.log
              </code>
              <b class="oz-file-size">{formatBytes(lang, bytes)}</b>
              <div class="oz-file-fill">
                {batches.map((batch) => (
                  <span key={batch.baseOffset} style={{ width: `${(100 * batch.bytes) / limitBytes}%` }}>
                    {batch.baseOffset}
                  </span>
                ))}
              </div>
              <span class="oz-file-state">{next ? roll && messages.closed[roll.reason] : messages.active}</span>
            </div>
          );
        })}
      </div>
      <Gauge
        label={messages.age}
        amount={Math.floor((view.atMs - openedMs) / 1000) * 1000}
        setting="segment.ms"
        limit={limitMs}
        format={formatDuration}
      />
    </div>
  );
}

function Moves(props: StageProps): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(segmentsMessages).files;
  return (
    <>
      {SIZES.map((size) => (
        <Button key={size} data-action={`write-${size}`} onClick={() => write(props, { size })}>
          {messages.write(formatBytes(lang, size))}
        </Button>
      ))}
      <SkipButton player={props.player} ms={SKIP_MS} />
    </>
  );
}

export const view: View = { Run: Folder, Controls: Moves };
