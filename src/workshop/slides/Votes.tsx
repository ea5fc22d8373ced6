import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { slidesMessages } from '../../i18n/slides/index.ts';
import { InLanguages } from './InLanguages.tsx';

export interface VotesProps {
  /** For each round. */
  counts: readonly number[];
  totals: readonly number[];
}

/** Of two rounds the first is an outline and the second is filled. */
function isEarlier(round: number, totals: readonly number[]): '' | undefined {
  return round < totals.length - 1 ? '' : undefined;
}

export function Bars({ counts, totals }: VotesProps): JSX.Element | null {
  const { rounds } = useMessages(slidesMessages);
  if (counts.length === 0) return null;
  return (
    <span class="oz-bars">
      {counts.map((count, round) => (
        <span key={round} data-earlier={isEarlier(round, totals)} style={{ '--share': count / (totals[round] || 1) }}>
          {counts.length > 1 && <span class="oz-hidden">{rounds[round]}: </span>}
          <i />
          <b>{count}</b>
        </span>
      ))}
    </span>
  );
}

/** The key to the bars, with how many were right in each round once that may be told. */
export function Rounds({ right, totals }: { right: readonly number[] | null; totals: readonly number[] }): JSX.Element {
  return (
    <p class="oz-rounds">
      {right && <InLanguages text={(lang) => slidesMessages[lang].rightAnswers} />}
      {totals.map((total, round) => (
        <span key={round} class="oz-round" data-earlier={isEarlier(round, totals)}>
          {totals.length > 1 && <i />}
          {totals.length > 1 && <InLanguages text={(lang) => slidesMessages[lang].rounds[round] ?? ''} />}
          {right && (
            <b>
              {right[round]}/{total}
            </b>
          )}
        </span>
      ))}
    </p>
  );
}
