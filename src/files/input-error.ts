import { type Cause, ExperimentError } from '@offset-zero/sim';
import type { PlanCause } from '../i18n/plan/causes.ts';
import { fileCauseText } from './file-problem-text.ts';

export const MOST_PROBLEMS = 20;

/** One thing wrong in any file that somebody wrote, as data: whoever shows it chooses the form and the language. */
export interface FileProblem {
  /** Empty for a problem of several files as a whole. */
  file: string;
  line?: number | undefined;
  column?: number | undefined;
  path: readonly (string | number)[];
  cause: Cause | PlanCause;
  /** Where the reader has more to say than the cause does. */
  english?: string | undefined;
}

/** In English, without the file and the line. */
export function complaintOf({ cause, path, english }: FileProblem): string {
  const text = english ?? fileCauseText(cause);
  return path.length > 0 ? `${text} (at ${path.join('.')})` : text;
}

/** `file:line:column: cause (path)`, which editors and terminals turn into a link. */
export function problemLine(problem: FileProblem): string {
  const place = [problem.file, problem.line, problem.column].filter(Boolean).join(':');
  return [place, complaintOf(problem)].filter(Boolean).join(': ');
}

/** A fault in something the user gave. Its message is complete, so it is shown without a stack trace. */
export class InputError extends Error {}

/** An `InputError` that has its problems as data, and a line for each of the first few as its message. */
export class FileError extends InputError {
  readonly problems: FileProblem[];

  constructor(problems: readonly FileProblem[]) {
    const distinct = [...new Map(problems.map((problem) => [problemLine(problem), problem]))];
    const shown = distinct.slice(0, MOST_PROBLEMS);
    const unshown = distinct.slice(MOST_PROBLEMS);
    const rest = unshown.slice(0, 1).map(([, { file }]) => `${file}: and ${unshown.length} more`);
    super([...shown.map(([line]) => line), ...rest].join('\n'));
    this.problems = shown.map(([, problem]) => problem);
  }
}

/** Runs `work`, and reports any `ExperimentError` from it against the file. */
export function blamingFile<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof ExperimentError)) throw error;
    throw new FileError(
      error.problems.map((cause) => ({ file, line: cause.line, column: cause.column, path: cause.path, cause })),
    );
  }
}
