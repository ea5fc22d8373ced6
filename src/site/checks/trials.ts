import { sep } from 'node:path';
import type { Experiment, RunOptions } from '@offset-zero/sim';
import { problemsOf } from '../../i18n/english/input-error.ts';
import { problemText } from '../../i18n/english/problem-text.ts';
import type { Finding } from '../source/finding.ts';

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
    work();
    return [];
  } catch (error) {
    return problemsOf(error).map((problem) => ({
      file: fromRoot(problem.file ?? file),
      line: problem.line,
      message: problemText(problem),
    }));
  }
}
