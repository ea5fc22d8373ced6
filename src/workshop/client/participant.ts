import type { Answer, Moves } from '@offset-zero/sim';
import { atom, computed, type ReadableAtom } from 'nanostores';
import type { Localized } from '../plan/types.ts';
import { RoomError } from '../protocol/errors.ts';
import type { Attempt, Ballot, Profile, Progress, Receipt, SeatParts } from '../protocol/seat.ts';
import { onClock, pollAt, type Round } from '../protocol/state.ts';
import type { OwnView, PublicView } from '../protocol/views.ts';
import { answerHeartbeats } from './alive.ts';
import { type Connection, openFeed } from './feed.ts';
import { createCaller } from './http.ts';
import { createOutbox, type Outbox } from './outbox.ts';
import { type Heard, readClocks, type Tap, tapAt, timingAt } from './stopwatch.ts';

export type Letter = { tap?: Tap } & (
  | ({ type: 'vote' } & Ballot)
  | ({ type: 'attempt' } & Attempt)
  | ({ type: 'progress' } & Progress)
  | ({ type: 'profile' } & Profile)
);

/** What a device must keep to carry on after a reload. */
export interface Mail {
  serial: number;
  unsent: readonly Letter[];
}

export interface SeatView extends PublicView {
  own: OwnView;
}

export interface Seat {
  /** Null until the server has first answered. */
  $view: ReadableAtom<SeatView | null>;
  $connection: ReadableAtom<Connection>;
  /** What the server has not yet acknowledged. It is resent until it does. */
  $unsent: ReadableAtom<readonly Letter[]>;
  /** The last letter that the server refused for good, until another is sent. */
  $refused: ReadableAtom<{ letter: Letter; code: RoomError['code'] } | null>;
  vote(step: number, round: Round, answer: Answer): void;
  attempt(step: number, moves: Moves): void;
  report(step: number, progress?: Omit<Progress, 'step'>): void;
  setProfile(profile: Profile): void;
  /** Of a step that the room has reached. The token travels in a header, so there is no address to link to. */
  picture(step: number, signal: AbortSignal): Promise<Blob>;
  close(): void;
}

export interface SeatOptions {
  origin?: string;
  mail?: Mail | undefined;
  onMail?(mail: Mail): void;
}

/** 128 random bits. Unlike `randomUUID`, this works on plain HTTP. */
export function newToken(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

export async function roomTitle(origin: string, code: string): Promise<Localized<string>> {
  return (await createCaller(origin, null).json<{ title: Localized<string> }>('GET', `/api/rooms/${code}`)).title;
}

/** Safe to repeat with the same token. Rejects with a `RoomError`. */
export async function joinRoom(origin: string, code: string, who: Profile & { token: string }): Promise<OwnView> {
  const { token, ...profile } = who;
  return (await createCaller(origin, token).json<Receipt>('POST', `/api/rooms/${code}/join`, profile)).own;
}

/** Keeps the object that the screens already have, so that news of something else restarts no run. */
function unlessSame<Value>(kept: Value | undefined, fresh: Value): Value {
  return kept !== undefined && JSON.stringify(kept) === JSON.stringify(fresh) ? kept : fresh;
}

export function openSeat(code: string, token: string, { origin = '', mail, onMail }: SeatOptions = {}): Seat {
  const caller = createCaller(origin, token);
  const path = `/api/rooms/${code}/seat`;
  const $view = atom<SeatView | null>(null);
  const $refused = atom<ReturnType<Seat['$refused']['get']>>(null);
  let serial = mail?.serial ?? 0;
  let ownVersion = 0;
  let latest: Partial<SeatParts> = {};
  let heard: Heard | undefined;

  const show = (): void => {
    const { step, room, own } = latest;
    if (step && room && own) $view.set({ ...room, step, own });
  };
  const takeOwn = (own: OwnView, version: number): void => {
    const isOlder = version < ownVersion && own.step === latest.own?.step;
    if (isOlder || own.step !== latest.room?.state.step) return;
    ownVersion = version;
    latest = { ...latest, own };
  };
  const takeParts = ({ version = 0, nowMs = 0, step, room, own }: Partial<SeatParts>): void => {
    heard = { atMs: nowMs, reading: readClocks() };
    if (step) latest = { ...latest, step: unlessSame(latest.step, step) };
    if (room) {
      const state = unlessSame(latest.room?.state, onClock(room.state, caller.aheadOf(nowMs)));
      latest = { ...latest, room: { ...room, state } };
    }
    if (own) takeOwn(own, version);
    show();
  };
  const alive = answerHeartbeats(() => caller.json('POST', `${path}/alive`));
  const feed = openFeed(caller, path, takeParts, { onHeartbeat: alive.onHeartbeat });

  const deliver = async ({ type, tap, ...letter }: Letter): Promise<void> => {
    const body = { ...letter, timing: tap && timingAt(readClocks(), tap) };
    const { own, version } = await caller.json<Receipt>('POST', `${path}/${type}`, body).catch((error) => {
      // The server may have been started on the wrong folder, so the letter is kept for when it is right again.
      throw error instanceof RoomError && error.code === 'not-joined' ? new RoomError('unreachable') : error;
    });
    takeOwn(own, version);
    show();
  };
  const outboxOf = (isReplayed: boolean): Outbox<Letter> =>
    createOutbox(
      mail?.unsent.filter(({ type }) => (type === 'attempt') === isReplayed) ?? [],
      deliver,
      (letter, error) => $refused.set({ letter, code: error.code }),
    );
  // An attempt may wait seconds for its replay, and no vote should wait behind it.
  const [quick, slow] = [outboxOf(false), outboxOf(true)];
  const $unsent = computed([quick.$waiting, slow.$waiting], (first, second) => [...first, ...second]);
  $unsent.listen((unsent) => onMail?.({ serial, unsent }));
  const close = (): void => {
    for (const part of [feed, alive, quick, slow]) part.close();
  };
  feed.$connection.listen((connection) => {
    if (connection === 'live') for (const outbox of [quick, slow]) outbox.retryNow();
    if (connection === 'gone' || connection === 'denied') close();
  });

  const send = (letter: Letter): void => {
    $refused.set(null);
    // No vote replaces another on the way: the round may have closed between the two.
    (letter.type === 'attempt' ? slow : quick).add(letter);
  };
  /** The serial is from the clock, so that two tabs of one participant agree on the later letter even while offline. */
  const stamp = (): { serial: number; tap: Tap | undefined } => {
    serial = Math.max(serial + 1, (latest.own?.serial ?? 0) + 1, Date.now());
    return { serial, tap: heard && tapAt(readClocks(), heard) };
  };

  return {
    $view,
    $connection: feed.$connection,
    $unsent,
    $refused,
    vote(step, round, answer) {
      const opening = latest.room && pollAt(latest.room.state, step, round)?.opening;
      send({ type: 'vote', ...stamp(), step, round, opening, answer });
    },
    attempt: (step, moves) => send({ type: 'attempt', ...stamp(), step, moves }),
    report: (step, progress) => send({ type: 'progress', step, ...progress }),
    setProfile: (profile) => send({ type: 'profile', ...profile }),
    picture: async (step, signal) => (await caller.request('GET', `${path}/picture/${step}`, undefined, signal)).blob(),
    close,
  };
}
