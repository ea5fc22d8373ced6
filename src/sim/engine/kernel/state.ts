import type { Ordered } from './queue.ts';

/** What the kernel keeps: plain data and top-level functions, so that a snapshot sees all of it. */

export type FactId = number;
export type Address = number;

/** A message, or a note to the observers. */
export interface Packet {
  readonly type: string;
}

export interface Stamp {
  id: FactId;
  atMs: number;
  /** Null for a step, an action, or a periodic task that no single event explains. */
  cause: FactId | null;
}

/** Always a top-level function. A closure would hide its state from a snapshot. */
export type Handler = (scope: never, payload: never, message: never) => unknown;

/** How one type of message travels. */
export interface Route {
  /** If not, it arrives as soon as the handler that sent it returns, though faults still apply. */
  readonly takesTime: boolean;
  /** The receiver's timers that it may give work: none, its own and those about the message's subject, or all. */
  readonly wakes: 'none' | 'own' | 'all';
  /** Lost if the process that sent it ends first. */
  readonly diesWithSender: boolean;
}

/** The kernel's view of a node. */
export interface Host {
  readonly address: Address;
  readonly name: string;
  /** Of its machine. The nodes on one share their links, and no fault comes between them. */
  readonly index: number;
  /** Its identity for random draws. */
  readonly actor: number;
  /** Isolation cuts a server from the other servers, and from no client. */
  readonly isServer: boolean;
  readonly handlers: Readonly<Record<string, Handler>>;
  node: unknown;
  isDown: boolean;
  /** The end of its last process. */
  downedBy: FactId | null;
  isolatedBy: FactId | null;
  /** Events with a lower order were made before its process ended, or before its isolation did. */
  endedAtOrder: number;
  resetAtOrder: number;
  /** Timers that its next disturbance wakes. */
  sleepers: TimerState[];
}

export interface LinkState {
  cutBy: FactId | null;
  slowedBy: FactId | null;
  delayMs: number;
  resetAtOrder: number;
}

/** What a node sees of its periodic task. */
export type Timer = Pick<TimerState, 'periodMs' | 'startMs' | 'payload'>;

export interface TimerState {
  readonly host: Host;
  readonly periodMs: number;
  /** Negative and fixed: a tick goes before the other events of its millisecond, whenever it was scheduled. */
  readonly order: number;
  /** Null for a beat, which sends its payload to `peer` at every tick. */
  readonly handler: Handler | null;
  peer: Address | null;
  /** Set where a node has too many such timers to wake them all for each message. */
  readonly subject: string | null;
  payload: unknown;
  /** Ticks fall at whole periods after this. */
  startMs: number;
  /** -1 while it is stopped. */
  startedAtOrder: number;
  dueAtMs: number | null;
  /** Its earliest tick in the queue. A timer that is put off leaves that tick there, and moves it when it comes. */
  queuedAtMs: number | null;
  isAsleep: boolean;
  /** Its peer takes this beat to go on until told otherwise. */
  isSteady: boolean;
}

/** A message if it has a sender, a node's own timeout if it has only a host, and otherwise the kernel's or a script's. */
export interface QueuedEvent extends Ordered {
  cause: FactId | null;
  host: Host | null;
  sender: Host | null;
  route: Route | null;
  handler: Handler;
  payload: unknown;
}

/** What the kernel is told of the system that it runs. Frozen. */
export interface Rules {
  readonly routes: Readonly<Record<string, Route>>;
  subjectOf(message: never): string | undefined;
  /** The observers, which hear of every fact, note and message. */
  onFact(kernel: never, fact: never): void;
  onNote(kernel: never, note: never): void;
  onSent(kernel: never, message: never, from: Host, to: Host, delayMs: number, isDropped: boolean): void;
}

export interface KernelOptions {
  seed: number;
  /** Multiplies the time that every message takes. */
  latencyScale: number;
  /** Fires every heartbeat, empty fetch and periodic check, where the engine would sleep through the idle ones. */
  stepIdleTime: boolean;
}

export interface Kernel extends Readonly<Omit<KernelOptions, 'latencyScale'>> {
  /** Each link has one of these. */
  readonly latenciesMs: readonly number[];
  readonly rules: Rules;
  /** What handlers get instead of the kernel. */
  context: unknown;

  nowMs: number;
  /** Of the event in hand. */
  order: number;
  cause: FactId | null;
  host: Host;
  sender: Host;
  /** When the message in hand counts as heard: now, unless it stands for other beats. */
  beatAtMs: number | null;

  queue: QueuedEvent[];
  /** Messages that take no time, in the order of sending. Empty between events. */
  urgent: { event: QueuedEvent; beatAtMs: number | null }[];
  nextOrder: number;
  timerCount: number;
  factCount: number;
  serialCount: number;

  hosts: Map<Address, Host>;
  /** Only those that have had a fault. */
  links: Map<number, LinkState>;
  /** The next message of this type to this node is lost, and breaks its connection. */
  drops: { to: Address; type: string }[];
  beats: TimerState[];
  sleepersBySubject: Map<string, TimerState[]>;
}
