import {
  type Answer,
  gradeChallenge,
  gradePrediction,
  mistakenNumbers,
  offeredItems,
  type RunResult,
  rightAnswer,
  runExperiment,
} from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { challengeMessages } from '../../i18n/challenge/index.ts';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { handoutMessages } from '../../i18n/handout/index.ts';
import type { Language } from '../../i18n/language.ts';
import { Narrator } from '../../i18n/quiz/narrator.ts';
import { remarksOn } from '../../i18n/quiz/remarks.ts';
import { literalSpans } from '../../i18n/quiz/template.ts';
import { Paragraphs } from '../../widgets/kit/Rich.tsx';
import { moveLines } from '../../widgets/quiz/ChallengeRound.tsx';
import { RightAnswer } from '../../widgets/quiz/Feedback.tsx';
import { isOrdering } from '../../widgets/quiz/Inputs.tsx';
import { StepList } from '../../widgets/quiz/Setup.tsx';
import type { ChallengeStep, Line, PlanStep, QuestionStep } from '../plan/types.ts';
import { letterOf } from '../plan/voting.ts';
import { numberText } from '../slides/Options.tsx';
import { Captions, Entry, Labelled, Lines, Sections, type SheetProps } from './parts.tsx';

/** Every answer here is read from a run, when the sheet is drawn. */

/** The single wrong answers that the quiz has words for, each with its name on the handout. */
function wrongAnswers(lang: Language, step: QuestionStep, run: RunResult): [name: string, answer: Answer][] {
  const { quiz } = step;
  const { task } = quiz;
  if (task.kind === 'choice') return offeredItems(quiz, run).map((item, index) => [letterOf(index), [item]]);
  if (task.kind !== 'number') return [];
  const numbers = mistakenNumbers({ ...quiz, task }, run).map(([, value]) => value);
  return [...new Set(numbers.filter(Number.isFinite))].map((value) => [numberText(lang, step, value), value]);
}

function QuestionAnswer({ step }: { step: QuestionStep }): JSX.Element {
  const lang = useLanguage();
  const { quiz } = step;
  const wording = step.wording[lang];
  const messages = useMessages(handoutMessages);
  const run = useMemo(() => runExperiment(quiz.experiment), [quiz]);
  const narrator = new Narrator(lang, wording, quiz, run);
  const answer = rightAnswer(quiz, run);
  const items = offeredItems(quiz, run);
  const letters = typeof answer === 'number' ? [] : answer.map((item) => letterOf(items.indexOf(item)));
  const remarks = wrongAnswers(lang, step, run).flatMap(([name, given]): Line[] => {
    const { mistakes } = gradePrediction(quiz, given, run);
    const paragraphs = mistakes
      .flatMap((mistake) => remarksOn(narrator, mistake))
      .flatMap((remark) => remark.paragraphs);
    const spans = paragraphs.flatMap((paragraph) => [...literalSpans(' '), ...paragraph]);
    return spans.length > 0 ? [[{ text: `${name}:`, code: false, bold: true }, ...spans]] : [];
  });
  return (
    <>
      <Paragraphs paragraphs={[narrator.text(wording.question)]} />
      <div class="oz-sheet-answer">
        {letters.length > 0 && (
          <span class="oz-sheet-letter">{letters.join(isOrdering(quiz.task.kind) ? ' → ' : ', ')}</span>
        )}
        <RightAnswer task={quiz.task} answer={answer} narrator={narrator} />
      </div>
      <Paragraphs paragraphs={narrator.paragraphs(wording.explanation)} />
      {remarks.length > 0 && (
        <Labelled label={messages.wrongAnswers}>
          <Lines lines={remarks} />
        </Labelled>
      )}
    </>
  );
}

function Solution({ step }: { step: ChallengeStep }): JSX.Element | null {
  const lang = useLanguage();
  const { quiz } = step;
  const wording = step.wording[lang];
  const messages = useMessages(handoutMessages);
  const verdict = useMemo(() => gradeChallenge(quiz, quiz.task.solution), [quiz]);
  if (verdict.refusal) return null;
  const narrator = new Narrator(lang, wording, verdict.played, verdict.run);
  // The task and its hints speak of the experiment before the solution has changed it.
  const before = new Narrator(lang, wording, quiz, verdict.run);
  return (
    <>
      <Paragraphs paragraphs={[before.text(wording.question)]} />
      <div class="oz-sheet-answer">
        <Labelled label={useMessages(challengeMessages).solution}>
          <StepList lines={moveLines(lang, quiz.experiment, quiz.task.solution)} />
        </Labelled>
      </div>
      <Paragraphs paragraphs={narrator.paragraphs(wording.explanation)} />
      <Labelled label={messages.hints}>
        <Lines lines={wording.hints.map((hint) => before.text(hint))} />
      </Labelled>
    </>
  );
}

export function AnswerSheet({ plan }: SheetProps): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(handoutMessages);
  const isCaptioned = (step: PlanStep): boolean =>
    'stops' in step && step.stops.some(({ caption }) => caption[lang].length > 0);
  const steps = plan.steps.filter((step) => 'quiz' in step || isCaptioned(step));
  return (
    <>
      <p>{steps.length > 0 ? messages.computed : messages.nothingAsked}</p>
      <Sections plan={plan} steps={steps}>
        {(step) => (
          <Entry key={step.id} plan={plan} step={step}>
            {step.type === 'question' && <QuestionAnswer step={step} />}
            {step.type === 'challenge' && <Solution step={step} />}
            {'stops' in step && <Captions step={step} />}
          </Entry>
        )}
      </Sections>
    </>
  );
}
