/** Does `work` soon after each call, at most once in `gapMs`, and once for all the calls of one turn. */
export function throttle(gapMs: number, work: () => void): () => void {
  let lastMs = Number.NEGATIVE_INFINITY;
  let isDue = false;
  const run = (): void => {
    isDue = false;
    lastMs = performance.now();
    work();
  };
  return () => {
    if (isDue) return;
    isDue = true;
    setTimeout(run, Math.max(0, lastMs + gapMs - performance.now())).unref();
  };
}
