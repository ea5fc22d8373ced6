import type { Experiment, FixReport, SearchRefusal, SearchReport, SearchScope } from '@offset-zero/sim';

export interface Job {
  experiment: Experiment;
  scope: Partial<SearchScope>;
  /** A challenge needs one finding and no fix. */
  firstOnly: boolean;
}

/** All that is known of a job. The worker sends the whole of it each time. */
export interface JobState {
  phase: 'searching' | 'fixing' | 'done' | 'cancelled' | 'failed';
  report: SearchReport | null;
  fix: FixReport | null;
  refusal: SearchRefusal | null;
}

export const STARTED: JobState = { phase: 'searching', report: null, fix: null, refusal: null };

export function isRunning(state: JobState | null): boolean {
  return state?.phase === 'searching' || state?.phase === 'fixing';
}
