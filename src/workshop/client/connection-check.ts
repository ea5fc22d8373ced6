import { readStream } from './feed.ts';
import { createCaller } from './http.ts';

const PINGS = 5;

/** Whether the site answers but has no room server, as opposed to not answering at all. */
export async function isStaticHost(origin = ''): Promise<boolean> {
  return (await fetch(`${origin}/api/hello`).catch(() => null))?.status === 404;
}

/** The median of a few round trips, or null if no room server answers. */
export async function measureRoundTrip(origin = ''): Promise<number | null> {
  const caller = createCaller(origin, null);
  const times: number[] = [];
  while (times.length < PINGS) {
    const startMs = performance.now();
    const greeting = await caller.json<{ server?: string } | null>('GET', '/api/hello').catch(() => null);
    if (greeting?.server !== 'offset-zero') return null;
    times.push(Math.ceil(performance.now() - startMs));
  }
  return times.sort((a, b) => a - b)[Math.floor(PINGS / 2)] ?? null;
}

/** Whether an event arrives while its stream is still open. */
export async function streamsPass(origin = ''): Promise<boolean> {
  const stop = new AbortController();
  let hasSpoken = false;
  await readStream(createCaller(origin, null), '/api/checks/stream', stop, () => {
    hasSpoken = true;
    stop.abort();
  }).catch(() => {});
  return hasSpoken;
}

/** Puts the result on the instructor's console. False if the server did not take it. */
export function reportCheck(
  check: { id: string; roundTripMs: number; streams: boolean },
  origin = '',
): Promise<boolean> {
  return createCaller(origin, null)
    .json('POST', '/api/checks', check)
    .then(
      () => true,
      () => false,
    );
}
