import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { handoutMessages } from '../../i18n/handout/index.ts';
import { Entry, Lines, type SheetProps, Shown } from './parts.tsx';

/** The slides and the takeaways. They answer the workshop's questions, so this is given out at the end. */
export function TakeHome({ plan }: SheetProps): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(handoutMessages);
  const slides = plan.steps.filter((step) => step.type === 'timeline' || (step.type === 'slide' && !step.showsJoin));
  const sections = plan.sections
    .map(({ title, takeaways }, index) => ({
      title: title[lang],
      takeaways: takeaways[lang],
      own: slides.filter(({ section }) => section === index),
    }))
    .filter(({ takeaways, own }) => takeaways.length + own.length > 0);
  return (
    <>
      <p>{sections.length > 0 ? messages.givenAtEnd : messages.nothingToTake}</p>
      {sections.map(({ title, takeaways, own }, index) => (
        <section key={index}>
          <h2>{title}</h2>
          {own.map((step) => (
            <Entry key={step.id} plan={plan} step={step}>
              <Shown plan={plan} step={step} />
              {step.type === 'slide' && step.code && <pre>{step.code}</pre>}
            </Entry>
          ))}
          {takeaways.length > 0 && (
            <div class="oz-sheet-entry">
              <h3>{messages.takeHome}</h3>
              <Lines lines={takeaways} />
            </div>
          )}
        </section>
      ))}
    </>
  );
}
