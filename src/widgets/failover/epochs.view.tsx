import { type ClusterView, type EpochLog, epochLog, firstDivergence } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { failoverMessages } from '../../i18n/failover/index.ts';
import { kitMessages } from '../../i18n/kit/index.ts';
import { columnOf, LogStrip } from '../kit/LogStrip.tsx';
import { partName } from '../kit/part.ts';
import type { DrawnRun, View } from '../stage/view.ts';

interface BandedLogProps {
  log: EpochLog;
  view: ClusterView;
  columns: number;
  /** The offset that is being talked about. */
  line?: number | undefined;
}

const cellsOf = ({ cells }: Pick<EpochLog, 'cells'>) =>
  cells.map(({ offset, key, value }) => ({ offset, recordKey: key, value }));

function BandedLog({ log, view, columns, line }: BandedLogProps): JSX.Element {
  const kit = useMessages(kitMessages);
  const downCause = view.brokers.find(({ id, status }) => id === log.broker && status === 'down')?.downCause;
  const leads = view.partitions[0]?.leader === log.broker;
  return (
    <div class="oz-banded" data-broker={log.broker} data-part={partName('broker', log.broker)}>
      <p>
        <b>{kit.broker(log.broker)}</b> · {kit.brokerStates[downCause ?? (leads ? 'leader' : 'follower')]}
      </p>
      <LogStrip cells={cellsOf(log)} firstOffset={0} columns={columns}>
        {log.bands.map(({ epoch, startOffset, endOffset }) => (
          <span
            key={epoch}
            class="oz-epoch-band"
            data-odd={epoch % 2 === 1 ? '' : undefined}
            style={{ gridColumn: `${columnOf(startOffset, 0)} / ${columnOf(endOffset, 0)}` }}
          >
            {kit.epoch(epoch)}
          </span>
        ))}
        {line !== undefined && <span class="oz-epoch-line" style={{ gridColumn: columnOf(line, 0) }} />}
      </LogStrip>
    </div>
  );
}

/** Logs offset under offset, with their epochs. Where two part, it shows those two and the exchange that makes them one. */
function Epochs({ player, view }: DrawnRun): JSX.Element {
  const messages = useMessages(failoverMessages);
  const timeline = player.$timeline.get();
  const divergence = useMemo(() => firstDivergence(timeline), [timeline]);
  const logs = (view.partitions[0]?.replicas ?? []).map(epochLog);
  const columns = Math.max(
    1,
    ...[...logs, ...(divergence ? [divergence.leader] : [])].map(({ cells }) => cells.length),
  );
  const logOf = (broker: number | undefined): EpochLog | undefined => logs.find((log) => log.broker === broker);
  const [follower, leader] = [logOf(divergence?.follower.broker), logOf(divergence?.leader.broker)];
  if (!divergence || !follower || !leader) {
    return (
      <div class="oz-epochs">
        {logs.map((log) => (
          <BandedLog key={log.broker} log={log} view={view} columns={columns} />
        ))}
      </div>
    );
  }
  const { question, answer, cutAt, cutAtMs } = divergence;
  const isAnswered = view.atMs >= cutAtMs - 1;
  const removed = cellsOf(divergence.follower).filter(({ offset }) => offset >= cutAt);
  const line = isAnswered ? cutAt : undefined;
  return (
    <div class="oz-epochs">
      <div class="oz-epochs-cut" data-part="removed" data-early={view.atMs < cutAtMs || undefined}>
        <b>{messages.removed}</b>
        <LogStrip cells={removed.map((cell) => ({ ...cell, isLost: true }))} firstOffset={0} columns={columns} />
      </div>
      <BandedLog log={follower} view={view} columns={columns} line={line} />
      <div class="oz-epochs-talk" data-part="exchange" data-early={!isAnswered || undefined}>
        <p>↓ {messages.question(question.offset, question.epoch)}</p>
        <p>↑ {messages.answer(answer.epoch, answer.endOffset)}</p>
      </div>
      <BandedLog log={leader} view={view} columns={columns} line={line} />
    </div>
  );
}

export const view: View = { Run: Epochs };
