import type { ComponentChildren, JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { handoutMessages } from '../../i18n/handout/index.ts';
import { plainText } from '../../i18n/quiz/template.ts';
import { Rich } from '../../widgets/kit/Rich.tsx';
import type { CompareStep, Line, Plan, PlanStep, RunStep } from '../plan/types.ts';
import { letterOf } from '../plan/voting.ts';
import { Chronicle } from '../slides/Chronicle.tsx';
import { Photo } from '../slides/Photo.tsx';

/** What the printed forms have in common. */

/** Labels up to this many characters sit side by side. */
const SHORT_LABEL = 14;

export interface SheetProps {
  plan: Plan;
}

/** Time from the start, as `1:05`. */
export function clockText(minute: number): string {
  return `${Math.floor(minute / 60)}:${String(minute % 60).padStart(2, '0')}`;
}

/** Questions and challenges are counted together, so that a number finds its answer on the other sheet. */
function numberOf({ steps }: Plan, step: PlanStep): number | null {
  return 'quiz' in step ? steps.filter((each) => 'quiz' in each).indexOf(step) + 1 : null;
}

export function Lines({ lines }: { lines: readonly Line[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <ul class="oz-sheet-list">
      {lines.map((spans, index) => (
        <li key={index}>
          <Rich spans={spans} />
        </li>
      ))}
    </ul>
  );
}

export function Labelled({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="oz-sheet-labelled">
      <p class="oz-quiz-label">{label}</p>
      {children}
    </div>
  );
}

export function Captions({ step }: { step: RunStep | CompareStep }): JSX.Element | null {
  const lang = useLanguage();
  return <Lines lines={step.stops.map(({ caption }) => caption[lang]).filter(({ length }) => length > 0)} />;
}

export function Lettered({ labels }: { labels: readonly Line[] }): JSX.Element | null {
  if (labels.length === 0) return null;
  return (
    <ul class="oz-sheet-options" data-short={labels.every((label) => plainText(label).length <= SHORT_LABEL)}>
      {labels.map((label, index) => (
        <li key={index}>
          <span class="oz-sheet-letter">{letterOf(index)}</span>
          <span>
            <Rich spans={label} />
          </span>
        </li>
      ))}
    </ul>
  );
}

/** What the projector shows at a step that plays no run. */
export function Shown({ plan, step }: SheetProps & { step: PlanStep }): JSX.Element {
  const lang = useLanguage();
  return (
    <>
      <Photo plan={plan} step={step} />
      {step.type === 'slide' && <Lines lines={step.points[lang]} />}
      {step.type === 'timeline' && <Chronicle step={step} />}
      {step.type === 'poll' && (
        <>
          <p class="oz-sheet-question">
            <Rich spans={step.question[lang]} />
          </p>
          <Lettered labels={step.options.map(({ label }) => label[lang])} />
        </>
      )}
    </>
  );
}

export interface EntryProps extends SheetProps {
  step: PlanStep;
  /** Stands at the end of the heading's line. */
  aside?: string;
  children: ComponentChildren;
}

export function Entry({ plan, step, aside, children }: EntryProps): JSX.Element {
  const { kinds } = useMessages(handoutMessages);
  const kind = [step.type !== 'break' && kinds[step.type], numberOf(plan, step)].filter(Boolean).join('\u00a0');
  return (
    <article class="oz-sheet-entry" data-type={step.type} data-step={step.id}>
      <h3>
        {kind && <span class="oz-sheet-kind">{kind} </span>}
        <span>
          <Rich spans={step.title[useLanguage()]} />
        </span>
        {aside && <span class="oz-sheet-aside"> {aside}</span>}
      </h3>
      {children}
    </article>
  );
}

export interface SectionsProps extends SheetProps {
  steps: readonly PlanStep[];
  children(step: PlanStep): JSX.Element | null;
}

/** `steps` under their sections' titles. A section that has none of them is left out. */
export function Sections({ plan, steps, children: draw }: SectionsProps): JSX.Element {
  const lang = useLanguage();
  return (
    <>
      {plan.sections.map(({ title }, index) => {
        const own = steps.filter(({ section }) => section === index);
        return (
          own.length > 0 && (
            <section key={index}>
              <h2>{title[lang]}</h2>
              {own.map(draw)}
            </section>
          )
        );
      })}
    </>
  );
}

export function Agenda({ plan: { steps, sections } }: SheetProps): JSX.Element {
  const lang = useLanguage();
  const opens = (step: PlanStep, before: PlanStep | undefined): boolean =>
    step.type === 'break' || before?.type === 'break' || before?.section !== step.section;
  return (
    <ol class="oz-sheet-agenda" aria-label={useMessages(handoutMessages).agenda}>
      {steps
        .filter((step, index) => opens(step, steps[index - 1]))
        .map(({ id, type, title, section, startMinute }) => (
          <li key={id} data-type={type}>
            <span class="oz-sheet-time">{clockText(startMinute)}</span>
            <span>{type === 'break' ? <Rich spans={title[lang]} /> : sections[section]?.title[lang]}</span>
          </li>
        ))}
    </ol>
  );
}
