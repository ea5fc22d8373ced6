import { type Cause, ExperimentError } from '@offset-zero/sim';
import type { BaseIssue } from 'valibot';
// biome-ignore lint/style/noRestrictedImports: only the shape of what can be worded
import type { PlanCause } from '../i18n/plan/causes.ts';
import { problemText } from './problem-text.ts';

const MOST_PROBLEMS_SHOWN = 20;

/** One thing wrong in a file, for whoever shows it in a form or a language of their own. */
export interface Fault {
  file: string;
  line: number | undefined;
  path: readonly (string | number)[];
  /** Text is in English. */
  cause: Cause | string;
  /** Beside a text, the same in a form that can be put into another language. */
  reason?: Cause | PlanCause | BaseIssue<unknown> | undefined;
}

/** A fault in something the user gave. Its message is complete, so it is shown without a stack trace. */
export class InputError extends Error {}

/** An `InputError` that also has its parts as data. */
export class FileError extends InputError {
  readonly faults: Fault[];

  constructor(message: string, faults: Fault[]) {
    super(message);
    this.faults = faults;
  }
}

/** Runs `work`, and reports any `ExperimentError` from it against the file. */
export function blamingFile<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof ExperimentError)) throw error;
    const shown = error.problems.slice(0, MOST_PROBLEMS_SHOWN);
    const unshown = error.problems.length - shown.length;
    const lines = shown.map((problem) => problemText(file, problem));
    throw new FileError(
      [...lines, ...(unshown > 0 ? [`${file}: and ${unshown} more`] : [])].join('\n'),
      shown.map((cause) => ({ file, line: cause.line, path: cause.path, cause })),
    );
  }
}
