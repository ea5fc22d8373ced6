import { writeBackAtMs } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatDuration } from '../../i18n/format.ts';
import { segmentsMessages } from '../../i18n/segments/index.ts';
import { firstLog } from '../disk/first-log.ts';
import { LogCells } from '../disk/LogCells.tsx';
import { SkipButton } from '../disk/moves.tsx';
import type { StageProps } from '../kit/Controls.tsx';
import { factsSoFar } from '../player/playback.ts';
import type { DrawnRun, View } from '../stage/view.ts';

const SKIP_MS = 15_000;

/** A log in two parts: what the disk has, and what so far is only in memory. */
function WriteBack({ player, view }: DrawnRun): JSX.Element | null {
  const lang = useLanguage();
  const messages = useMessages(segmentsMessages).writeBack;
  const replica = firstLog(view)?.replica;
  if (!replica) return null;
  const { cells, ghosts, durableOffset } = replica;
  const broker = view.brokers.find(({ id }) => id === replica.broker);
  const downCause = broker?.status === 'down' ? broker.downCause : null;
  const facts = factsSoFar(player, view);
  const leftMs = (record: number): number => Math.ceil(((writeBackAtMs(facts, record) ?? 0) - view.atMs) / 1000) * 1000;
  const lost = view.ledger.filter(({ fates }) => fates.includes('lost')).length;
  const cached = [
    ...ghosts.map((ghost) => ({ ...ghost, isLost: true, words: messages.lost })),
    ...cells
      .filter(({ offset }) => offset >= durableOffset)
      .map((cell) => ({ ...cell, words: messages.left(formatDuration(lang, Math.max(0, leftMs(cell.record)))) })),
  ];
  return (
    <div class="oz-store oz-layers">
      <p class="oz-store-head">
        <span class="oz-chip" data-tone={downCause ? 'bad' : 'good'}>
          {downCause ? messages.down[downCause] : messages.running}
        </span>
        <strong data-harm={lost > 0 ? '' : undefined}>
          {lost > 0 ? messages.lostCount(lost) : messages.keptCount(cells.length)}
        </strong>
      </p>
      <div class="oz-store-box" data-part="disk">
        <b>{messages.disk}</b>
        <LogCells cells={cells.filter(({ offset }) => offset < durableOffset)} />
      </div>
      <div class="oz-store-box" data-part="cache" data-gone={String(downCause === 'power-off')}>
        <b>{messages.cache}</b>
        <LogCells cells={cached} />
      </div>
    </div>
  );
}

function Moves({ player }: StageProps): JSX.Element {
  return <SkipButton player={player} ms={SKIP_MS} />;
}

export const view: View = { Run: WriteBack, Controls: Moves };
