import { createHash } from 'node:crypto';
import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { startWorker } from '../../disk/start-worker.ts';
import { RoomError } from '../protocol/errors.ts';
import { ROOM_LIMITS } from '../protocol/limits.ts';
import type { Replayed, ReplayJob } from './replay.ts';

/** Most of a class hands in the same few solutions, and a device that gave up waiting asks again. */
const RESULTS_KEPT = 500;
const IDLE_MS = 120_000;

type Limits = Record<'replayMs' | 'replayMegabytes' | 'replaysWaiting', number>;

/** Replays attempts one at a time on another thread, so that no replay delays a vote, and any can be stopped. */
export class ReplayQueue {
  readonly #limits: Limits;
  readonly #results = new Map<string, Promise<Replayed>>();
  /** Each participant has one place in the queue, so that nobody can fill it. */
  readonly #waiting = new Set<string>();
  #last: Promise<unknown> = Promise.resolve();
  #worker: Worker | undefined;
  #idle: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(limits: Limits = ROOM_LIMITS) {
    this.#limits = limits;
  }

  /** Rejects with a `RoomError`. */
  async replay(who: string, job: ReplayJob): Promise<Replayed> {
    const key = createHash('sha256').update(JSON.stringify(job)).digest('base64');
    const known = this.#results.get(key);
    if (known) return known;
    if (this.#waiting.has(who) || this.#waiting.size >= this.#limits.replaysWaiting) {
      throw new RoomError('busy', 'Earlier attempts are still being replayed.');
    }
    this.#waiting.add(who);
    const result = this.#last.then(() => this.#run(job)).finally(() => this.#waiting.delete(who));
    // A replay that ran out of time may do better when the laptop is less busy.
    this.#last = result.catch(() => this.#results.delete(key));
    this.#results.set(key, result);
    for (const oldest of [...this.#results.keys()].slice(0, -RESULTS_KEPT)) this.#results.delete(oldest);
    return result;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#stop();
  }

  async #run(job: ReplayJob): Promise<Replayed> {
    if (this.#isClosed) throw new RoomError('busy', 'The server is stopping.');
    const { replayMs, replayMegabytes } = this.#limits;
    clearTimeout(this.#idle);
    this.#worker ??= startWorker(new URL('./replay.worker.ts', import.meta.url), {
      resourceLimits: { maxOldGenerationSizeMb: replayMegabytes, maxYoungGenerationSizeMb: 16 },
    }).on('error', () => {});
    this.#worker.postMessage(job);
    try {
      const [replayed] = await once(this.#worker, 'message', { signal: AbortSignal.timeout(replayMs) });
      this.#idle = setTimeout(() => this.#stop(), IDLE_MS).unref();
      if (replayed) return replayed;
    } catch (error) {
      await this.#stop();
      if (!['ABORT_ERR', 'ERR_WORKER_OUT_OF_MEMORY'].includes(String((error as NodeJS.ErrnoException).code))) {
        console.error('A replay failed:', error);
        throw new RoomError('bad-request', 'These moves could not be replayed.');
      }
    }
    throw new RoomError('too-much-work', 'Replaying these moves takes more events, time or memory than is allowed.');
  }

  async #stop(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }
}
