import type { FileCause, Problem } from '@offset-zero/sim';
import type { Language } from '../../i18n/language.ts';
import { courseCauseText, isCourseCause } from '../../i18n/plan/causes.ts';
import { planMessages } from '../../i18n/plan/index.ts';
import { problemMessages } from '../../i18n/problems/index.ts';

export function wordProblem(language: Language, problem: Problem<FileCause>): { place: string; text: string } {
  const { file, line } = problem;
  const messages = planMessages[language];
  return {
    place: [file, line === undefined ? '' : messages.line(line)].filter(Boolean).join(', '),
    text: isCourseCause(messages.causes, problem)
      ? courseCauseText(messages.causes, problem)
      : problemMessages[language].cause(problem),
  };
}
