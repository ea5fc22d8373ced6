import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { consoleMessages } from '../../../i18n/console/index.ts';
import { useLanguage, useMessages } from '../../../i18n/context.ts';
import { plainText } from '../../../i18n/quiz/template.ts';
import { Rich } from '../../../widgets/kit/Rich.tsx';
import { PrintLinks } from '../../handout/PrintLinks.tsx';
import type { PlanStep } from '../../plan/types.ts';
import { entering } from '../clicker.ts';
import type { DeskProps } from './parts.tsx';
import { minuteText } from './Timer.tsx';

export function StepFacts({ step }: { step: PlanStep }): JSX.Element {
  const messages = useMessages(consoleMessages);
  const facts = [messages.stepTypes[step.type], messages.minutes(step.minutes), step.isCut && messages.optional];
  return <small>{facts.filter(Boolean).join(' · ')}</small>;
}

/** The whole plan: go to any step, or have the clicker pass over it. */
export function Outline({ talk, showing: { plan, state, desk } }: DeskProps): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(consoleMessages);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current]');
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 3 });
  }, []);
  const toggle = (id: string): void =>
    talk.setDesk({
      skipped: desk.skipped.includes(id) ? desk.skipped.filter((each) => each !== id) : [...desk.skipped, id],
    });
  const row = (step: PlanStep, index: number): JSX.Element => (
    <li key={step.id} data-step={step.id} data-skipped={desk.skipped.includes(step.id) ? '' : undefined}>
      <button
        type="button"
        aria-current={index === state.step ? 'step' : undefined}
        onClick={() => index === state.step || talk.send(...entering(plan, state, index))}
      >
        <code>{minuteText(step.startMinute)}</code>
        <span>
          <Rich spans={step.title[lang]} />
          <StepFacts step={step} />
        </span>
      </button>
      <label class="oz-check">
        <input
          type="checkbox"
          aria-label={`${messages.skip}: ${plainText(step.title[lang])}`}
          checked={desk.skipped.includes(step.id)}
          onChange={() => toggle(step.id)}
        />
        {messages.skip}
      </label>
    </li>
  );
  return (
    <>
      <div class="oz-console-panel oz-lectern-outline" ref={list}>
        {plan.sections.map(({ title }, section) => (
          <section key={section}>
            <h2>{title[lang]}</h2>
            <ol>{plan.steps.map((step, index) => step.section === section && row(step, index))}</ol>
          </section>
        ))}
      </div>
      <PrintLinks plan={plan} />
    </>
  );
}
