import {
  Crew,
  checkSetup,
  createHelp,
  type Errand,
  type ErrandResult,
  type Helper,
  SearchError,
  searchSettings,
  type Work,
} from '@offset-zero/sim';
import { type Job, type JobState, type Order, STARTED, type Telling } from './job.ts';

/** One such worker leads the searches, and the others help it. All outlive a job, since warm code is twice as fast. */

const TELL_EVERY_MS = 120;
/** Helpers' results and a cancellation are heard only in these pauses. */
const PAUSE_EVERY_MS = 4;

let crew = new Crew();
let wantedId: number | null = null;

/** A timer would be held to 4 ms, and to a second in a hidden tab. */
const bell = new MessageChannel();
const waiting: (() => void)[] = [];
bell.port1.onmessage = () => waiting.shift()?.();

function pause(): Promise<void> {
  bell.port2.postMessage(null);
  return new Promise((resume) => waiting.push(resume));
}

async function drive<Progress>(
  id: number,
  work: Work<Progress>,
  stateOf: (progress: Progress) => JobState,
): Promise<void> {
  for (let tellAtMs = 0, pauseAtMs = 0; id === wantedId; ) {
    const step = work.next();
    const nowMs = performance.now();
    if (step.done) return tell(id, { ...stateOf(step.value), phase: 'done' });
    if (nowMs >= tellAtMs) {
      tellAtMs = nowMs + TELL_EVERY_MS;
      tell(id, stateOf(step.value));
    }
    if (nowMs < pauseAtMs) continue;
    pauseAtMs = nowMs + PAUSE_EVERY_MS;
    await pause();
  }
}

function tell(id: number, state: JobState): void {
  postMessage({ id, state } satisfies Telling);
}

async function run(id: number, job: Job): Promise<void> {
  if ('attempt' in job) return drive(id, searchSettings(job.attempt), (report) => ({ ...STARTED, report }));
  return drive(id, checkSetup(job.input, job.scope, { crew, unmerged: job.unmerged }), (check) => ({
    ...STARTED,
    phase: check.current?.fix ? 'fixing' : 'searching',
    report: check.current?.report ?? null,
    check,
  }));
}

function helperAt(port: MessagePort): Helper {
  const results: ErrandResult[] = [];
  port.onmessage = ({ data }: MessageEvent<ErrandResult>) => results.push(data);
  return { send: (errand) => port.postMessage(errand), receive: () => results.shift() };
}

addEventListener('message', ({ data: order, ports }: MessageEvent<Order>) => {
  if (order.to === 'lead') crew = new Crew(ports.map(helperAt));
  else if (order.to === 'help') {
    const [port, help] = [ports[0] as MessagePort, createHelp()];
    port.onmessage = ({ data }: MessageEvent<Errand>) => port.postMessage(help(data));
  } else if (order.to === 'cancel') wantedId = null;
  else {
    wantedId = order.id;
    run(order.id, order.job).catch((error: unknown) => {
      const refusal = error instanceof SearchError ? error.refusal : null;
      tell(order.id, { ...STARTED, phase: 'failed', refusal });
      if (!refusal) reportError(error);
    });
  }
});
