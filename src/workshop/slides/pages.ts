import { type Moves, type RunResult, runExperiment, utf8, withMoves } from '@offset-zero/sim';
import { LANGUAGES, type Language } from '../../i18n/language.ts';
import { Narrator } from '../../i18n/quiz/narrator.ts';
import { literalSpans, plainText } from '../../i18n/quiz/template.ts';
import { clusterLines, stepLines } from '../../i18n/setup/lines.ts';
import type { ChallengeStep, Line, Localized, QuestionStep } from '../plan/types.ts';
import type { RoomState } from '../protocol/state.ts';

/** A quiz is too much for one screen, so each of its phases has pages, and `state.stop` counts them. */

export type QuizStep = QuestionStep | ChallengeStep;

/** Before the reveal. */
export const SITUATION_PAGE = 0;
export const ASKING_PAGE = 1;
/** Only a long situation has it. It comes between those two, whose numbers are in stored rooms. */
export const STEPS_PAGE = 2;
/** From the reveal on. A challenge has its explanation where a question has its answer. */
export const RUN_PAGE = 0;
export const ANSWER_PAGE = 1;

/** In bytes, because a Hangul syllable takes more room than a letter. */
const PAGE_BYTES = 700;

/** A situation of more lines than this, as two languages set them side by side, would be too small for the back row. */
const SITUATION_LINES = 14;
const LINE_CHARACTERS = 45;
/** A cluster that is told in fewer would free little room, and leave its own page bare. */
const LEAST_CLUSTER_LINES = 3;

/** The pages before the question: the cluster with what happens to it, or each by itself. */
export function situationPages({ quiz }: QuizStep): number[] {
  const linesOf = (text: Line): number => Math.ceil(plainText(text).length / LINE_CHARACTERS);
  const ofCluster = linesOf(clusterLines('ru', quiz.experiment).flat());
  const steps = quiz.setup.steps ? stepLines('ru', quiz, () => undefined) : [];
  const ofSteps = steps.reduce((sum, { when, text }) => sum + linesOf([...literalSpans(when), ...text]), 0);
  const isLong = ofSteps > 0 && ofCluster >= LEAST_CLUSTER_LINES && ofCluster + ofSteps > SITUATION_LINES;
  return isLong ? [SITUATION_PAGE, STEPS_PAGE] : [SITUATION_PAGE];
}

/** Of a page before the reveal. */
export function isSituation(stop: number): boolean {
  return stop === SITUATION_PAGE || stop === STEPS_PAGE;
}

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
