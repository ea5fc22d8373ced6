import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { RoomError } from '../protocol/errors.ts';
import { RATES, ROOM_LIMITS } from '../protocol/limits.ts';
import type { ConnectionCheck } from '../protocol/views.ts';
import { Audience } from './audience.ts';
import type { DataFolder } from './database.ts';
import { diskAdvice } from './disk-advice.ts';
import { EventStreams } from './event-stream.ts';
import type { OfferedPlans } from './own-plans.ts';
import { RateLimit } from './rate-limit.ts';
import { ReplayQueue } from './replay-queue.ts';
import type { Room } from './room.ts';
import { Store } from './store.ts';

export type Env = { Bindings: HttpBindings };
export type Call = Context<Env>;

/** Versions go on growing across restarts, without a write to the disk for each. */
const VERSIONS_PER_START = 2 ** 34;
const COMPLAINT_GAP_MS = 10_000;

/** What the routes of one server share. */
export class Services {
  readonly store: Store;
  readonly secret: string;
  readonly offered: OfferedPlans;
  readonly addresses: () => string[];
  readonly streams = new EventStreams();
  readonly replays = new ReplayQueue();
  readonly rates = {
    participant: new RateLimit(RATES.participant),
    address: new RateLimit(RATES.address),
    guess: new RateLimit(RATES.guess),
  };
  /** The newest first. They are not saved, since they hold network addresses. */
  checks: ConnectionCheck[] = [];
  readonly #audiences = new Map<string, Audience>();
  /** The address of each open stream of the instructor's, in whichever room. */
  readonly #deskAddresses = new Map<Call, string>();
  #version: number;

  constructor(data: DataFolder, offered: OfferedPlans, addresses: () => string[]) {
    let complainedAtMs = 0;
    this.store = new Store(data.database, (error) => {
      if (Date.now() - complainedAtMs < COMPLAINT_GAP_MS) return;
      complainedAtMs = Date.now();
      const parts = [`Could not save: ${(error as Error).message}.`, diskAdvice(error)];
      console.error([...parts, 'Devices keep their answers and send them again.'].filter(Boolean).join(' '));
    });
    this.secret = data.secret;
    this.offered = offered;
    this.addresses = addresses;
    this.#version = data.starts * VERSIONS_PER_START;
  }

  nextVersion(): number {
    return ++this.#version;
  }

  audience(code: string): Audience {
    const audience =
      this.#audiences.get(code) ??
      new Audience({
        streams: this.streams,
        room: () => this.#readable(code),
        nextVersion: () => this.nextVersion(),
        // A failure is reported by the store, and the next heartbeat tries again.
        savePresence: (presence) =>
          void this.store.commit(() => this.store.savePresence(code, presence)).catch(() => {}),
      });
    this.#audiences.set(code, audience);
    return audience;
  }

  openDeskStream(room: Room, call: Call): void {
    const address = addressOf(call);
    const most = ROOM_LIMITS.deskStreamsPerAddress;
    if ([...this.#deskAddresses.values()].filter((other) => other === address).length >= most) {
      throw new RoomError('busy', `One computer has at most ${most} of these streams. Poll the desk instead.`);
    }
    this.audience(room.code).addDesk(room, call.env.outgoing, () => this.#deskAddresses.delete(call));
    this.#deskAddresses.set(call, address);
  }

  dismiss(code: string): void {
    this.#audiences.get(code)?.close();
    this.#audiences.delete(code);
  }

  async close(): Promise<void> {
    for (const code of this.#audiences.keys()) this.dismiss(code);
    this.streams.close();
    await this.replays.close();
  }

  /** For timers, where a failing disk would otherwise end the process. Requests report such a failure. */
  #readable(code: string): Room | undefined {
    try {
      return this.store.find(code);
    } catch {
      return undefined;
    }
  }
}

export function addressOf(call: Call): string {
  return call.env.incoming.socket.remoteAddress?.replace(/^::ffff:/, '') ?? '';
}

export function credentialOf(call: Call): string {
  return /^Bearer (.+)$/i.exec(call.env.incoming.headers.authorization ?? '')?.[1] ?? '';
}
