import { OFFSET_ENTRY_BYTES, TIME_ENTRY_BYTES } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration, formatNumber } from '../../i18n/format.ts';
import { segmentsMessages } from '../../i18n/segments/index.ts';
import { onlyLog, writeStep } from '../workbench/only-log.ts';
import { type BenchProps, MoveButton, Workbench, type WorkbenchProps } from '../workbench/Workbench.tsx';
import { FileName } from './FileName.tsx';

const SIZES = [300_000, 50_000];
const SKIP_MS = 7_200_000;

export default function SegmentFiles(props: WorkbenchProps): JSX.Element {
  const quiet = segmentsMessages[props.lang].files.quiet;
  return (
    <Workbench {...props} controls={Controls} stage={Folder} news={['segment-rolled', 'appended']} quiet={quiet} />
  );
}

function Controls({ view, move }: BenchProps): JSX.Element {
  const lang = useLanguage();
  const { files, wait } = useMessages(segmentsMessages);
  const value = `p${view.ledger.length}`;
  return (
    <>
      {SIZES.map((size) => (
        <MoveButton
          key={size}
          action={`write-${size}`}
          onPress={() => move(writeStep(view, { key: null, value, size }))}
        >
          {files.write(size / 1000)}
        </MoveButton>
      ))}
      <MoveButton action="wait" onPress={() => move({ type: 'wait', ms: SKIP_MS })}>
        {wait(formatDuration(lang, SKIP_MS))}
      </MoveButton>
    </>
  );
}

function Folder({ view, facts }: BenchProps): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(segmentsMessages).files;
  const { partition, replica } = onlyLog(view);
  const { 'segment.bytes': limitBytes, 'segment.ms': limitMs } = partition.settings;
  const rolls = facts.filter((fact) => fact.type === 'segment-rolled');
  return (
    <div class="oz-bench-stage">
      <code class="oz-bench-note">{partition.id}/</code>
      {replica.segments.map(({ baseOffset, bytes, batches, index }, number) => {
        const roll = rolls.find((fact) => fact.baseOffset === replica.segments[number + 1]?.baseOffset);
        const ageMs = view.atMs - (batches[0]?.maxTimestampMs ?? view.atMs);
        return (
          <div key={baseOffset} class="oz-bench-box" data-segment={baseOffset} data-current={String(!roll)}>
            <div class="oz-bench-head">
              <FileName baseOffset={baseOffset} />
              <span class="oz-chip" data-tone={roll ? undefined : 'good'}>
                {roll ? messages.closed[roll.reason] : messages.active}
              </span>
            </div>
            <div
              class="oz-file-fill"
              role="img"
              aria-label={messages.holds(baseOffset, batches.at(-1)?.lastOffset ?? baseOffset)}
            >
              {batches.map((batch) => (
                <span key={batch.baseOffset} style={{ width: `${(100 * batch.bytes) / limitBytes}%` }}>
                  {batch.baseOffset}
                </span>
              ))}
            </div>
            <div class="oz-file-facts oz-bench-note">
              <span>{messages.filled(formatNumber(lang, bytes), formatNumber(lang, limitBytes))}</span>
              <span>
                <code>.index</code> {messages.entries(index.offsets.length, index.offsets.length * OFFSET_ENTRY_BYTES)}
              </span>
              <span>
                <code>.timeindex</code> {messages.entries(index.times.length, index.times.length * TIME_ENTRY_BYTES)}
              </span>
              {!roll && <b>{messages.age(formatDuration(lang, ageMs), formatDuration(lang, limitMs))}</b>}
            </div>
          </div>
        );
      })}
    </div>
  );
}
