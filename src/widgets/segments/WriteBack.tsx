import { writeBackAtMs } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { segmentsMessages } from '../../i18n/segments/index.ts';
import { Cell } from '../kit/Cell.tsx';
import { onlyLog, writeStep } from '../workbench/only-log.ts';
import { type BenchProps, MoveButton, Workbench, type WorkbenchProps } from '../workbench/Workbench.tsx';
import './segments.css';

const SKIP_MS = 15_000;
const FAULTS = ['kill', 'power-off'] as const;

export default function WriteBack(props: WorkbenchProps): JSX.Element {
  const news = ['send-acked', 'broker-down', 'truncated', 'broker-up'] as const;
  return (
    <Workbench
      {...props}
      controls={Controls}
      stage={Layers}
      news={news}
      quiet={segmentsMessages[props.lang].writeBack.quiet}
    />
  );
}

function Controls({ view, move }: BenchProps): JSX.Element {
  const lang = useLanguage();
  const { writeBack: messages, wait } = useMessages(segmentsMessages);
  const brokers = view.brokers.map(({ id }) => id);
  const downCause = view.brokers[0]?.downCause ?? null;
  return (
    <>
      <MoveButton
        action="write"
        isOff={downCause !== null}
        onPress={() => move(writeStep(view, { key: null, value: `r${view.ledger.length}` }))}
      >
        {messages.write}
      </MoveButton>
      <MoveButton action="wait" onPress={() => move({ type: 'wait', ms: SKIP_MS })}>
        {wait(formatDuration(lang, SKIP_MS))}
      </MoveButton>
      {FAULTS.map((type) => (
        <MoveButton
          key={type}
          action={type}
          isOff={downCause === type || downCause === 'power-off'}
          onPress={() => move({ type, brokers })}
        >
          {messages.faults[type]}
        </MoveButton>
      ))}
      <MoveButton action="start" isOff={downCause === null} onPress={() => move({ type: 'start', brokers })}>
        {messages.start}
      </MoveButton>
    </>
  );
}

function Layers({ view, facts }: BenchProps): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(segmentsMessages).writeBack;
  const { cells, ghosts, durableOffset } = onlyLog(view).replica;
  const downCause = view.brokers[0]?.downCause ?? null;
  const secondsLeft = (record: number): number => Math.ceil(((writeBackAtMs(facts, record) ?? 0) - view.atMs) / 1000);
  return (
    <div class="oz-bench-stage">
      <div class="oz-bench-box oz-layer" data-layer="process" data-off={String(downCause !== null)}>
        <div class="oz-bench-head">
          <b>{messages.process}</b>
          <span class="oz-chip" data-tone={downCause ? 'bad' : 'good'}>
            {downCause ? messages.dead : messages.running}
          </span>
        </div>
        <p class="oz-bench-note">
          {messages.acknowledged(view.ledger.filter(({ result }) => result === 'acked').length)}
        </p>
      </div>
      <div class="oz-bench-box oz-layer" data-layer="cache" data-off={String(downCause === 'power-off')}>
        <div class="oz-bench-head">
          <b>{messages.cache}</b>
          <span class="oz-bench-note">{messages.cacheNote}</span>
        </div>
        <ol class="oz-bench-cells">
          {ghosts.map(({ offset, record, value }) => (
            <li key={record}>
              <Cell offset={offset} recordKey={null} value={value} isLost />
              {messages.lost}
            </li>
          ))}
          {cells
            .filter(({ offset }) => offset >= durableOffset)
            .map(({ offset, record, value }) => (
              <li key={record}>
                <Cell offset={offset} recordKey={null} value={value} />
                {messages.left(formatDuration(lang, secondsLeft(record) * 1000))}
              </li>
            ))}
        </ol>
      </div>
      <div class="oz-bench-box oz-layer" data-layer="disk">
        <div class="oz-bench-head">
          <b>{messages.disk}</b>
          <span class="oz-bench-note">{messages.diskNote}</span>
        </div>
        <ol class="oz-bench-cells">
          {cells
            .filter(({ offset }) => offset < durableOffset)
            .map(({ offset, record, value }) => (
              <li key={record}>
                <Cell offset={offset} recordKey={null} value={value} />
              </li>
            ))}
        </ol>
      </div>
    </div>
  );
}
