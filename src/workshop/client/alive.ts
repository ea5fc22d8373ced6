import { ALIVE_MS } from '../protocol/limits.ts';

/** Goes by the stream's heartbeats and not by a timer of its own, which a browser slows in a tab that is out of sight. */
export function answerHeartbeats(sayAlive: () => Promise<unknown>): { onHeartbeat(): void; close(): void } {
  let saidAtMs = performance.now();
  let timer: ReturnType<typeof setTimeout> | undefined;
  return {
    onHeartbeat() {
      if (performance.now() - saidAtMs < ALIVE_MS.every) return;
      saidAtMs = performance.now();
      // A failure says what there was to say: this device is out of reach.
      timer = setTimeout(() => sayAlive().catch(() => {}), Math.random() * ALIVE_MS.spread);
    },
    close: () => clearTimeout(timer),
  };
}
