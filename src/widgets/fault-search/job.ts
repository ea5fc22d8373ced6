import type { AttemptReport, DueSearch, Experiment, FixReport, SearchRefusal, SearchScope } from '@offset-zero/sim';

/** A challenge's attempt needs one finding and no fix. */
export type Job = { experiment: Experiment; scope: Partial<SearchScope> } | { attempt: DueSearch };

/** All that is known of a job. The worker sends the whole of it each time. */
export interface JobState {
  phase: 'searching' | 'fixing' | 'done' | 'cancelled' | 'failed';
  report: AttemptReport | null;
  fix: FixReport | null;
  refusal: SearchRefusal | null;
}

export const STARTED: JobState = { phase: 'searching', report: null, fix: null, refusal: null };

export function isRunning(state: JobState | null): boolean {
  return state?.phase === 'searching' || state?.phase === 'fixing';
}
