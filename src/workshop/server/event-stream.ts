import type { ServerResponse } from 'node:http';
import { RoomError } from '../protocol/errors.ts';
import { HEARTBEAT_MS, ROOM_LIMITS } from '../protocol/limits.ts';

export interface EventStream {
  /** Takes JSON that is already text, since a whole room gets the same. */
  send(json: string): void;
  close(): void;
}

const HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  // Both ask a proxy to pass each event on as it comes.
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
};

/** All the server-sent event streams of one server. */
export class EventStreams {
  readonly #open = new Set<ServerResponse>();
  readonly #heartbeat = setInterval(() => {
    for (const response of this.#open) write(response, ':\n\n');
  }, HEARTBEAT_MS);

  /** The instructor's streams are `isExempt`, so that a full server can still be run. */
  open(response: ServerResponse, onClose: () => void, isExempt = false): EventStream {
    if (!isExempt && this.#open.size >= ROOM_LIMITS.streams) {
      throw new RoomError('busy', `A server keeps at most ${ROOM_LIMITS.streams} streams open.`);
    }
    this.#open.add(response.writeHead(200, HEADERS));
    const forget = (): void => {
      this.#open.delete(response);
      onClose();
    };
    if (response.destroyed) setImmediate(forget);
    else response.once('close', forget);
    return { send: (json) => write(response, `data: ${json}\n\n`), close: () => response.end() };
  }

  close(): void {
    clearInterval(this.#heartbeat);
  }
}

/** A device that has stopped reading is cut off. It gets the whole view again when it comes back. */
function write(response: ServerResponse, text: string): void {
  if (response.writableEnded) return;
  if (response.writableLength > ROOM_LIMITS.backlogBytes) response.destroy();
  else response.write(text);
}
