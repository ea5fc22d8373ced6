import type { Divergence, EpochLog, Experiment } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { failoverMessages } from '../../i18n/failover/index.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { Choice } from '../kit/Choice.tsx';
import { Frame } from '../kit/Frame.tsx';
import type { LabProps } from '../kit/Lab.tsx';
import { columnOf, LogStrip } from '../kit/LogStrip.tsx';
import { useCarriedState } from '../player/hooks.ts';
import { Steps } from './Steps.tsx';

const PHASES = ['parted', 'question', 'answer', 'cut', 'mended'] as const;

export type DivergingRun = Divergence & { experiment: Experiment; endMs: number };

export interface DivergingLogsProps extends Pick<LabProps, 'lang' | 'id' | 'name' | 'title' | 'verification'> {
  /** By how many records the new leader has taken. */
  runs: Record<number, DivergingRun>;
  /** The count in the experiment as written. */
  firstCount: number;
}

/** The old and the new leader's logs, offset under offset, through the exchange that makes them one. */
export function DivergingLogs({ id, runs, firstCount, ...frame }: DivergingLogsProps): JSX.Element {
  const messages = failoverMessages[frame.lang];
  const [state, setState] = useCarriedState(id, { count: firstCount, step: 0 });
  const { follower, leader, question, answer, cutAt, mended, cutAtMs, experiment, endMs } = runs[
    state.count
  ] as DivergingRun;
  const phase = PHASES[state.step] ?? 'parted';
  const atMs = phase === 'mended' ? endMs : phase === 'cut' ? cutAtMs : cutAtMs - 1;
  const columns = Math.max(
    ...Object.values(runs).flatMap((run) => [run.follower.cells.length, run.leader.cells.length]),
  );
  const removed = follower.cells.filter(({ offset }) => offset >= cutAt).map(({ value }) => value);
  const sentences = {
    parted: messages.parted(question.offset),
    question: messages.question(question.offset, question.epoch),
    answer: messages.answer(answer.epoch, answer.endOffset),
    cut: messages.cut(cutAt, removed.join(', ')),
    mended: messages.mended(cutAt),
  };
  return (
    <Frame {...frame} isChanged={state.count !== firstCount} run={() => ({ experiment, atMs })} class="oz-diverging">
      <div class="oz-failover-body">
        <BandedLog
          log={phase === 'mended' ? mended : follower}
          caption={messages.oldLeader}
          columns={columns}
          line={{ parted: null, question: question.offset, answer: question.offset, cut: cutAt, mended: null }[phase]}
          lostFrom={phase === 'cut' ? cutAt : undefined}
        />
        <p class="oz-failover-says" data-phase={phase} aria-live="polite">
          {sentences[phase]}
        </p>
        <BandedLog
          log={leader}
          caption={messages.newLeader}
          columns={columns}
          line={phase === 'answer' || phase === 'cut' ? answer.endOffset : null}
        />
      </div>
      <div class="oz-controls">
        <Steps
          lang={frame.lang}
          step={state.step}
          total={PHASES.length}
          onChange={(step) => setState({ ...state, step })}
        />
        <Choice
          label={messages.freshRecords}
          options={Object.keys(runs).map(Number)}
          value={state.count}
          onChange={(count) => setState({ ...state, count })}
        />
      </div>
    </Frame>
  );
}

interface BandedLogProps {
  log: EpochLog;
  caption: string;
  columns: number;
  /** The offset that is being talked about. */
  line: number | null;
  lostFrom?: number;
}

function BandedLog({ log, caption, columns, line, lostFrom = Number.POSITIVE_INFINITY }: BandedLogProps): JSX.Element {
  const kit = useMessages(kitMessages);
  const cells = log.cells.map(({ offset, key, value }) => ({
    offset,
    recordKey: key,
    value,
    isLost: offset >= lostFrom,
  }));
  return (
    <div class="oz-banded" data-broker={log.broker}>
      <p>
        <b>{kit.broker(log.broker)}</b> · {caption}
      </p>
      <LogStrip cells={cells} firstOffset={0} columns={columns}>
        {log.bands
          .filter(({ startOffset }) => startOffset < lostFrom)
          .map(({ epoch, startOffset, endOffset }) => (
            <span
              key={epoch}
              class="oz-epoch-band"
              data-odd={epoch % 2 === 1 ? '' : undefined}
              style={{ gridColumn: `${columnOf(startOffset, 0)} / ${columnOf(Math.min(endOffset, lostFrom), 0)}` }}
            >
              {kit.epoch(epoch)}
            </span>
          ))}
        {line !== null && <span class="oz-epoch-line" style={{ gridColumn: columnOf(line, 0) }} />}
      </LogStrip>
    </div>
  );
}
