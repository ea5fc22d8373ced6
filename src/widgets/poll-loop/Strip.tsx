import type { LedgerEntry, MemberHistory } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useMessages } from '../../i18n/context.ts';
import { pollLoopMessages } from '../../i18n/poll-loop/index.ts';
import { Icon } from '../kit/Icon.tsx';

export interface Period {
  fromMs: number;
  toMs: number;
}

interface StripProps {
  history: MemberHistory;
  period: Period;
  nowMs: number;
}

/** Reads closer than this share of the strip are one chip. */
const CHIP_SHARE = 0.08;
/** With more reads than this, chips hold counts, and need twice the room. */
const FEW_READS = 12;
/** The height of the plot, where the limit is 1. */
const CEILING = 1.4;

const shareOf = ({ fromMs, toMs }: Period, atMs: number): number => (atMs - fromMs) / Math.max(1, toMs - fromMs);

/** The time since the last `poll`, as teeth under the line of its limit. */
export function Teeth({ history, period, nowMs, limitMs }: StripProps & { limitMs: number }): JSX.Element {
  const { limit } = useMessages(pollLoopMessages);
  const teeth = (startsAt: number): string =>
    history.absences
      .map(({ fromMs, toMs }) => {
        const [beginMs, endMs] = [fromMs + startsAt * limitMs, Math.min(toMs, nowMs)];
        if (endMs <= beginMs) return '';
        const [left, right] = [shareOf(period, beginMs), shareOf(period, endMs)];
        return `M${left} 0V${-startsAt}L${right} ${(fromMs - endMs) / limitMs}V0Z`;
      })
      .join('');
  return (
    <div class="oz-clocks-teeth" style={{ '--limit': 1 / CEILING }} aria-hidden="true">
      <svg viewBox={`0 ${-CEILING} 1 ${CEILING}`} preserveAspectRatio="none" aria-hidden="true">
        <path d={teeth(0)} />
        <path d={teeth(1)} />
      </svg>
      <span>{limit}</span>
    </div>
  );
}

/** What the member was doing, as bands along the time. */
export function Phases({ history: { phases }, period, nowMs }: StripProps): JSX.Element {
  const { states } = useMessages(pollLoopMessages);
  return (
    <div class="oz-clocks-phases">
      {phases.map(({ fromMs, state, partitions }, index) => {
        const endMs = phases[index + 1]?.fromMs ?? Number.POSITIVE_INFINITY;
        if (fromMs > nowMs || endMs <= period.fromMs) return null;
        const at = Math.max(0, shareOf(period, fromMs));
        const owned = state === 'reading' || state === 'busy' ? partitions.map((one) => `P${one}`).join(' ') : '';
        const sign = state === 'evicted' || state === 'crashed' ? <Icon name="cross" /> : owned;
        return (
          <span key={index} data-state={state} style={{ '--at': at, '--to': shareOf(period, Math.min(endMs, nowMs)) }}>
            {sign && <span>{sign}</span>} <span>{states[state]}</span>
          </span>
        );
      })}
    </div>
  );
}

type Reads = MemberHistory['reads'];

function chipsOf(reads: Reads, period: Period): Reads[] {
  const chips: Reads[] = [];
  const room = reads.length > FEW_READS ? 2 * CHIP_SHARE : CHIP_SHARE;
  for (const read of reads) {
    const last = chips.at(-1);
    if (last?.[0] && shareOf(period, read.atMs) - shareOf(period, last[0].atMs) < room) last.push(read);
    else chips.push([read]);
  }
  return chips;
}

/** The records that it took up. One that its group had processed before has a double frame. */
export function Work({ history, period, nowMs, ledger }: StripProps & { ledger: LedgerEntry[] }): JSX.Element {
  const chips = useMemo(() => chipsOf(history.reads, period), [history, period.fromMs, period.toMs]);
  return (
    <div class="oz-clocks-work">
      {chips.map((chip, index) => {
        const done = chip.filter(({ atMs }) => atMs <= nowMs);
        const [first] = done;
        return (
          first && (
            <span
              key={index}
              data-repeat={done.some(({ isRepeat }) => isRepeat) || undefined}
              style={{ '--at': Math.max(0, shareOf(period, first.atMs)) }}
            >
              {done.length > 2 || history.reads.length > FEW_READS
                ? `+${done.length}`
                : done.map(({ record }) => ledger[record]?.value).join(' ')}
            </span>
          )
        );
      })}
    </div>
  );
}
