import { checkSetup, SearchError, searchSettings, type Work } from '@offset-zero/sim';
import { type Job, type JobState, STARTED } from './job.ts';

/** It never listens again once it has its job: the page cancels by ending the worker. */

const TELL_EVERY_MS = 120;

function tell(state: JobState): void {
  postMessage(state);
}

function drive<Progress>(work: Work<Progress>, stateOf: (progress: Progress) => JobState): Progress {
  for (let step = work.next(), toldAtMs = Number.NEGATIVE_INFINITY; ; step = work.next()) {
    if (step.done) return step.value;
    if (performance.now() - toldAtMs < TELL_EVERY_MS) continue;
    toldAtMs = performance.now();
    tell(stateOf(step.value));
  }
}

function run(job: Job): Partial<JobState> {
  if ('attempt' in job) return { report: drive(searchSettings(job.attempt), (report) => ({ ...STARTED, report })) };
  const check = drive(checkSetup(job.input, job.scope), (partial) => ({
    ...STARTED,
    phase: partial.current?.fix ? 'fixing' : 'searching',
    report: partial.current?.report ?? null,
    check: partial,
  }));
  return { check };
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  try {
    tell({ ...STARTED, ...run(data), phase: 'done' });
  } catch (error) {
    if (!(error instanceof SearchError)) throw error;
    tell({ ...STARTED, phase: 'failed', refusal: error.refusal });
  }
});
