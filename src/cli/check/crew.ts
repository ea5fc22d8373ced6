import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { Crew, type Helper } from '@offset-zero/sim';
import { startWorker } from '../../disk/start-worker.ts';

/** Its thread starts with its first errand, and ends when the signal is given. */
function helperUntil(signal: AbortSignal, fromMs: number): Helper {
  const { port1: own, port2: other } = new MessageChannel();
  let isStarted = false;
  return {
    isWilling: () => performance.now() >= fromMs,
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

/**
 * Each thread compiles the engine for itself, on further threads. With no core to spare for that, a helper slows a check
 * that is over in a few seconds.
 */
const SHORT_CHECK_MS = 6000;
const FEW_CORES = 3;

/** This thread is one of them. `isLong`: the check is known to take more than a few seconds. */
export function crewOf(threads: number, isLong: boolean, signal: AbortSignal): Crew {
  const fromMs = isLong || availableParallelism() > FEW_CORES ? 0 : performance.now() + SHORT_CHECK_MS;
  setMaxListeners(threads, signal);
  return new Crew(Array.from({ length: threads - 1 }, () => helperUntil(signal, fromMs)));
}
