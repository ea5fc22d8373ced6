import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { handoutMessages } from '../../i18n/handout/index.ts';
import { Paragraphs } from '../../widgets/kit/Rich.tsx';
import type { PlanStep } from '../plan/types.ts';
import { Agenda, Captions, clockText, Entry, Sections, type SheetProps, Shown } from './parts.tsx';

/** The whole plan with its times and cuts, to prepare from, or to teach from with a single screen. */
export function SpeakerNotes({ plan }: SheetProps): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(handoutMessages);
  const spare = plan.steps.reduce((sum, { isCut, minutes }) => sum + (isCut ? minutes : 0), 0);
  const timing = ({ startMinute, minutes, isCut }: PlanStep): string =>
    [isCut && messages.optional, clockText(startMinute), messages.length(minutes)].filter(Boolean).join(' · ');
  return (
    <>
      <p>
        {plan.summary[lang]} {spare > 0 && messages.cuts(spare)}
      </p>
      <Agenda plan={plan} />
      <Sections plan={plan} steps={plan.steps}>
        {(step) => (
          <Entry key={step.id} plan={plan} step={step} aside={timing(step)}>
            <div class="oz-sheet-screen">
              <Shown plan={plan} step={step} />
              {'stops' in step && <Captions step={step} />}
            </div>
            <Paragraphs paragraphs={step.notes[lang]} />
          </Entry>
        )}
      </Sections>
    </>
  );
}
