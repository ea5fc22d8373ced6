import { type LookupStep, positionsOf, type SegmentView } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { segmentsMessages } from '../../i18n/segments/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { timeOfDay } from './time-of-day.ts';

interface IndexedFileProps {
  segment: SegmentView;
  /** The steps that a search has taken so far. */
  taken?: readonly LookupStep[];
  withTimes?: boolean;
}

const MOST_SHOWN = 16;

/** One segment's indexes above its batches. */
export function IndexedFile({ segment: { batches, index }, taken = [], withTimes }: IndexedFileProps): JSX.Element {
  const messages = useMessages(segmentsMessages).lookup;
  const positions = positionsOf(batches);
  const timeEntry = taken.find((step) => step.type === 'time-index')?.entry;
  const offsetEntry = taken.findLast((step) => step.type === 'offset-index')?.entry;
  const current = taken.at(-1)?.type;
  return (
    <>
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
      <div class="oz-store-box" data-current={String(current === 'skip' || current === 'found')}>
        <p class="oz-store-head">
          <b>.log</b>
          <span class="oz-store-note">{messages.logLegend}</span>
        </p>
        <ol class="oz-store-cells oz-lookup-log">
          {batches.slice(0, MOST_SHOWN).map(({ baseOffset, maxTimestampMs, entries }, number) => {
            const visit = taken.find((step) => 'position' in step && step.position === positions[number])?.type;
            const isIndexed = index.offsets.some(({ position }) => position === positions[number]);
            return (
              <li key={baseOffset} data-visit={visit} data-indexed={isIndexed ? '' : undefined}>
                <code>{positions[number]}</code>
                <Cell
                  offset={baseOffset}
                  recordKey={null}
                  value={entries[0]?.record.value ?? null}
                  note={withTimes ? timeOfDay(maxTimestampMs) : undefined}
                />
                <b>
                  {visit === 'found' ? messages.isFound : visit ? messages.isSkipped : isIndexed && messages.isIndexed}
                </b>
              </li>
            );
          })}
          {batches.length > MOST_SHOWN && <li>…</li>}
        </ol>
      </div>
    </>
  );
}

interface EntriesProps {
  name: string;
  legend: string;
  isCurrent: boolean;
  entries: { text: string; isChosen: boolean }[];
}

export function Entries({ name, legend, isCurrent, entries }: EntriesProps): JSX.Element {
  const messages = useMessages(segmentsMessages).lookup;
  return (
    <div class="oz-store-box" data-current={String(isCurrent)}>
      <p class="oz-store-head">
        <b>{name}</b>
        <span class="oz-store-note">{legend}</span>
      </p>
      <ul class="oz-lookup-entries">
        {entries.length === 0 && <li>{messages.empty}</li>}
        {entries.slice(0, MOST_SHOWN).map(({ text, isChosen }) => (
          <li key={text} aria-current={isChosen}>
            {text}
          </li>
        ))}
        {entries.length > MOST_SHOWN && <li>…</li>}
      </ul>
    </div>
  );
}
