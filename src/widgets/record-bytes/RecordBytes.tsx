import { type Experiment, type Step, Timeline, type TopicSettings } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { recordBytesMessages } from '../../i18n/record-bytes/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { Choice } from '../kit/Choice.tsx';
import { Frame } from '../kit/Frame.tsx';
import type { ToolProps } from '../kit/tool-props.ts';
import { useCarriedState } from '../player/hooks.ts';
import { BatchFields } from './BatchFields.tsx';
import { BatchSize, RecordTimes } from './BatchSummary.tsx';
import { finalLog, openRecord } from './opened-record.ts';
import { type Draft, RecordForm } from './RecordForm.tsx';
import './record-bytes.css';

const MOST_RECORDS = 18;
const TIMESTAMP_SETTING = 'message.timestamp.type';
const TIMESTAMP_TYPES = ['CreateTime', 'LogAppendTime'] as const;

interface State {
  /** The learner's records, batch by batch. */
  batches: Draft[][];
  timestampType: TopicSettings[typeof TIMESTAMP_SETTING];
  offset: number;
}

const FIRST_STATE: State = { batches: [], timestampType: 'CreateTime', offset: 0 };

/** Records sent in the same millisecond share a batch; the pause after them closes it. */
function withBatches(experiment: Experiment, batches: readonly Draft[][]): Experiment {
  const address = { by: experiment.producers[0]?.name ?? '', to: experiment.topics[0]?.name ?? '' };
  const added = batches.flatMap((drafts): Step[] => [
    ...drafts.map((draft): Step => ({ type: 'send', ...address, ...draft })),
    { type: 'wait', ms: 1000 },
  ]);
  return { ...experiment, steps: [...experiment.steps, ...added] };
}

/** A log that the learner adds to, with one record opened down to its bytes. */
export function RecordBytes({ lang, id, name, title, experiment }: ToolProps): JSX.Element {
  const messages = recordBytesMessages[lang];
  const [state, setState] = useCarriedState(id, FIRST_STATE);
  const { batches, timestampType, offset } = state;

  const [asWritten, timeline] = useMemo(() => {
    const extended = withBatches(experiment, batches);
    const topics = extended.topics.map((topic) => ({
      ...topic,
      settings: { ...topic.settings, [TIMESTAMP_SETTING]: timestampType },
    }));
    return [new Timeline(extended), new Timeline({ ...extended, topics })];
  }, [experiment, batches, timestampType]);
  const cells = finalLog(timeline)?.cells ?? [];
  const opened = openRecord(timeline, offset);
  return (
    <Frame
      lang={lang}
      title={title}
      name={name}
      run={() => ({ experiment: timeline.experiment, atMs: timeline.endMs })}
      class="oz-bytes"
    >
      <RecordForm
        room={MOST_RECORDS - cells.length}
        fullText={messages.full(MOST_RECORDS)}
        onAppend={(drafts) => setState({ ...state, batches: [...batches, drafts], offset: cells.length })}
        onReset={() => setState(FIRST_STATE)}
      />
      <div class="oz-controls">
        <fieldset class="oz-group oz-bytes-log">
          <legend>{messages.log}</legend>
          {cells.map((cell) => (
            <button
              type="button"
              key={cell.offset}
              title={messages.openRecord(cell.offset)}
              aria-pressed={cell.offset === offset}
              onClick={() => setState({ ...state, offset: cell.offset })}
            >
              <Cell offset={cell.offset} recordKey={cell.key} value={cell.value} />
            </button>
          ))}
        </fieldset>
        <Choice
          label={<code>{TIMESTAMP_SETTING}</code>}
          options={TIMESTAMP_TYPES}
          value={timestampType}
          onChange={(type) => setState({ ...state, timestampType: type })}
        />
      </div>
      {opened && (
        <>
          <div class="oz-bytes-summary">
            <BatchSize batch={opened.batch} />
            <RecordTimes record={opened} />
          </div>
          <BatchFields record={opened} before={openRecord(asWritten, offset)?.batch.header ?? []} />
        </>
      )}
    </Frame>
  );
}
