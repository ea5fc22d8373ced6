import type { Answer, NumberTask, Prediction } from '@offset-zero/sim';
import type { Language } from '../../i18n/language.ts';
import { numberMessages } from '../../i18n/number/index.ts';
import { quizMessages } from '../../i18n/quiz/index.ts';
import { readNumber } from '../../i18n/typed-number.ts';
import { isOrdering } from './Inputs.tsx';

/** An answer in the making. */
export interface Draft {
  picked: string[];
  typed: string;
}

/** As much of a task as an answer's form depends on. */
export type AnswerForm = NumberTask | { kind: Exclude<Prediction['kind'], 'number'> };

/** The answer, or what the learner must do first. */
export function readDraft(lang: Language, task: AnswerForm, items: readonly string[], draft: Draft): Answer | string {
  if (task.kind === 'number') {
    const limits = { integer: task.within === 0 };
    const read = readNumber(lang, draft.typed, limits);
    return read.ok ? read.value : numberMessages[lang][read.reason](limits);
  }
  if (task.kind === 'choice' && draft.picked.length === 0) return quizMessages[lang].pickOne;
  return isOrdering(task.kind) && draft.picked.length < items.length ? quizMessages[lang].placeAll : draft.picked;
}
