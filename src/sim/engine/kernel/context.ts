import { required } from './assert.ts';
import { recordFact, recordStamped, schedule } from './events.ts';
import { latencyMs, linkBetween, transmit, troubleBetween } from './network.ts';
import { draw } from './random.ts';
import type { Address, FactId, Handler, Kernel, Packet, Stamp, Timer, TimerState } from './state.ts';
import { release, type Task } from './task.ts';
import { createTimer, FOREVER, lastTickMs, noticeFaults, redirectBeat, startTimer, stopTimer } from './timers.ts';

/** All that a node's handler has beside its own state. */
export class NodeContext<Message extends Packet, Fact extends Packet, Note extends Packet> {
  readonly #kernel: Kernel;

  constructor(kernel: Kernel) {
    this.#kernel = kernel;
    // So that a snapshot leaves it alone.
    Object.freeze(this);
  }

  get nowMs(): number {
    return this.#kernel.nowMs;
  }

  /** Of the message in hand. */
  get sender(): Address {
    return this.#kernel.sender.address;
  }

  /** The latest fact of this event, or the cause that it inherited. Facts, messages and timeouts carry it on. */
  get cause(): FactId | null {
    return this.#kernel.cause;
  }

  set cause(cause: FactId | null) {
    this.#kernel.cause = cause;
  }

  emit(fact: Fact, cause: FactId | null = this.#kernel.cause): FactId {
    return recordFact(this.#kernel, fact, cause);
  }

  /**
   * `emit` for the facts that every record causes, whose `id` must be `nextFactId`. Adding three fields to a finished
   * object gives it a second allocation, which costs a busy run a tenth of its time.
   */
  emitStamped(fact: Fact & Stamp): FactId {
    return recordStamped(this.#kernel, fact);
  }

  get nextFactId(): FactId {
    return this.#kernel.factCount;
  }

  /** Like a fact, but kept nowhere and the cause of nothing. */
  note(note: Note): void {
    this.#kernel.rules.onNote(this.#kernel as never, note as never);
  }

  /** False if the connection broke under the message. */
  send(to: Address, message: Message): boolean {
    return transmit(this.#kernel, this.#kernel.host, to, message, null);
  }

  /** Unless the process ends first. */
  after<Payload>(delayMs: number, handler: (context: this, payload: Payload) => void, payload: Payload): void {
    schedule(this.#kernel, delayMs, this.#kernel.host, handler, payload);
  }

  /** A periodic task. Its handler may return the time at which it will have work although nothing else happens. */
  timer(periodMs: number, handler: Handler, subject: string | null = null): Timer {
    return createTimer(this.#kernel, periodMs, handler, null, subject);
  }

  /** A timer that sends its payload. The message must be one that takes no time. */
  beat(periodMs: number, to: Address): Timer {
    return createTimer(this.#kernel, periodMs, null, to, null);
  }

  start(timer: Timer, payload: unknown): void {
    startTimer(this.#kernel, timer as TimerState, payload, this.#kernel.nowMs);
  }

  /** As if it had been running all along, and were somewhere in its period. */
  startMidPeriod(timer: Timer, payload: unknown, drawCounter: number): void {
    const state = timer as TimerState;
    startTimer(this.#kernel, state, payload, this.#kernel.nowMs - this.draw(0, drawCounter, timer.periodMs));
    state.isSteady = state.peer !== null;
  }

  stop(timer: Timer): void {
    stopTimer(this.#kernel, timer as TimerState);
  }

  /** The beat keeps its rhythm, and goes to another peer. */
  redirect(beat: Timer, to: Address): void {
    redirectBeat(this.#kernel, beat as TimerState, to);
  }

  lastTickMs(timer: Timer): number {
    return lastTickMs(this.#kernel, timer as TimerState);
  }

  /** When the sender was last heard, with the message in hand: infinite for as long as its beats are sure to go on. */
  heardAtMs(previousMs: number): number {
    const atMs = this.#kernel.beatAtMs ?? this.#kernel.nowMs;
    return previousMs === FOREVER ? atMs : Math.max(previousMs, atMs);
  }

  /** The fault that stands between here and there. It explains a silence; with none, an empty exchange may be skipped. */
  troubleWith(peer: Address): FactId | null {
    return troubleBetween(this.#kernel, this.#kernel.host, required(this.#kernel.hosts, peer));
  }

  /** For the cause of a fact only: the end of the peer's last process. */
  lastEndOf(peer: Address): FactId | null {
    return required(this.#kernel.hosts, peer).downedBy;
  }

  roundTripMs(peer: Address): number {
    return 2 * latencyMs(this.#kernel, this.#kernel.host, required(this.#kernel.hosts, peer));
  }

  /** What a fault adds to each direction. It stands for timing a request. */
  addedDelayMs(peer: Address): number {
    return linkBetween(this.#kernel, this.#kernel.host, required(this.#kernel.hosts, peer)).delayMs;
  }

  /** Each stream of each node has draws of its own. */
  draw(stream: number, counter: number, bound: number): number {
    return draw(this.#kernel.seed, this.#kernel.host.actor + stream, counter, bound);
  }

  /** Counts up from 0 across the whole run. */
  serial(): number {
    return this.#kernel.serialCount++;
  }

  release(task: Task, delayMs = 0): void {
    release(this.#kernel, task, delayMs);
  }

  /** The process ends, and its timers and timeouts with it. */
  goDown(cause: FactId): void {
    const kernel = this.#kernel;
    kernel.host.isDown = true;
    kernel.host.downedBy = cause;
    kernel.host.endedAtOrder = ++kernel.nextOrder;
    noticeFaults(kernel);
  }

  comeUp(): void {
    this.#kernel.host.isDown = false;
    noticeFaults(this.#kernel);
  }
}
