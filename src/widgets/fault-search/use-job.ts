import { SearchError } from '@offset-zero/sim';
import { useEffect, useRef, useState } from 'preact/hooks';
import { isRunning, type Job, type JobState, STARTED } from './job.ts';

export interface JobControl {
  /** Null before the first start. */
  state: JobState | null;
  /** `makeJob` may throw a `SearchError`, which becomes the job's refusal. */
  start(makeJob: () => Job): void;
  cancel(): void;
}

/** One search at a time, each in a worker of its own that ends with it or with the component. */
export function useJob(): JobControl {
  const [state, setState] = useState<JobState | null>(null);
  const current = useRef<Worker | null>(null);
  const release = (): void => {
    current.current?.terminate();
    current.current = null;
  };
  useEffect(() => release, []);
  const end = (phase: 'cancelled' | 'failed'): void => {
    release();
    setState((last) => ({ ...(last ?? STARTED), phase }));
  };
  const start = (makeJob: () => Job): void => {
    release();
    setState(STARTED);
    try {
      const job = makeJob();
      const worker = new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });
      current.current = worker;
      worker.onmessage = ({ data }: MessageEvent<JobState>) => {
        if (current.current !== worker) return;
        if (!isRunning(data)) release();
        setState(data);
      };
      worker.onerror = () => current.current === worker && end('failed');
      worker.postMessage(job);
    } catch (error) {
      if (error instanceof SearchError) setState({ ...STARTED, refusal: error.refusal });
      end('failed');
    }
  };
  return { state, start, cancel: () => end('cancelled') };
}
