import { setMaxListeners } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { RunnerError } from './errors.ts';

const RETRY_MS = 150;
const PATIENCE_MS = 90_000;

/** The waits of one run. When the run is over, those that remain never end, so nothing acts on a closed cluster. */
export class Clock {
  private readonly over = new AbortController();

  constructor() {
    setMaxListeners(0, this.over.signal);
  }

  sleep(ms: number): Promise<void> {
    return setTimeout(Math.max(0, ms), undefined, { signal: this.over.signal }).catch(() => new Promise(() => {}));
  }

  async until(what: string, holds: () => Promise<boolean>): Promise<void> {
    const deadline = performance.now() + PATIENCE_MS;
    while (!(await holds())) {
      if (performance.now() > deadline) throw new RunnerError(`Gave up waiting for ${what}.`);
      await this.sleep(RETRY_MS);
    }
  }

  stop(): void {
    this.over.abort();
  }
}
