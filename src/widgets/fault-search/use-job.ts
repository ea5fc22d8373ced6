import { SearchError } from '@offset-zero/sim';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isRunning, type Job, type JobState, STARTED } from './job.ts';
import { startJob } from './workers.ts';

export interface JobControl {
  /** Null before the first start. */
  state: JobState | null;
  /** `makeJob` may throw a `SearchError`, which becomes the job's refusal. */
  start(makeJob: () => Job): void;
  cancel(): void;
}

/** One search at a time, which ends with the component. */
export function useJob(): JobControl {
  const [state, setState] = useState<JobState | null>(null);
  const cancelJob = useRef<(() => void) | null>(null);
  const release = (): void => cancelJob.current?.();
  useEffect(() => release, []);
  const end = (phase: 'cancelled' | 'failed'): void => {
    release();
    setState((last) => ({ ...(last ?? STARTED), phase }));
  };
  const start = (makeJob: () => Job): void => {
    release();
    setState(STARTED);
    try {
      cancelJob.current = startJob(makeJob(), (told) => {
        if (!told) return end('failed');
        if (!isRunning(told)) release();
        setState(told);
      });
    } catch (error) {
      if (error instanceof SearchError) setState({ ...STARTED, refusal: error.refusal });
      end('failed');
    }
  };
  return { state, start, cancel: () => end('cancelled') };
}
