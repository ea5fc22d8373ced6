import type { Quiz, Task } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useLanguage, useMessages } from '../../i18n/context.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import { settingLines } from '../../i18n/quiz/settings.ts';
import type { Span } from '../../i18n/quiz/template.ts';
import { clusterLines, type StepLine, stepLines } from '../../i18n/setup/lines.ts';
import { Rich } from '../kit/Rich.tsx';
import type { RoundProps } from './round.ts';

export function StepList({ lines }: { lines: readonly StepLine[] }): JSX.Element {
  return (
    <ol class="oz-quiz-steps">
      {lines.map(({ when, text, isMark }, index) => (
        <li key={index} data-mark={isMark ? '' : undefined}>
          {when && <span class="oz-quiz-when">{when} </span>}
          <Rich spans={text} />
        </li>
      ))}
    </ol>
  );
}

function isPictured({ setup, task }: Quiz, mark: string): boolean {
  return mark === setup.stage && task.kind !== 'challenge';
}

export function Setup({
  quiz,
  wording,
  narrator,
}: Pick<RoundProps<Task>, 'quiz' | 'wording' | 'narrator'>): JSX.Element {
  const lang = useLanguage();
  const messages = useMessages(quizMessages);
  const markText = (mark: string): Span[] | undefined => {
    const named = Object.hasOwn(wording.marks, mark) ? wording.marks[mark] : undefined;
    if (!isPictured(quiz, mark)) return named === undefined ? undefined : narrator.text(named);
    return narrator.text(named === undefined ? messages.pictured : `${named} · ${messages.pictured}`);
  };
  const cluster = clusterLines(lang, quiz.experiment);
  const steps = quiz.setup.steps ? stepLines(lang, quiz, markText) : [];
  return (
    <div class="oz-quiz-setup">
      <div>
        <p class="oz-quiz-label">{messages.given}</p>
        <ul class="oz-quiz-given">
          {[...cluster, ...settingLines(lang, quiz)].map((spans, index) => (
            <li key={index} data-setting={index < cluster.length ? undefined : ''}>
              <Rich spans={spans} />
            </li>
          ))}
        </ul>
      </div>
      {steps.length > 0 && (
        <div>
          <p class="oz-quiz-label">{messages.steps}</p>
          <StepList lines={steps} />
        </div>
      )}
    </div>
  );
}
