import { setMaxListeners } from 'node:events';
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { Crew, type Helper } from '@offset-zero/sim';
import { startWorker } from '../../disk/start-worker.ts';

/** Its thread starts with its first errand, and ends when the signal is given. */
function helperUntil(signal: AbortSignal): Helper {
  const { port1: own, port2: other } = new MessageChannel();
  let isStarted = false;
  return {
    send(errand) {
      if (!isStarted && !signal.aborted) {
        isStarted = true;
        const worker = startWorker(new URL('./help.worker.ts', import.meta.url), {
          workerData: other,
          transferList: [other],
        });
        signal.addEventListener('abort', () => worker.terminate());
      }
      own.postMessage(errand);
    },
    receive: () => receiveMessageOnPort(own)?.message,
  };
}

/** This thread is one of them. */
export function crewOf(threads: number, signal: AbortSignal): Crew {
  setMaxListeners(threads, signal);
  return new Crew(Array.from({ length: threads - 1 }, () => helperUntil(signal)));
}
