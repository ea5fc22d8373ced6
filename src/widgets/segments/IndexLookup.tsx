import { type LookupStep, lookUpOffset, lookUpTime, Timeline } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type LookupMessages, segmentsMessages } from '../../i18n/segments/index.ts';
import { firstLog } from '../disk/first-log.ts';
import { Button } from '../kit/Button.tsx';
import { Choice } from '../kit/Choice.tsx';
import { Frame } from '../kit/Frame.tsx';
import type { ToolProps } from '../kit/tool-props.ts';
import { useCarriedState } from '../player/hooks.ts';
import { Entries, IndexedFile } from './IndexedFile.tsx';
import { MINUTE_MS, timeOfDay } from './time-of-day.ts';
import '../views.css';

const MODES = ['offset', 'time'] as const;

interface Search {
  mode: (typeof MODES)[number];
  /** The place of the wanted record in the log; one past the last asks for what isn't there. */
  place: number;
  stepNumber: number;
}

const FIRST_SEARCH: Search = { mode: 'offset', place: 13, stepNumber: 0 };

/** A search through the files that a run has left, one step at a time. */
export default function IndexLookup({ lang, id, name, title, experiment, verification }: ToolProps): JSX.Element {
  const messages = segmentsMessages[lang].lookup;
  const [search, setSearch] = useCarriedState(id, FIRST_SEARCH);
  const { mode, place, stepNumber } = search;
  const timeline = useMemo(() => new Timeline(experiment), [experiment]);
  const replica = useMemo(() => firstLog(timeline.viewAt(timeline.endMs))?.replica, [timeline]);
  const { segments = [], cells = [], logEndOffset = 0 } = replica ?? {};
  const offset = cells[place]?.offset ?? logEndOffset;
  // A whole minute between two records, so that the clock's hidden milliseconds never decide a comparison.
  const nextMs = cells[place]?.timestampMs ?? (cells.at(-1)?.timestampMs ?? 0) + 2 * MINUTE_MS;
  const timestampMs = (Math.floor(nextMs / MINUTE_MS) - 1) * MINUTE_MS;
  const withTimes = mode === 'time';
  const steps = withTimes ? lookUpTime(segments, timestampMs) : lookUpOffset(segments, offset);
  const taken = steps.slice(0, stepNumber + 1);
  const target = withTimes ? timeOfDay(timestampMs) : String(offset);
  const isDone = taken.length === steps.length;
  const entered = taken.findLast((step) => step.type === 'segment')?.segment;
  const shown = segments.find(({ baseOffset }) => baseOffset === entered) ?? segments.at(-1);
  const ask = (change: Partial<Search>): void => setSearch({ ...search, stepNumber: 0, ...change });
  return (
    <Frame
      lang={lang}
      title={title}
      name={name}
      verification={verification}
      run={() => ({ experiment, atMs: timeline.endMs })}
      class="oz-lookup"
    >
      <div class="oz-store">
        <Entries
          name={messages.segments}
          legend={withTimes ? messages.segmentsByTime : messages.segmentsByOffset}
          isCurrent={taken.at(-1)?.type === 'segment'}
          entries={segments.map(({ baseOffset, maxTimestampMs }) => ({
            text: `${baseOffset}.log${withTimes && maxTimestampMs !== null ? ` ${timeOfDay(maxTimestampMs)}` : ''}`,
            isChosen: baseOffset === entered,
          }))}
        />
        {shown && <IndexedFile segment={shown} taken={taken} withTimes={withTimes} />}
      </div>
      <div class="oz-scene-caption" role="status">
        <span>{sentenceOf(taken, mode, target, messages)}</span>
      </div>
      <div class="oz-controls">
        <Button isPrimary data-action="next" onClick={() => ask({ stepNumber: isDone ? 0 : stepNumber + 1 })}>
          {isDone ? messages.again : messages.next}
        </Button>
        <Choice
          label={messages.by}
          options={MODES}
          value={mode}
          text={(option) => messages.modes[option]}
          onChange={(value) => ask({ mode: value })}
        />
        <label class="oz-field oz-lookup-target">
          <span>
            {messages.target[mode]} <b>{target}</b>
          </span>
          <input
            type="range"
            min={0}
            max={cells.length}
            value={place}
            aria-valuetext={target}
            onInput={(event) => ask({ place: event.currentTarget.valueAsNumber })}
          />
        </label>
      </div>
    </Frame>
  );
}

function sentenceOf(taken: LookupStep[], mode: Search['mode'], target: string, messages: LookupMessages): string {
  const step = taken.at(-1);
  switch (step?.type) {
    case 'segment':
      return messages.segment[mode](step.segment, target);
    case 'time-index':
      return step.entry
        ? messages.timeEntry(target, timeOfDay(step.entry.timestampMs), step.entry.offset)
        : messages.noTimeEntry(target);
    case 'offset-index':
      return step.entry
        ? messages.offsetEntry(step.wanted, step.entry.offset, step.entry.position)
        : messages.noOffsetEntry(step.wanted);
    case 'skip':
      return messages.skip[mode](step.position, step.lastOffset);
    case 'found':
      return messages.found(step.offset, step.position, taken.filter(({ type }) => type === 'skip').length);
    default:
      return messages.notFound[mode];
  }
}
