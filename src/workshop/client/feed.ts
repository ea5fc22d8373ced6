import { createParser } from 'eventsource-parser';
import { atom, type ReadableAtom } from 'nanostores';
import { RoomError } from '../protocol/errors.ts';
import { HEARTBEAT_MS, POLL_MS } from '../protocol/limits.ts';
import type { Caller } from './http.ts';

/** `gone`: the room was deleted. `denied`: the server doesn't know this credential. Both are final. */
export type Connection = 'connecting' | 'live' | 'offline' | 'gone' | 'denied';

export interface Feed {
  $connection: ReadableAtom<Connection>;
  /** If the feed is polling, asks now. */
  hurry(): void;
  close(): void;
}

export interface FeedOptions {
  /** Polls while the page is out of sight, and so leaves the streams to the windows in use. */
  isSparing?: boolean;
  onHeartbeat?(): void;
}

/** Two heartbeats may go missing before a stream counts as dead. */
export const SILENCE_MS = HEARTBEAT_MS * 2.5;
/** A stream begins with the whole view, so one that says nothing for this long is being held back. */
export const FIRST_WORD_MS = 3000;
const POLLS_BETWEEN_STREAMS = 30;

/** Random, so that a room doesn't come back all in the same instant. */
export function retryDelayMs(failures: number): number {
  return Math.min(250 * 2 ** failures, 2000) * (0.75 + Math.random() / 2);
}

/**
 * Reads server-sent events until the stream ends, falls silent or is stopped. It uses `fetch`, since `EventSource` can
 * send no header, which would put the credential in the address, and it never notices a silent death.
 */
export async function readStream(
  caller: Caller,
  path: string,
  stop: AbortController,
  onData: (data: string) => void,
  onHeartbeat?: () => void,
): Promise<void> {
  let watchdog = setTimeout(() => stop.abort(), FIRST_WORD_MS);
  try {
    const reader = (await caller.request('GET', path, undefined, stop.signal)).body?.getReader();
    const parser = createParser({ onEvent: ({ data }) => onData(data), onComment: onHeartbeat });
    const decoder = new TextDecoder();
    while (reader) {
      const chunk = await reader.read().catch(() => null);
      if (!chunk || chunk.done) return;
      clearTimeout(watchdog);
      watchdog = setTimeout(() => stop.abort(), SILENCE_MS);
      parser.feed(decoder.decode(chunk.value, { stream: true }));
    }
  } finally {
    clearTimeout(watchdog);
    stop.abort();
  }
}

function isHidden(): boolean {
  return typeof document !== 'undefined' && document.hidden;
}

/** Calls back when the page comes into sight or leaves it, wakes or finds a network. Its connections may be dead by then. */
function onStirring(stir: () => void): () => void {
  if (typeof document === 'undefined') return () => {};
  const sources = [
    [document, 'visibilitychange'],
    [document, 'resume'],
    [window, 'online'],
  ] as const;
  for (const [target, event] of sources) target.addEventListener(event, stir);
  return () => {
    for (const [target, event] of sources) target.removeEventListener(event, stir);
  };
}

/**
 * Keeps a screen up to date for as long as it is open. `PATH` gives all the parts at once, and `PATH/stream` gives
 * them and then each one that changes. Nothing is ever replayed, so no gap in the connection can lose anything.
 */
export function openFeed<Parts>(
  caller: Caller,
  path: string,
  onParts: (parts: Partial<Parts>) => void,
  { isSparing = false, onHeartbeat }: FeedOptions = {},
): Feed {
  const $connection = atom<Connection>('connecting');
  let interruption = new AbortController();
  let isClosed = false;
  let failures = 0;
  let pollsLeft = 0;
  let isBetweenPolls = false;
  let wokenAtMs = 0;

  const receive = (parts: Partial<Parts>): void => {
    if (isClosed) return;
    failures = 0;
    onParts(parts);
    $connection.set('live');
  };
  const rest = (ms: number): Promise<void> =>
    new Promise((resolve) => {
      interruption = new AbortController();
      const timer = setTimeout(resolve, ms);
      interruption.signal.addEventListener('abort', () => {
        clearTimeout(timer);
        resolve();
      });
    });
  const stream = async (): Promise<void> => {
    interruption = new AbortController();
    const startMs = Date.now();
    let hasSpoken = false;
    const onData = (data: string): void => {
      hasSpoken = true;
      receive(JSON.parse(data) as Partial<Parts>);
    };
    await readStream(caller, `${path}/stream`, interruption, onData, onHeartbeat).catch((error) => {
      if (!(error instanceof RoomError && error.isPassing)) throw error;
    });
    if (isClosed) return;
    // Tabs of one participant can push each other off the server, and those out of sight should do it seldom.
    if (hasSpoken) return wokenAtMs >= startMs ? undefined : rest(isHidden() ? HEARTBEAT_MS : retryDelayMs(0));
    const wasHeldBack = Date.now() - startMs >= FIRST_WORD_MS;
    await poll();
    if (wasHeldBack) pollsLeft = POLLS_BETWEEN_STREAMS;
  };
  const poll = async (): Promise<void> => {
    receive(await caller.json<Parts>('GET', path));
    isBetweenPolls = true;
    if (!isClosed) await rest(POLL_MS);
    isBetweenPolls = false;
  };
  const close = (): void => {
    isClosed = true;
    interruption.abort();
    stopWatching();
  };
  const stopWatching = onStirring(() => {
    if (isHidden() && !isSparing) return;
    wokenAtMs = Date.now();
    interruption.abort();
  });

  void (async (): Promise<void> => {
    while (!isClosed) {
      try {
        await (pollsLeft-- > 0 || (isSparing && isHidden()) ? poll() : stream());
      } catch (error) {
        if (!(error instanceof RoomError)) throw error;
        if (!error.isPassing) close();
        $connection.set(error.isPassing ? 'offline' : error.code === 'no-room' ? 'gone' : 'denied');
        pollsLeft = 0;
        if (!isClosed) await rest(retryDelayMs(failures++));
      }
    }
  })();
  return { $connection, hurry: () => isBetweenPolls && interruption.abort(), close };
}
