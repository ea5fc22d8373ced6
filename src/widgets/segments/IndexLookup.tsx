import { type LookupStep, lookUpOffset, lookUpTime, Timeline, withSettings } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type LookupMessages, segmentsMessages } from '../../i18n/segments/index.ts';
import { Choice } from '../kit/Choice.tsx';
import { Frame } from '../kit/Frame.tsx';
import { IconButton } from '../kit/Icon.tsx';
import { useCarriedState } from '../player/hooks.ts';
import type { LabProps } from '../run/Lab.tsx';
import { onlyLog } from '../workbench/only-log.ts';
import '../workbench/workbench.css';
import { LookupFiles } from './LookupFiles.tsx';
import { MINUTE_MS, timeOfDay } from './time-of-day.ts';

const MODES = ['offset', 'time'] as const;
const INTERVALS = [0, 4096, 16_384];

interface Search {
  mode: (typeof MODES)[number];
  /** The place of the wanted record in the log; one past the last asks for what isn't there. */
  place: number;
  interval: number;
  stepNumber: number;
}

const FIRST_SEARCH: Search = { mode: 'offset', place: 13, interval: 4096, stepNumber: 0 };

export default function IndexLookup({ lang, id, name, title, experiment, verification }: LabProps): JSX.Element {
  const messages = segmentsMessages[lang].lookup;
  const [search, setSearch] = useCarriedState(id, FIRST_SEARCH);
  const { mode, place, interval, stepNumber } = search;
  const timeline = useMemo(
    () => new Timeline(withSettings(experiment, { 'index.interval.bytes': interval })),
    [experiment, interval],
  );
  const { segments, cells, logEndOffset } = useMemo(() => onlyLog(timeline.viewAt(timeline.endMs)).replica, [timeline]);
  const offset = cells[place]?.offset ?? logEndOffset;
  // A whole minute between two records, so that the clock's hidden milliseconds never decide a comparison.
  const nextMs = cells[place]?.timestampMs ?? (cells.at(-1)?.timestampMs ?? 0) + 2 * MINUTE_MS;
  const timestampMs = (Math.floor(nextMs / MINUTE_MS) - 1) * MINUTE_MS;
  const steps = mode === 'offset' ? lookUpOffset(segments, offset) : lookUpTime(segments, timestampMs);
  const taken = steps.slice(0, stepNumber + 1);
  const target = mode === 'offset' ? String(offset) : timeOfDay(timestampMs);
  const isDone = taken.length === steps.length;
  const ask = (change: Partial<Search>): void => setSearch({ ...search, stepNumber: 0, ...change });
  return (
    <Frame
      lang={lang}
      title={title}
      name={name}
      verification={verification}
      isChanged={interval !== FIRST_SEARCH.interval}
      run={() => ({ experiment: timeline.experiment, atMs: timeline.endMs })}
      class="oz-bench"
    >
      <div class="oz-controls">
        <Choice
          label={messages.by}
          options={MODES}
          value={mode}
          text={(option) => messages.modes[option]}
          onChange={(value) => ask({ mode: value })}
        />
        <label class="oz-field oz-bench-slider">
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
        <Choice
          label={<code>index.interval.bytes</code>}
          options={INTERVALS}
          value={interval}
          onChange={(value) => ask({ interval: value })}
        />
      </div>
      <LookupFiles segments={segments} taken={taken} withTimes={mode === 'time'} />
      <div class="oz-bench-news oz-lookup-steps">
        <div class="oz-bench-buttons">
          <IconButton
            icon="back"
            label={messages.back}
            isOff={stepNumber === 0}
            onClick={() => ask({ stepNumber: Math.max(0, stepNumber - 1) })}
          />
          <button
            type="button"
            class={`oz-button ${isDone ? '' : 'oz-primary'}`}
            data-action="next"
            aria-disabled={isDone}
            onClick={() => isDone || ask({ stepNumber: stepNumber + 1 })}
          >
            {messages.next}
          </button>
        </div>
        <p role="status">
          <b>
            {taken.length}/{steps.length}
          </b>{' '}
          {sentenceOf(taken, mode, target, messages)}
        </p>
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
