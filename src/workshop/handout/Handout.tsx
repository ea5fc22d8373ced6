import { allowsAction, offeredItems, type RunResult, runExperiment, settingAt } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { controlMessages } from '../../i18n/controls/index.ts';
import { handoutMessages } from '../../i18n/handout/index.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import { Narrator } from '../../i18n/quiz/narrator.ts';
import { literalSpans } from '../../i18n/quiz/template.ts';
import type { ButtonKind } from '../../widgets/kit/offers.ts';
import { Paragraphs, Rich } from '../../widgets/kit/Rich.tsx';
import { SetupPicture } from '../../widgets/quiz/Brief.tsx';
import { Goal } from '../../widgets/quiz/Goal.tsx';
import { isOrdering } from '../../widgets/quiz/Inputs.tsx';
import { Setup } from '../../widgets/quiz/Setup.tsx';
import type { ChallengeStep, PlanStep, QuestionStep } from '../plan/types.ts';
import { Agenda, Entry, Labelled, Lettered, Lines, Sections, type SheetProps, Shown } from './parts.tsx';

/**
 * What a participant holds during the workshop: only what they are asked to do. A slide, or the title of a run that
 * settles a question, would give an answer away.
 */

function useGivens({ quiz, wording }: QuestionStep | ChallengeStep): { run: RunResult; narrator: Narrator } {
  const lang = useLanguage();
  const run = useMemo(() => runExperiment(quiz.experiment), [quiz]);
  return { run, narrator: new Narrator(lang, wording[lang], quiz, run) };
}

function Blanks({ labels }: { labels: readonly string[] }): JSX.Element {
  return (
    <p class="oz-sheet-blanks">
      {labels.map((label) => (
        <span key={label}>{label}</span>
      ))}
    </p>
  );
}

function Question({ step }: { step: QuestionStep }): JSX.Element {
  const { quiz, show, view, hasDiscussion } = step;
  const { task } = quiz;
  const wording = step.wording[useLanguage()];
  const messages = useMessages(handoutMessages);
  const { instruction, units, within } = useMessages(quizMessages);
  const { run, narrator } = useGivens(step);
  const labels = offeredItems(quiz, run).map((item) => narrator.label(item));
  const unit = task.kind === 'number' && task.unit ? units[task.unit] : '';
  const measure = task.kind === 'number' && task.within > 0 ? within(task.within, unit) : unit;
  return (
    <>
      <Setup quiz={quiz} wording={wording} narrator={narrator} />
      {quiz.setup.stage !== null && <SetupPicture quiz={quiz} run={run} show={show} view={view} />}
      <p class="oz-sheet-question">
        <Rich spans={narrator.text(wording.question)} />{' '}
        <span class="oz-quiz-note">
          {task.kind === 'number' ? measure : isOrdering(task.kind) ? messages.inOrder : instruction[task.kind]}
        </span>
      </p>
      <Lettered labels={labels} />
      <Blanks
        labels={[messages.myAnswer, ...(hasDiscussion ? [messages.afterDiscussion] : []), messages.whatHappened]}
      />
    </>
  );
}

function Task({ step }: { step: ChallengeStep }): JSX.Element {
  const { quiz } = step;
  const { settings } = quiz.task;
  const wording = step.wording[useLanguage()];
  const messages = useMessages(handoutMessages);
  const { actions } = useMessages(controlMessages);
  const { narrator } = useGivens(step);
  const switches = Object.entries(settings).map(([address, values]) => [
    { text: address, code: true, bold: false },
    ...values.flatMap((value, index) => [
      ...literalSpans(index === 0 ? ': ' : ' / '),
      { text: String(value), code: false, bold: String(value) === String(settingAt(quiz.experiment, address)) },
    ]),
  ]);
  // These include what undoes an allowed fault, such as starting a broker again.
  const deeds = (Object.keys(actions) as ButtonKind[]).filter((kind) => allowsAction(quiz.task, kind));
  return (
    <>
      <p class="oz-sheet-question">
        <Rich spans={narrator.text(wording.question)} />
      </p>
      <Setup quiz={quiz} wording={wording} narrator={narrator} />
      <div class="oz-sheet-pair">
        <Labelled label={useMessages(quizMessages).goal}>
          <Goal task={quiz.task} verdict={null} narrator={narrator} />
        </Labelled>
        <Labelled label={switches.length > 0 ? messages.settingsAndMoves : messages.moves}>
          <Lines lines={[...switches, ...deeds.map((kind) => literalSpans(actions[kind]))]} />
        </Labelled>
      </div>
      <Blanks labels={[messages.mySolution]} />
    </>
  );
}

function Body({ plan, step }: SheetProps & { step: PlanStep }): JSX.Element | null {
  const lang = useLanguage();
  const { tryIt, myChoice } = useMessages(handoutMessages);
  if (step.type === 'poll') {
    return (
      <>
        <Shown plan={plan} step={step} />
        <Blanks labels={[myChoice]} />
      </>
    );
  }
  if (step.type === 'question') return <Question step={step} />;
  if (step.type === 'challenge') return <Task step={step} />;
  if (step.type !== 'run') return null;
  const invitation = [{ text: `${tryIt}: `, code: false, bold: true }, ...step.task[lang]];
  return <Paragraphs paragraphs={[step.lead[lang], invitation].filter(({ length }) => length > 0)} />;
}

export function Handout({ plan }: SheetProps): JSX.Element {
  const lang = useLanguage();
  const steps = plan.steps.filter(
    (step) => 'quiz' in step || step.type === 'poll' || (step.type === 'run' && step.task[lang].length > 0),
  );
  return (
    <>
      <p>{plan.summary[lang]}</p>
      <Agenda plan={plan} />
      <Sections plan={plan} steps={steps}>
        {(step) => (
          <Entry key={step.id} plan={plan} step={step}>
            <Body plan={plan} step={step} />
          </Entry>
        )}
      </Sections>
    </>
  );
}
