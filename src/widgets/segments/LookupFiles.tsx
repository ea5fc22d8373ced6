import { type LookupStep, positionsOf, type SegmentView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { segmentsMessages } from '../../i18n/segments/index.ts';
import { Cell } from '../kit/Cell.tsx';
import './segments.css';
import { timeOfDay } from './time-of-day.ts';

interface LookupFilesProps {
  segments: SegmentView[];
  taken: LookupStep[];
  withTimes: boolean;
}

/** The folder, and the files of the segment that the search has entered, marked with the steps taken so far. */
export function LookupFiles({ segments, taken, withTimes }: LookupFilesProps): JSX.Element {
  const messages = useMessages(segmentsMessages).lookup;
  const entered = taken.findLast((step) => step.type === 'segment')?.segment;
  const shown = segments.find(({ baseOffset }) => baseOffset === entered) ?? segments.at(-1);
  const { batches = [], index = { offsets: [], times: [] } } = shown ?? {};
  const positions = positionsOf(batches);
  const timeEntry = taken.find((step) => step.type === 'time-index')?.entry;
  const offsetEntry = taken.findLast((step) => step.type === 'offset-index')?.entry;
  const current = taken.at(-1)?.type;
  return (
    <div class="oz-bench-stage">
      <Entries
        name={messages.segments}
        legend={withTimes ? messages.segmentsByTime : messages.segmentsByOffset}
        isCurrent={current === 'segment'}
        entries={segments.map(({ baseOffset, maxTimestampMs }) => ({
          text: `…${String(baseOffset).padStart(3, '0')}.log${withTimes && maxTimestampMs !== null ? ` ${timeOfDay(maxTimestampMs)}` : ''}`,
          isChosen: baseOffset === entered,
        }))}
      />
      {withTimes && (
        <Entries
          name=".timeindex"
          legend={messages.timeLegend}
          isCurrent={current === 'time-index'}
          entries={index.times.map((entry) => ({
            text: `${timeOfDay(entry.timestampMs)} → ${entry.offset}`,
            isChosen: entry === timeEntry,
          }))}
        />
      )}
      <Entries
        name=".index"
        legend={messages.offsetLegend}
        isCurrent={current === 'offset-index'}
        entries={index.offsets.map((entry) => ({
          text: `${entry.offset} → ${entry.position}`,
          isChosen: entry === offsetEntry,
        }))}
      />
      <div class="oz-bench-box" data-current={String(current === 'skip' || current === 'found')}>
        <div class="oz-bench-head">
          <b>.log</b>
          <span class="oz-bench-note">{messages.logLegend}</span>
        </div>
        <ol class="oz-bench-cells oz-lookup-log">
          {batches.map(({ baseOffset, maxTimestampMs, entries }, number) => {
            const visit = taken.find((step) => 'position' in step && step.position === positions[number])?.type;
            return (
              <li key={baseOffset} data-visit={visit}>
                <code>{positions[number]}</code>
                <Cell
                  offset={baseOffset}
                  recordKey={null}
                  value={entries[0]?.record.value ?? null}
                  note={withTimes ? timeOfDay(maxTimestampMs) : undefined}
                />
                <b>{visit === 'found' ? messages.isFound : visit && messages.isSkipped}</b>
              </li>
            );
          })}
        </ol>
      </div>
    </div>
  );
}

interface EntriesProps {
  name: string;
  legend: string;
  isCurrent: boolean;
  entries: { text: string; isChosen: boolean }[];
}

function Entries({ name, legend, isCurrent, entries }: EntriesProps): JSX.Element {
  const messages = useMessages(segmentsMessages).lookup;
  return (
    <div class="oz-bench-box" data-current={String(isCurrent)}>
      <div class="oz-bench-head">
        <b>{name}</b>
        <span class="oz-bench-note">{legend}</span>
      </div>
      <ul class="oz-lookup-entries">
        {entries.length === 0 && <li>{messages.empty}</li>}
        {entries.map(({ text, isChosen }) => (
          <li key={text} aria-current={isChosen}>
            {text}
          </li>
        ))}
      </ul>
    </div>
  );
}
