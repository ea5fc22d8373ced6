import { REFUSALS, type RefusalCode, RoomError } from '../protocol/errors.ts';

type Method = 'GET' | 'POST' | 'DELETE';

/** Requests to one server under one credential. Whatever goes wrong becomes a `RoomError`. */
export interface Caller {
  request(method: Method, path: string, body?: unknown, signal?: AbortSignal): Promise<Response>;
  json<Reply>(method: Method, path: string, body?: unknown): Promise<Reply>;
  /** How far this device's clock is ahead of the server's, given the time in a message that has just come. */
  aheadOf(serverNowMs: number): number;
}

/** On a network that has gone silent a request neither fails nor ends. */
const PATIENCE_MS = 10_000;
/** A message that seems this much slower than the fastest means that one of the clocks was set. */
const CLOCK_JUMP_MS = 5000;

async function refusalOf(response: Response): Promise<RoomError> {
  const body = (await response.json().catch(() => null)) as { error?: string; message?: string } | null;
  // Anything else comes from a proxy or a captive portal, and says nothing about the request.
  if (!body?.error || !Object.hasOwn(REFUSALS, body.error)) return new RoomError('unreachable');
  return new RoomError(body.error as RefusalCode, body.message);
}

export function createCaller(origin: string, credential: string | null): Caller {
  let aheadMs = Number.POSITIVE_INFINITY;
  const request: Caller['request'] = async (method, path, body, signal) => {
    const headers: Record<string, string> = body === undefined ? {} : { 'content-type': 'application/json' };
    if (credential !== null) headers.authorization = `Bearer ${encodeURIComponent(credential)}`;
    const response = await fetch(origin + path, { method, headers, body: JSON.stringify(body), signal }).catch(() => {
      throw new RoomError('unreachable');
    });
    if (!response.ok) throw await refusalOf(response);
    return response;
  };
  return {
    request,
    async json<Reply>(method: Method, path: string, body?: unknown): Promise<Reply> {
      const giveUp = new AbortController();
      const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
      try {
        return (await (await request(method, path, body, giveUp.signal)).json()) as Reply;
      } catch (error) {
        throw error instanceof RoomError ? error : new RoomError('unreachable');
      } finally {
        clearTimeout(timer);
      }
    },
    aheadOf(serverNowMs) {
      // Delay only ever adds to the difference, so the smallest one seen is the truest.
      const seenMs = Date.now() - serverNowMs;
      if (seenMs < aheadMs || seenMs > aheadMs + CLOCK_JUMP_MS) aheadMs = seenMs;
      return aheadMs;
    },
  };
}
