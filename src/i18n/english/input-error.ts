import { type FileCause, FileError, type Problem, QueryError } from '@offset-zero/sim';
import { placed, problemText } from './problem-text.ts';

export const MOST_PROBLEMS = 20;

/** A fault in something the user gave. Its message has a line for each problem, so it is shown with no stack trace. */
export class InputError extends FileError {
  constructor(given: string | readonly Problem<FileCause>[]) {
    const all =
      typeof given === 'string' ? [{ code: 'unworded', detail: given, path: [] } satisfies Problem<FileCause>] : given;
    const byText = new Map(all.map((problem) => [placed(problem, problemText(problem)), problem]));
    const unshown = byText.size - MOST_PROBLEMS;
    super([...byText.values()].slice(0, MOST_PROBLEMS));
    const rest = unshown > 0 ? [placed({ file: this.problems.at(-1)?.file }, `and ${unshown} more`)] : [];
    this.message = [...[...byText.keys()].slice(0, MOST_PROBLEMS), ...rest].join('\n');
  }
}

export function refuseFile(file: string, cause: FileCause): never {
  throw new InputError([{ ...cause, file, path: [] }]);
}

/** The problems behind an error from a reader or a query. Any other error is thrown on. */
export function problemsOf(error: unknown): Problem<FileCause>[] {
  if (error instanceof FileError) return error.problems;
  if (!(error instanceof QueryError)) throw error;
  return [{ code: 'bad-query', query: error.query, part: error.part, nearest: error.nearest, path: [] }];
}

/** Runs `work`, and words what it refuses. A problem that names no file is put down to `file`. */
export function blamingFile<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(problemsOf(error).map((problem) => ({ file, ...problem })));
  }
}
