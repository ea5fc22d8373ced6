import { settingAt, Timeline, withSettings } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatDuration } from '../../i18n/format.ts';
import { retentionMessages } from '../../i18n/retention/index.ts';
import { Choice } from '../kit/Choice.tsx';
import { Frame } from '../kit/Frame.tsx';
import { useCarriedState } from '../player/hooks.ts';
import type { LabProps } from '../run/Lab.tsx';
import { MoveButton } from '../workbench/Workbench.tsx';
import { LifeChart } from './LifeChart.tsx';
import { DAY_MS, dayOf, lifetimesOn, momentOn } from './lifetimes.ts';

const SEGMENT_MS = [7 * DAY_MS, 3 * DAY_MS, DAY_MS];
const FIRST_DAY = 6;

interface State {
  day: number;
  segmentMs: number;
  /** The records that the learner expects to survive. */
  guess: number[];
  isChecked: boolean;
  /** Until the learner leaves the first day, a segment's deadline would give the answer away. */
  showsDeadlines?: boolean;
}

/** The learner predicts the log at the experiment's first mark. */
export default function RetentionTimeline({ lang, id, name, title, experiment, verification }: LabProps): JSX.Element {
  const messages = retentionMessages[lang].timeline;
  const givenMs = Number(settingAt(experiment, 'segment.ms'));
  const [state, setState] = useCarriedState<State>(id, {
    day: FIRST_DAY,
    segmentMs: givenMs,
    guess: [],
    isChecked: false,
  });
  const { day, segmentMs, guess, isChecked } = state;
  const change = (part: Partial<State>): void =>
    setState({ ...state, ...part, ...('day' in part && { showsDeadlines: true }) });
  const timeline = useMemo(
    () => new Timeline(withSettings(experiment, { 'segment.ms': segmentMs })),
    [experiment, segmentMs],
  );
  const lastDay = dayOf(timeline.endMs);
  const [asked = timeline.result] = Object.values(timeline.result.marks);
  const survivors = asked.ledger.filter(({ offsets }) => offsets.length > 0);
  const isRight = survivors.length === guess.length && survivors.every((record) => guess.includes(record.id));
  const toggle = (record: number): void =>
    change({
      isChecked: false,
      guess: guess.includes(record) ? guess.filter((other) => other !== record) : [...guess, record],
    });
  return (
    <Frame
      lang={lang}
      title={title}
      name={name}
      verification={verification}
      isChanged={segmentMs !== givenMs}
      run={() => ({ experiment: timeline.experiment, atMs: momentOn(day) })}
      class="oz-bench"
    >
      <div class="oz-controls">
        <fieldset class="oz-group">
          <legend>{messages.question(dayOf(asked.atMs))}</legend>
          <div class="oz-segments">
            {asked.ledger.map(({ id: record, value }) => (
              <button type="button" key={record} aria-pressed={guess.includes(record)} onClick={() => toggle(record)}>
                {value}
              </button>
            ))}
          </div>
        </fieldset>
        <button
          type="button"
          class="oz-button oz-primary"
          data-action="check"
          onClick={() => change({ isChecked: true, day: dayOf(asked.atMs) })}
        >
          {messages.check}
        </button>
        <p class="oz-life-verdict" role="status" data-right={isChecked ? String(isRight) : undefined}>
          {isChecked && messages.verdict(isRight, dayOf(asked.atMs), survivors.map(({ value }) => value).join(', '))}
        </p>
        <Choice
          label={<code>segment.ms</code>}
          options={SEGMENT_MS}
          value={segmentMs}
          text={(ms) => formatDuration(lang, ms)}
          onChange={(value) => change({ segmentMs: value, isChecked: false })}
        />
        <div class="oz-life-days">
          <label class="oz-field oz-bench-slider">
            <span>
              <b>{messages.day(day)}</b>
            </span>
            <input
              type="range"
              min={0}
              max={lastDay}
              value={day}
              onInput={(event) => change({ day: event.currentTarget.valueAsNumber })}
            />
          </label>
          <MoveButton action="next-day" isOff={day >= lastDay} onPress={() => change({ day: day + 1 })}>
            {messages.nextDay}
          </MoveButton>
        </div>
      </div>
      <LifeChart
        segments={lifetimesOn(timeline, day)}
        day={day}
        lastDay={lastDay}
        showsDeadlines={state.showsDeadlines}
      />
    </Frame>
  );
}
