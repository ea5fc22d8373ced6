import type { Answer, Prediction, Verdict } from '@offset-zero/sim';
import type { ComponentChildren, JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { formatNumber } from '../../i18n/format.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import type { Narrator } from '../../i18n/quiz/narrator.ts';
import { remarksOn } from '../../i18n/quiz/remarks.ts';
import { verdictMessages } from '../../i18n/verdict/index.ts';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { Paragraphs, Rich } from '../kit/Rich.tsx';
import { isOrdering } from './Inputs.tsx';

export interface BannerProps {
  isRight: boolean;
  heading: string;
  children: ComponentChildren;
}

/** It takes the focus when it appears, which is how a screen reader comes to read it. */
export function Banner({ isRight, heading, children }: BannerProps): JSX.Element {
  return (
    <div class="oz-quiz-verdict" data-right={String(isRight)} tabIndex={-1}>
      <p class="oz-quiz-heading">
        <span class="oz-quiz-sign">
          <Icon name={isRight ? 'check' : 'cross'} />
        </span>
        {heading}
      </p>
      {children}
    </div>
  );
}

interface RemarksProps {
  task: Prediction;
  verdict: Verdict;
  narrator: Narrator;
  /** The learner may try again, and a list of all that is missing and extra would be the answer. */
  isHint?: boolean;
}

export function Remarks({ task, verdict, narrator, isHint = false }: RemarksProps): JSX.Element {
  const messages = useMessages(verdictMessages);
  const remarks = verdict.mistakes.flatMap((mistake) => remarksOn(narrator, mistake));
  const hidesItems = isHint && task.kind === 'set';
  return (
    <>
      {(isHint && !hidesItems ? remarks.slice(0, 1) : remarks).map(({ type, items, paragraphs }) => {
        const side = type === 'extra' ? 'extra' : 'missing';
        // Feedback that lists the items itself needs no heading with the same list.
        const listsItems = narrator.wording.feedback[type]?.some(({ text }) => text.includes('{items}'));
        return (
          <div key={`${type} ${items}`} class="oz-quiz-remark">
            {hidesItems && <p class="oz-quiz-about">{messages.something[side]}</p>}
            {(task.kind === 'statements' || (task.kind === 'set' && !isHint && !listsItems)) && (
              <p class="oz-quiz-about">
                {messages[side]}: <Labels items={items} narrator={narrator} joiner=", " />
              </p>
            )}
            {!(hidesItems && listsItems) && <Paragraphs paragraphs={paragraphs} />}
          </div>
        );
      })}
    </>
  );
}

function Labels({
  items,
  narrator,
  joiner,
}: {
  items: readonly string[];
  narrator: Narrator;
  joiner: string;
}): JSX.Element {
  const between = { text: joiner, code: false, bold: false };
  return <Rich spans={items.flatMap((item) => [between, ...narrator.label(item)]).slice(1)} />;
}

export function RightAnswer({
  task,
  answer,
  narrator,
  label,
}: {
  task: Prediction;
  answer: Answer;
  narrator: Narrator;
  /** For an answer that is somebody's, and not the run's. */
  label?: string;
}): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(quizMessages);
  const verdictWords = useMessages(verdictMessages);
  const unit = task.kind === 'number' && task.unit ? `\u00a0${messages.units[task.unit]}` : '';
  return (
    <p class="oz-quiz-answer">
      <strong>{label ?? verdictWords.runGives}: </strong>
      {typeof answer === 'number' ? (
        formatNumber(lang, answer) + unit
      ) : answer.length === 0 ? (
        messages.nothing
      ) : (
        <Labels items={answer} narrator={narrator} joiner={isOrdering(task.kind) ? ' → ' : '; '} />
      )}
    </p>
  );
}

export function AnotherButton({ onClick }: { onClick(): void }): JSX.Element {
  return (
    <Button data-do="another" onClick={onClick}>
      <Icon name="reset" />
      {useMessages(verdictMessages).tryAnother}
    </Button>
  );
}
