import type { Cause } from '@offset-zero/sim';
import { type CauseTexts, type PlanCause, type PlanLimit, planCauseText } from '../i18n/plan/causes.ts';
import { causeText, nearestText } from './problem-text.ts';

/** What is wrong with a quiz, a scene or a plan, in English. */

const LIMIT_NAMES: Record<PlanLimit, string> = {
  files: 'files',
  fileCharacters: 'characters in a file',
  steps: 'steps',
  stepMinutes: 'minutes in a step',
  titleCharacters: 'characters in a title',
  points: 'points on a slide',
  lineCharacters: 'characters in a line of a slide',
  codeLines: 'lines of code',
  codeLineCharacters: 'characters in a line of code',
  noteCharacters: 'characters in a paragraph',
  stops: 'stops in a run',
  runEvents: 'simulated events in a run',
  resolvedCharacters: 'characters in a plan with its experiments and quizzes',
};

const ENGLISH: CauseTexts = {
  'no-plan': () => 'none of these files is a plan: a plan has "sections"',
  'several-plans': ({ files }) => `choose one plan, not ${files.join(' and ')}`,
  'not-resolved': () => 'this is not a resolved plan of format 1',
  encoding: ({ encoding }) => `this line is not ${encoding} text; save the file as UTF-8`,
  'no-language': () => 'a plan needs a title under "ko", "ru" or both',
  'no-wording': ({ file }) => `the quiz has no wording: ${file} is missing`,
  'unknown-reference': ({ kind, name, nearest }) => `unknown ${kind} "${name}"${nearestText(nearest)}`,
  'other-kind': ({ quiz, kind }) => `the quiz "${quiz}" needs "kind: ${kind}"`,
  'two-variants': () => 'a comparison needs two or three variants, such as [default, safe]',
  'no-such-variant': ({ variants }) => `the quiz has no such variant; it has ${variants.join('; ') || 'only one'}`,
  'no-moment': ({ found }) => `${found} is not a moment of this run`,
  'stops-out-of-order': ({ name }) => `the stop "${name}" does not come after the moment before it`,
  'bad-query': ({ query, part }) => `the query ${query} asks for "${part}", which the run doesn't have`,
  'no-value': ({ query }) => `the query ${query} gives nothing that can stand in a sentence`,
  'bad-markup': () => 'a {, ` or ** is left open or misused; write \\{, \\` or \\* to print one',
  'minutes-differ': ({ stated, sum }) => `the steps take ${sum} minutes, not ${stated}`,
  'quiz-rule': ({ rule }) => `the quiz breaks the rule "${rule}"`,
  'too-few': ({ least }) => `expected at least ${least} items`,
  'too-many': ({ most }) => `expected at most ${most} items`,
  'other-format': ({ found }) => `this version reads format 1, not ${found}`,
  unreadable: () => 'the file cannot be read',
  'no-library': () => "the course's experiments and quizzes cannot be loaded",
  'solution-fails': () => 'the solution does not reach the goal',
  'language-missing': ({ language }) => `the plan is in "${language}", but this part has no text under "${language}"`,
  'past-limit': ({ limit, most }) => `past the limit of ${most.toLocaleString('en-US')} ${LIMIT_NAMES[limit]}`,
  unworded: ({ detail }) => detail,
};

export function isPlanCause(cause: PlanCause | Cause): cause is PlanCause {
  return Object.hasOwn(ENGLISH, cause.code);
}

export function fileCauseText(cause: PlanCause | Cause): string {
  return isPlanCause(cause) ? planCauseText(ENGLISH, cause) : causeText(cause);
}
