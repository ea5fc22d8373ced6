import type { CourseCause, FileCause } from '@offset-zero/sim';

export type CauseTexts = { [Code in CourseCause['code']]: (cause: Extract<CourseCause, { code: Code }>) => string };

export function isCourseCause(texts: CauseTexts, cause: FileCause): cause is CourseCause {
  return Object.hasOwn(texts, cause.code);
}

export function courseCauseText(texts: CauseTexts, cause: CourseCause): string {
  return (texts[cause.code] as (cause: CourseCause) => string)(cause);
}
