import { atom, computed, type ReadableAtom } from 'nanostores';
import type { Language } from '../../i18n/language.ts';
import type { Plan } from '../plan/types.ts';
import { RoomError } from '../protocol/errors.ts';
import type { ExportFile, Results } from '../protocol/results.ts';
import { applyCommand, type Command, type OrderNumber, onClock, type RoomState } from '../protocol/state.ts';
import type { InstructorView, Overview, StampedView } from '../protocol/views.ts';
import { type Connection, openFeed } from './feed.ts';
import { createCaller } from './http.ts';
import { createOutbox } from './outbox.ts';
import { newToken } from './participant.ts';

/** Every promise here rejects with a `RoomError`. */
export interface Instructor {
  /** Rooms, addresses, own plans and connection checks. Cheap enough to ask for every few seconds. */
  overview(): Promise<Overview>;
  /** One of the overview's plans. */
  ownPlan(name: string): Promise<Plan>;
  /** Resolves to the room's code. */
  createRoom(plan: Plan): Promise<string>;
  openRoom(code: string): Promise<InstructorRoom>;
  results(code: string): Promise<Results>;
  /** The secret travels in a header, so there is no address to link to: save the blob. */
  exportFile(code: string, file: ExportFile, lang: Language): Promise<Blob>;
  deleteRoom(code: string): Promise<void>;
}

export interface InstructorRoom {
  /** The room's own copy, with the notes. */
  plan: Plan;
  /** As the server last told it. */
  $view: ReadableAtom<InstructorView>;
  /** With the commands that are still on their way, so the talk goes on at once, and while the server is down. */
  $state: ReadableAtom<RoomState>;
  $connection: ReadableAtom<Connection>;
  /** Whether commands fail to reach the room: the server is away, or can't save. */
  $isCutOff: ReadableAtom<boolean>;
  /** Commands sent together take effect together. They are resent, in order, until the server has them. */
  send(...commands: Command[]): void;
  /** The orders with commands that the server has not confirmed. */
  $unconfirmed: ReadableAtom<Order[]>;
  /** Follows and resends another window's orders, so that they arrive even if that window is closed. */
  share(orders: readonly Order[]): void;
  /** Asks for the view now, in a window that has no stream. */
  hurry(): void;
  /** Keeps any small JSON with the room. It comes back as `desk`. */
  saveDesk(desk: unknown): void;
  close(): void;
}

export interface Order extends OrderNumber {
  commands: Command[];
  atMs: number;
  desk?: unknown;
}

const isPosition = ({ commands }: Order): boolean => commands.map(({ type }) => type).join() === 'run';

export function connectInstructor(secret: string, origin = ''): Instructor {
  const caller = createCaller(origin, secret);

  async function openRoom(code: string): Promise<InstructorRoom> {
    const path = `/api/rooms/${code}`;
    const [plan, first] = await Promise.all([
      caller.json<Plan>('GET', `${path}/plan`),
      caller.json<{ desk: StampedView }>('GET', `${path}/desk`),
    ]);
    const localized = ({ view, nowMs }: StampedView): InstructorView => ({
      ...view,
      shared: { ...view.shared, state: onClock(view.shared.state, caller.aheadOf(nowMs)) },
    });
    const $view = atom(localized(first.desk));
    const $state = atom($view.get().shared.state);
    let { version } = first.desk;
    const receive = (stamped: StampedView): void => {
      if (stamped.version < version) return;
      version = stamped.version;
      $view.set(localized(stamped));
      if (outbox.$waiting.get().length === 0) adopt();
    };
    const adopt = (): void => {
      const { state } = $view.get().shared;
      const timeless = (of: RoomState): string =>
        JSON.stringify({ ...of, run: of.run && { ...of.run, sinceMs: 0 }, endsAtMs: of.endsAtMs !== null });
      // The echo of a command differs only by the network's delay, and must not nudge a run that is playing.
      if (timeless(state) !== timeless($state.get())) $state.set(state);
    };
    const outbox = createOutbox<Order>([], async ({ atMs, ...order }) => {
      receive(await caller.json<StampedView>('POST', `${path}/commands`, { ...order, ageMs: Date.now() - atMs }));
    });
    outbox.$waiting.listen((waiting) => waiting.length === 0 && adopt());
    const feed = openFeed<{ desk: StampedView }>(caller, `${path}/desk`, ({ desk }) => desk && receive(desk), {
      isSparing: true,
    });
    feed.$connection.listen((connection) => connection === 'live' && outbox.retryNow());

    const sender = newToken();
    const serials = new Map<string, number>();
    let serial = 0;
    const newOrder = (commands: Command[]): Order => ({ sender, serial: ++serial, commands, atMs: Date.now() });
    const follow = (order: Order): void => {
      const next = order.commands.reduce((state, one) => applyCommand(plan, state, one, order.atMs), $state.get());
      serials.set(order.sender, order.serial);
      // Dragging the scrubber makes many positions, of which only the last matters.
      outbox.add(order, (last) => last.sender === order.sender && isPosition(last) && isPosition(order));
      $state.set(next);
    };
    return {
      plan,
      $view,
      $state,
      $connection: feed.$connection,
      $isCutOff: computed([feed.$connection, outbox.$isStuck], (now, isStuck) => now === 'offline' || isStuck),
      hurry: feed.hurry,
      send: (...commands) => follow(newOrder(commands)),
      $unconfirmed: computed(outbox.$waiting, (orders) => orders.filter(({ commands }) => commands.length > 0)),
      share(orders) {
        for (const order of orders) if (order.serial > (serials.get(order.sender) ?? 0)) follow(order);
      },
      saveDesk(desk) {
        outbox.add({ ...newOrder([]), desk }, (last) => last.commands.length === 0);
      },
      close() {
        feed.close();
        outbox.close();
      },
    };
  }

  return {
    openRoom,
    overview: () => caller.json('GET', '/api/overview'),
    ownPlan: (name) => caller.json('GET', `/api/plans/${encodeURIComponent(name)}`),
    createRoom: async (plan) => (await caller.json<{ code: string }>('POST', '/api/rooms', plan)).code,
    results: (code) => caller.json('GET', `/api/rooms/${code}/export/results.json`),
    async exportFile(code, file, lang) {
      const response = await caller.request('GET', `/api/rooms/${code}/export/${file}?lang=${lang}`);
      return response.blob().catch(() => Promise.reject(new RoomError('unreachable')));
    },
    async deleteRoom(code) {
      await caller.json('DELETE', `/api/rooms/${code}`);
    },
  };
}
