import type { JSX } from 'preact';
import type { PollStep } from '../plan/types.ts';
import type { Tally } from '../protocol/views.ts';
import { InLanguages } from './InLanguages.tsx';
import { voters, votersFor } from './tally-rows.ts';
import { Bars } from './Votes.tsx';

export interface PollOptionsProps {
  step: PollStep;
  /** Null while the votes are hidden. */
  tallies: readonly Tally[] | null;
}

/** What can be answered, and how the room voted. Nothing is marked as right. */
export function PollOptions({ step, tallies }: PollOptionsProps): JSX.Element {
  const held = tallies?.filter(({ length }) => length > 0) ?? [];
  return (
    <div class="oz-options" data-kind="poll">
      <ul class="oz-options-items">
        {step.options.map(({ letter, label }) => (
          <li key={letter} data-item={letter}>
            <span class="oz-option-letter">{letter}</span>
            <InLanguages text={(lang) => label[lang]} />
            <Bars counts={votersFor(held, letter)} totals={voters(held)} />
          </li>
        ))}
      </ul>
    </div>
  );
}
