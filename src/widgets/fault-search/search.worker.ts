import { SearchError, type SearchReport, searchFaults, searchFix, searchSettings, type Work } from '@offset-zero/sim';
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
  const searching = (report: SearchReport): JobState => ({ ...STARTED, report });
  if ('attempt' in job) return { report: drive(searchSettings(job.attempt), searching) };
  const { experiment, scope } = job;
  const report = drive(searchFaults(experiment, scope), searching);
  if (report.findings.length === 0) return { report };
  const fix = drive(searchFix(experiment, report), (partial) => ({
    ...STARTED,
    phase: 'fixing',
    report,
    fix: partial,
  }));
  return { report, fix };
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  try {
    tell({ ...STARTED, ...run(data), phase: 'done' });
  } catch (error) {
    if (!(error instanceof SearchError)) throw error;
    tell({ ...STARTED, phase: 'failed', refusal: error.refusal });
  }
});
