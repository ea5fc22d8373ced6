import type {
  AttemptReport,
  CheckInput,
  DueSearch,
  SearchRefusal,
  SearchScope,
  SetupCheck,
  SubjectCheck,
} from '@offset-zero/sim';

/** A challenge's attempt needs one finding and no fix. */
export type Job = { input: CheckInput; scope: Partial<SearchScope>; unmerged: boolean } | { attempt: DueSearch };

/** All that is known of a job. The worker sends the whole of it each time. */
export interface JobState {
  phase: 'searching' | 'fixing' | 'done' | 'cancelled' | 'failed';
  /** Of a challenge's attempt, or of the check's search in hand. */
  report: AttemptReport | null;
  check: SetupCheck | null;
  refusal: SearchRefusal | null;
}

/** From the page to a worker. `lead` and `help` come with the ports that join the two kinds. */
export type Order = { to: 'lead' } | { to: 'help' } | { to: 'search'; id: number; job: Job } | { to: 'cancel' };

export interface Telling {
  id: number;
  state: JobState;
}

export const STARTED: JobState = { phase: 'searching', report: null, check: null, refusal: null };

export function isRunning(state: JobState | null): boolean {
  return state?.phase === 'searching' || state?.phase === 'fixing';
}

/** Those that are done with, then the one in hand. */
export function searchesOf(state: JobState | null): SubjectCheck[] {
  const { searches = [], current } = state?.check ?? {};
  return current ? [...searches, current] : searches;
}
