import { type Moves, type RunResult, runExperiment, utf8, withMoves } from '@offset-zero/sim';
import { LANGUAGES, type Language } from '../../i18n/language.ts';
import { Narrator } from '../../i18n/quiz/narrator.ts';
import { plainText } from '../../i18n/quiz/template.ts';
import type { ChallengeStep, Line, Localized, QuestionStep } from '../plan/types.ts';
import type { RoomState } from '../protocol/state.ts';

/** A quiz is too much for one screen, so each of its phases has pages, and `state.stop` counts them. */

export type QuizStep = QuestionStep | ChallengeStep;

/** Before the reveal. */
export const SITUATION_PAGE = 0;
export const ASKING_PAGE = 1;
/** From the reveal on. A challenge has its explanation where a question has its answer. */
export const RUN_PAGE = 0;
export const ANSWER_PAGE = 1;

/** In bytes, because a Hangul syllable takes more room than a letter. */
const PAGE_BYTES = 700;

/** The run comes first, so that the room sees the answer happen before it is told. */
export function isAnswerOut({ phase, stop }: Pick<RoomState, 'phase' | 'stop'>): boolean {
  return phase === 'explain' || (phase === 'reveal' && stop >= ANSWER_PAGE);
}

export function narratorOf({ quiz, wording }: QuizStep, lang: Language, run: RunResult): Narrator {
  return new Narrator(lang, wording[lang], quiz, run);
}

/** The explanation in pages, with the same paragraphs of both languages on each. A challenge's is about `moves`. */
export function explanationPages(step: QuizStep, moves?: Moves): Localized<Line[]>[] {
  const { quiz } = step;
  const experiment =
    step.type === 'challenge' ? withMoves(quiz.experiment, moves ?? step.quiz.task.solution) : quiz.experiment;
  const run = runExperiment(experiment);
  const told = (lang: Language): Line[] =>
    new Narrator(lang, step.wording[lang], { ...quiz, experiment }, run).paragraphs(step.wording[lang].explanation);
  const all = { ko: told('ko'), ru: told('ru') };
  const pages: Localized<Line[]>[] = [];
  let roomBytes = 0;
  for (let index = 0; index < Math.max(all.ko.length, all.ru.length); index++) {
    const bytes = Math.max(...LANGUAGES.map((lang) => utf8(plainText(all[lang][index] ?? [])).length));
    if (pages.length === 0 || bytes > roomBytes) {
      pages.push({ ko: [], ru: [] });
      roomBytes = PAGE_BYTES;
    }
    roomBytes -= bytes;
    for (const lang of LANGUAGES) pages.at(-1)?.[lang].push(...all[lang].slice(index, index + 1));
  }
  return pages;
}
