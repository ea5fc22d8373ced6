import type { Job, JobState, Order, Telling } from './job.ts';

/** The page's search workers. They start with its first job and take one job at a time. */

/** Each holds the engine and some worlds, which a phone has little room for. */
const MOST_WORKERS = 4;

/** Null: the job was ended from outside, by a later one or because a worker broke. */
type Listener = (state: JobState | null) => void;

let workers: Worker[] = [];
let isHelped = false;
let current: { id: number; listener: Listener } | null = null;
let lastId = 0;

const order = (worker: Worker, what: Order, ports: MessagePort[] = []): void => worker.postMessage(what, ports);

function startWorker(): Worker {
  const worker = new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data: { id, state } }: MessageEvent<Telling>) => id === current?.id && current.listener(state);
  worker.onerror = () => {
    for (const each of workers) each.terminate();
    [workers, isHelped] = [[], false];
    current?.listener(null);
  };
  workers.push(worker);
  return worker;
}

function hireHelpers(lead: Worker): void {
  isHelped = true;
  const ports = Array.from({ length: Math.min(navigator.hardwareConcurrency, MOST_WORKERS) - 1 }, () => {
    const { port1, port2 } = new MessageChannel();
    order(startWorker(), { to: 'help' }, [port1]);
    return port2;
  });
  order(lead, { to: 'lead' }, ports);
}

/** Gives the way to cancel it. */
export function startJob(job: Job, listener: Listener): () => void {
  const lead = workers[0] ?? startWorker();
  // A challenge's attempt is too short to gain from them.
  if ('input' in job && !isHelped) hireHelpers(lead);
  current?.listener(null);
  const id = ++lastId;
  current = { id, listener };
  order(lead, { to: 'search', id, job });
  return () => {
    if (current?.id !== id) return;
    current = null;
    order(lead, { to: 'cancel' });
  };
}
