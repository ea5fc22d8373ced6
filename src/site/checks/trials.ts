import { sep } from 'node:path';
import { type Experiment, QueryError, type RunOptions } from '@offset-zero/sim';
import { queryErrorText } from '../../files/claim-text.ts';
import { blamingFile, complaintOf, FileError, InputError } from '../../files/input-error.ts';
import type { Finding } from './check.ts';

const OTHER_SEEDS = 3;

export interface Trial {
  /** Completes a sentence about the run. */
  name: string;
  options: RunOptions;
}

/** The other runs in which a lesson must hold, so that it rests on a mechanism and not on luck. */
export function trialsOf({ seed }: Experiment): Trial[] {
  const seeds = Array.from({ length: OTHER_SEEDS }, (_, index) => seed + index + 1);
  return [
    ...seeds.map((other) => ({ name: `with seed ${other}`, options: { seed: other } })),
    { name: 'with 20% less latency', options: { latencyScale: 0.8 } },
    { name: 'with 20% more latency', options: { latencyScale: 1.2 } },
  ];
}

/** Turns whatever `work` refuses into findings. A refusal that names no file is put down to `file`. */
export function findingsOf(root: string, file: string, work: () => void): Finding[] {
  const fromRoot = (path: string): string => path.replace(`${root}${sep}`, '').replaceAll(sep, '/');
  try {
    blamingFile(file, work);
    return [];
  } catch (error) {
    if (error instanceof QueryError) return [{ file: fromRoot(file), message: queryErrorText(error) }];
    if (error instanceof FileError) {
      return error.problems.map((one) => ({
        file: fromRoot(one.file || file),
        line: one.line,
        message: complaintOf(one),
      }));
    }
    if (error instanceof InputError) return [{ file: fromRoot(file), message: error.message }];
    throw error;
  }
}
