const QUIET_MS = 3000;

/**
 * The worker downloads the whole course, so it starts only when the page has fetched nothing for a while, and never for
 * a reader who asks to save data. Plain HTTP has no service workers.
 */
export function storeCourseWhenQuiet(): void {
  const worker = document.querySelector<HTMLMetaElement>('[name=offline-worker]');
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (!worker || !navigator.serviceWorker || connection?.saveData) return;
  const register = (): void => {
    fetches.disconnect();
    navigator.serviceWorker.register(worker.content).catch(() => {});
  };
  let timer = setTimeout(register, QUIET_MS);
  const fetches = new PerformanceObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(register, QUIET_MS);
  });
  fetches.observe({ type: 'resource' });
}
