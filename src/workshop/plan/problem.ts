import { type Cause, nearestName } from '@offset-zero/sim';
import { FileError, InputError } from '../../files/input-error.ts';
import { causeText } from '../../files/problem-text.ts';
import type { YamlPath } from '../../files/yaml-file.ts';
import {
  type CauseTexts,
  type PlanCause,
  type PlanLimit,
  planCauseText,
  type Reference,
} from '../../i18n/plan/causes.ts';
import { issueCause } from './issue-cause.ts';
import { PLAN_LIMITS } from './limits.ts';
import { PLAN_FORMAT } from './types.ts';

export const MOST_PROBLEMS = 20;

export interface PlanProblem {
  /** Empty for a problem of the files as a whole. */
  file: string;
  line: number | undefined;
  path: YamlPath;
  cause: PlanCause | Cause;
  /** The cause as the reader of quizzes put it. */
  english?: string | undefined;
}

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
  'unknown-reference': ({ kind, name, nearest }) =>
    `unknown ${kind} "${name}"${nearest === undefined ? '' : `; the nearest valid name is "${nearest}"`}`,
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
  'other-format': ({ found }) => `this version reads format ${PLAN_FORMAT}, not ${found}`,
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

/** `file:line`, or as much of it as is known. */
export function placeOf({ file, line }: PlanProblem): string {
  return line === undefined ? file : `${file}:${line}`;
}

function problemCauseText({ cause, path, english }: PlanProblem): string {
  const text = english ?? (isPlanCause(cause) ? planCauseText(ENGLISH, cause) : causeText(cause));
  return path.length > 0 ? `${text} (at ${path.join('.')})` : text;
}

/** Its message has a line in English for each problem. */
export class PlanError extends InputError {
  readonly problems: PlanProblem[];

  constructor(problems: readonly PlanProblem[]) {
    const distinct = new Map(
      problems.map((problem) => [[placeOf(problem), problemCauseText(problem)].filter(Boolean).join(': '), problem]),
    );
    super([...distinct.keys()].slice(0, MOST_PROBLEMS).join('\n'));
    this.problems = [...distinct.values()].slice(0, MOST_PROBLEMS);
  }
}

export function refuseFile(file: string, cause: PlanCause, line?: number): never {
  throw new PlanError([{ file, line, path: [], cause }]);
}

export function pastLimit(limit: PlanLimit): PlanCause {
  return { code: 'past-limit', limit, most: PLAN_LIMITS[limit] };
}

export function unknownReference(kind: Reference, name: string, valid: readonly string[]): PlanCause {
  return {
    code: 'unknown-reference',
    kind,
    name,
    nearest: nearestName(
      name,
      valid.filter((other) => other !== name),
    ),
  };
}

/** The problems behind an error from any of the readers. Any other error is thrown on. */
export function problemsOf(error: unknown): PlanProblem[] {
  if (error instanceof PlanError) return error.problems;
  if (!(error instanceof FileError)) throw error;
  return error.faults.map(({ cause, reason, ...place }) => {
    if (typeof cause !== 'string') return { ...place, cause };
    const known = reason && ('code' in reason ? reason : issueCause(reason));
    return { ...place, cause: known ?? { code: 'unworded', detail: cause }, english: cause };
  });
}
