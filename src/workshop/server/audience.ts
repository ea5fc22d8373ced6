import type { ServerResponse } from 'node:http';
import { HEARTBEAT_MS, PRESENCE_MS, ROOM_LIMITS } from '../protocol/limits.ts';
import type { SeatParts } from '../protocol/seat.ts';
import { isRevealed } from '../protocol/state.ts';
import type { StampedView } from '../protocol/views.ts';
import type { EventStream, EventStreams } from './event-stream.ts';
import type { Participant, Room } from './room.ts';
import { throttle } from './throttle.ts';
import { instructorView, ownView, type Presence, publicRoom, publicStep } from './views.ts';

/** The console's tally is live. "24 of 30" can wait, and goes to hundreds of devices. */
const GAP_MS = { desk: 40, state: 30, counts: 500 };

/** What a stream was last sent, to leave out what it has. */
interface Listener {
  stream: EventStream;
  participant: Participant;
  sent: Partial<Record<'step' | 'room' | 'own', string>>;
}

export interface AudienceParts {
  streams: EventStreams;
  /** Undefined once the room is deleted, and while it can't be read. */
  room(): Room | undefined;
  nextVersion(): number;
  savePresence(presence: Presence): void;
}

/** The devices that follow one room: who is here, and keeping each of them up to date. */
export class Audience implements Presence {
  readonly #parts: AudienceParts;
  readonly #listeners = new Map<number, Listener[]>();
  /** Each with the view that it was last sent. */
  readonly #desks = new Map<EventStream, string>();
  readonly #seenAtMs = new Map<number, number>();
  readonly #tellDesks = throttle(GAP_MS.desk, () => this.#sendToDesks());
  readonly #tellState = throttle(GAP_MS.state, () => this.#sendToSeats());
  readonly #tellCounts = throttle(GAP_MS.counts, () => this.#sendToSeats());
  /** Those who were in the room when the server stopped. Its absence is not theirs, so their minutes start anew. */
  readonly #expected: Set<number>;
  readonly #sinceMs = Date.now();
  /** People fall silent and leave without any request saying so. */
  readonly #clock = setInterval(() => {
    this.answersChanged();
    this.#savePresence();
  }, HEARTBEAT_MS).unref();

  constructor(parts: AudienceParts) {
    this.#parts = parts;
    this.#expected = new Set(this.#participants().flatMap(({ seat, isPresent }) => (isPresent ? seat : [])));
  }

  isOnline(seat: number): boolean {
    return this.#wasSeen(seat, this.#hasStream(seat) ? PRESENCE_MS.streaming : PRESENCE_MS.polling);
  }

  isPresent(seat: number): boolean {
    const isAwaited = this.#expected.has(seat) && Date.now() - this.#sinceMs < PRESENCE_MS.present;
    return isAwaited || this.#hasStream(seat) || this.#wasSeen(seat, PRESENCE_MS.present);
  }

  see(seat: number): void {
    if (!this.isOnline(seat)) this.answersChanged();
    this.#seenAtMs.set(seat, Date.now());
  }

  stateChanged(): void {
    this.#tellDesks();
    this.#tellState();
    this.#savePresence();
  }

  answersChanged(): void {
    this.#tellDesks();
    this.#tellCounts();
  }

  desk(room: Room): StampedView {
    return { ...this.#stamp(), view: instructorView(room, this, Date.now()) };
  }

  seat(room: Room, participant: Participant): SeatParts {
    return { ...this.#stamp(), step: publicStep(room), room: publicRoom(room, this), own: ownView(room, participant) };
  }

  addDesk(room: Room, response: ServerResponse, onClose: () => void): void {
    const forget = (): void => {
      this.#desks.delete(stream);
      onClose();
    };
    const stream = this.#parts.streams.open(response, forget, true);
    const desk = this.desk(room);
    this.#desks.set(stream, JSON.stringify(desk.view));
    stream.send(JSON.stringify({ desk }));
  }

  addSeat(room: Room, participant: Participant, response: ServerResponse): void {
    const { seat } = participant;
    const others = (): Listener[] => this.#listeners.get(seat)?.filter((other) => other.stream !== stream) ?? [];
    const stream = this.#parts.streams.open(response, () => {
      if (this.isOnline(seat)) this.#seenAtMs.set(seat, Date.now());
      this.#listeners.set(seat, others());
    });
    const listener: Listener = { stream, participant, sent: {} };
    const listeners = [...others(), listener];
    for (const old of listeners.splice(0, listeners.length - ROOM_LIMITS.streamsPerParticipant)) old.stream.close();
    this.#listeners.set(seat, listeners);
    this.#send(room, [listener]);
  }

  close(): void {
    clearInterval(this.#clock);
    for (const stream of this.#desks.keys()) stream.close();
    for (const { stream } of [...this.#listeners.values()].flat()) stream.close();
    this.#desks.clear();
    this.#listeners.clear();
  }

  #participants(): Participant[] {
    return [...(this.#parts.room()?.participants.values() ?? [])];
  }

  #savePresence(): void {
    const hasChanged = this.#participants().some(({ seat, isPresent }) => isPresent !== this.isPresent(seat));
    if (hasChanged) this.#parts.savePresence(this);
  }

  #hasStream(seat: number): boolean {
    return Boolean(this.#listeners.get(seat)?.length);
  }

  #wasSeen(seat: number, withinMs: number): boolean {
    return Date.now() - (this.#seenAtMs.get(seat) ?? 0) < withinMs;
  }

  #stamp(): Pick<SeatParts, 'version' | 'nowMs'> {
    return { version: this.#parts.nextVersion(), nowMs: Date.now() };
  }

  #sendToDesks(): void {
    const room = this.#desks.size > 0 && this.#parts.room();
    if (!room) return;
    const { view, version, nowMs } = this.desk(room);
    const json = JSON.stringify(view);
    for (const [stream, sent] of this.#desks) {
      if (json !== sent) stream.send(`{"desk":{"version":${version},"nowMs":${nowMs},"view":${json}}}`);
      this.#desks.set(stream, json);
    }
  }

  #sendToSeats(): void {
    const listeners = [...this.#listeners.values()].flat();
    const room = listeners.length > 0 && this.#parts.room();
    if (room) this.#send(room, listeners);
  }

  #send(room: Room, listeners: readonly Listener[]): void {
    const { version, nowMs } = this.#stamp();
    const { step, phase } = room.position.state;
    const stepKey = `${step} ${isRevealed(phase)}`;
    const roomJson = JSON.stringify(publicRoom(room, this));
    let stepJson: string | undefined;
    for (const listener of listeners) {
      const { stream, participant, sent } = listener;
      const own = JSON.stringify(ownView(room, room.participants.get(participant.tokenHash) ?? participant));
      if (sent.step !== stepKey) stepJson ??= JSON.stringify(publicStep(room));
      const parts = [
        sent.step === stepKey ? '' : `,"step":${stepJson}`,
        sent.room === roomJson ? '' : `,"room":${roomJson}`,
        sent.own === own ? '' : `,"own":${own}`,
      ].join('');
      if (parts) stream.send(`{"version":${version},"nowMs":${nowMs}${parts}}`);
      listener.sent = { step: stepKey, room: roomJson, own };
    }
  }
}
