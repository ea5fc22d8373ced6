import { type Answer, gradePrediction, offeredItems, type RunResult, rightAnswer, utf8 } from '@offset-zero/sim';
import type { JSX } from 'preact';
import { useMessages } from '../../i18n/context.ts';
import { formatNumber } from '../../i18n/format.ts';
import { LANGUAGES, type Language } from '../../i18n/language.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import { plainText } from '../../i18n/quiz/template.ts';
import { slidesMessages } from '../../i18n/slides/index.ts';
import { Icon } from '../../widgets/kit/Icon.tsx';
import { isOrdering } from '../../widgets/quiz/Inputs.tsx';
import type { QuestionStep } from '../plan/types.ts';
import { letterOf } from '../plan/voting.ts';
import type { Tally } from '../protocol/views.ts';
import { InLanguages } from './InLanguages.tsx';
import { narratorOf } from './pages.ts';
import { answerRows, rightVoters, voters, votersFor } from './tally-rows.ts';
import { Bars, Rounds } from './Votes.tsx';

export interface OptionsProps {
  step: QuestionStep;
  run: RunResult;
  /** Null while the votes are hidden. */
  tallies: readonly Tally[] | null;
  showsAnswer: boolean;
}

/** Labels up to this many bytes sit side by side. */
const SHORT_LABEL = 16;

export function hasShortLabels(step: QuestionStep, run: RunResult): boolean {
  return offeredItems(step.quiz, run).every((item) =>
    LANGUAGES.every((lang) => utf8(plainText(narratorOf(step, lang, run).label(item))).length <= SHORT_LABEL),
  );
}

export function numberText(lang: Language, { quiz: { task } }: QuestionStep, value: number): string {
  const unit = task.kind === 'number' && task.unit ? `\u00a0${quizMessages[lang].units[task.unit]}` : '';
  return formatNumber(lang, value) + unit;
}

function Tick(): JSX.Element {
  return (
    <span class="oz-option-tick">
      <Icon name="check" />
      <span class="oz-hidden">{useMessages(slidesMessages).isRight}</span>
    </span>
  );
}

/** What can be answered, how the room voted, and what the run gives. */
export function Options({ step, run, tallies: given, showsAnswer }: OptionsProps): JSX.Element {
  const { quiz } = step;
  const tallies = given?.some((tally) => tally.length > 0) ? given.filter((tally) => tally.length > 0) : [];
  const totals = voters(tallies);
  const items = offeredItems(quiz, run);
  const right = showsAnswer ? rightAnswer(quiz, run) : [];
  const rightItems = typeof right === 'number' ? [] : right;
  const isOrdered = isOrdering(quiz.task.kind);
  const isShort = hasShortLabels(step, run);
  const isWhole = isOrdered || quiz.task.kind === 'number';
  const answerText = (lang: Language, answer: Answer | null): string => {
    if (answer === null) return slidesMessages[lang].otherAnswers;
    if (typeof answer === 'number') return numberText(lang, step, answer);
    // Keys are often letters too, so an order is spelt in its labels wherever they fit.
    const narrator = narratorOf(step, lang, run);
    return answer
      .map((item) => (isShort ? plainText(narrator.label(item)) : letterOf(items.indexOf(item))))
      .join(' → ');
  };
  const hasHeadline = showsAnswer && (isWhole || rightItems.length === 0);
  return (
    <div class="oz-options" data-kind={quiz.task.kind} data-answered={showsAnswer ? '' : undefined}>
      {hasHeadline && (
        <p class="oz-options-answer">
          <Tick />
          <InLanguages isInline text={(lang) => (isWhole ? answerText(lang, right) : quizMessages[lang].nothing)} />
        </p>
      )}
      {items.length > 0 && (
        <ul class="oz-options-items" data-short={isShort ? '' : undefined}>
          {(isOrdered && showsAnswer ? rightItems : items).map((item) => {
            const isRight = !isOrdered && rightItems.includes(item);
            return (
              <li key={item} data-item={item} data-right={isRight ? '' : undefined}>
                <span class="oz-option-letter">{letterOf(items.indexOf(item))}</span>
                <InLanguages text={(lang) => narratorOf(step, lang, run).label(item)} />
                {isRight && <Tick />}
                {!isWhole && <Bars counts={votersFor(tallies, item)} totals={totals} />}
              </li>
            );
          })}
        </ul>
      )}
      {isWhole && tallies.length > 0 && (
        <ul class="oz-options-whole">
          {answerRows(tallies).map(({ answer, counts }) => {
            const isRight = showsAnswer && answer !== null && gradePrediction(quiz, answer, run).correct;
            return (
              <li key={String(answer)} data-right={isRight ? '' : undefined}>
                <InLanguages text={(lang) => answerText(lang, answer)} />
                {isRight && <Tick />}
                <Bars counts={counts} totals={totals} />
              </li>
            );
          })}
        </ul>
      )}
      {tallies.length > (showsAnswer ? 0 : 1) && (
        <Rounds right={showsAnswer ? rightVoters(tallies, quiz, run) : null} totals={totals} />
      )}
    </div>
  );
}
