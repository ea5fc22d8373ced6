import type { Answer } from '@offset-zero/sim';
import { formatNumber } from '../../i18n/format.ts';
import type { Language } from '../../i18n/language.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import { Narrator } from '../../i18n/quiz/narrator.ts';
import { plainText } from '../../i18n/quiz/template.ts';
import type { QuestionStep } from '../plan/types.ts';
import { judgeOf } from './judge.ts';

/** An answer in words. No comma joins its items, since a spreadsheet would take `1, 2` for a number or a date. */
export function answerText(step: QuestionStep, language: Language, answer: Answer): string {
  const { task } = step.quiz;
  const messages = quizMessages[language];
  if (typeof answer === 'number') {
    const unit = task.kind === 'number' && task.unit ? ` ${messages.units[task.unit]}` : '';
    return formatNumber(language, answer) + unit;
  }
  const narrator = new Narrator(language, step.wording[language], step.quiz, judgeOf(step).run);
  const labels = answer.map((item) => plainText(narrator.label(item)));
  return labels.join(task.kind === 'order' || task.kind === 'events' ? ' → ' : ' | ') || messages.nothing;
}
