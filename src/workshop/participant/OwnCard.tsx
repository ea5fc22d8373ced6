import type { ComponentChildren, JSX } from 'preact';
import { useLanguage } from '../../i18n/context.ts';
import { Rich } from '../../widgets/kit/Rich.tsx';
import type { SeatView } from '../client/participant.ts';
import { Countdown } from '../slides/Countdown.tsx';

/** The card around a participant's own work. Its colour tells it from the instructor's picture. */
export function OwnCard({ view, children }: { view: SeatView; children: ComponentChildren }): JSX.Element {
  const { step, state } = view;
  return (
    <section class="oz-widget oz-quiz oz-room-own" data-step={step.id} data-phase={state.phase} data-own>
      <div class="oz-quiz-head">
        <h2 class="oz-quiz-title">
          <Rich spans={step.title[useLanguage()]} />
        </h2>
        <Countdown endsAtMs={state.endsAtMs} />
      </div>
      {children}
    </section>
  );
}
