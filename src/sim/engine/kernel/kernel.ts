import { required } from './assert.ts';
import { NodeContext } from './context.ts';
import { latenciesAt, wasLost } from './network.ts';
import { pop } from './queue.ts';
import { actorOf } from './random.ts';
import type { Address, Handler, Host, Kernel, KernelOptions, Packet, QueuedEvent, Route, Rules } from './state.ts';
import { FOREVER, wakeAll, wakeOwn } from './timers.ts';

/** Nodes, and the loop that steps them. */

/** `rest` is whatever else the run keeps. Events without a node get the whole. */
export function createKernel<Rest>(rules: Rules, options: KernelOptions, nowMs: number, rest: Rest): Kernel & Rest {
  const nobody = createHost(0, -1, '', false, {});
  const kernel: Kernel & Rest = {
    rules: Object.freeze(rules),
    context: null,
    seed: options.seed,
    latenciesMs: latenciesAt(options.latencyScale),
    stepIdleTime: options.stepIdleTime,
    nowMs,
    order: 0,
    cause: null,
    host: nobody,
    sender: nobody,
    beatAtMs: null,
    queue: [],
    urgent: [],
    nextOrder: 0,
    timerCount: 0,
    factCount: 0,
    serialCount: 0,
    hosts: new Map(),
    links: new Map(),
    drops: [],
    beats: [],
    sleepersBySubject: new Map(),
    ...rest,
  };
  kernel.context = new NodeContext(kernel);
  return kernel;
}

function createHost(
  address: Address,
  index: number,
  name: string,
  isServer: boolean,
  handlers: Host['handlers'],
): Host {
  return {
    address,
    name,
    index,
    actor: actorOf(name),
    isServer,
    handlers: Object.freeze(handlers),
    node: null,
    isDown: false,
    downedBy: null,
    isolatedBy: null,
    endedAtOrder: 0,
    resetAtOrder: 0,
    sleepers: [],
  };
}

export interface Role<Context, Node, Spec> {
  readonly isServer: boolean;
  readonly handlers: Readonly<Record<string, Handler>>;
  create(context: Context, spec: Spec): Node;
}

export function addNode<Context, Node, Spec>(
  kernel: Kernel,
  address: Address,
  name: string,
  role: Role<Context, Node, Spec>,
  spec: Spec,
  beside?: Host,
): Node {
  const host = createHost(address, beside?.index ?? kernel.hosts.size, name, role.isServer, role.handlers);
  kernel.hosts.set(address, host);
  kernel.host = host;
  const node = role.create(kernel.context as Context, spec);
  host.node = node;
  return node;
}

function receive(kernel: Kernel, host: Host, sender: Host, handler: Handler, message: Packet): void {
  kernel.host = host;
  kernel.sender = sender;
  handler(kernel.context as never, host.node as never, message as never);
}

function deliver(kernel: Kernel, event: QueuedEvent, isUrgent: boolean): void {
  const host = event.host as Host;
  const sender = event.sender as Host;
  const message = event.payload as Packet;
  const route = event.route as Route;
  if (!isUrgent && wasLost(kernel, event.order, sender, host, route)) return;
  // A steady beat is no news to its receiver, but the end of one is.
  const wakes = kernel.beatAtMs === FOREVER ? 'none' : route.wakes;
  if (wakes === 'own') wakeOwn(kernel, host, message);
  else if (wakes === 'all') wakeAll(kernel, host);
  receive(kernel, host, sender, event.handler, message);
}

/** Delivers the messages that take no time, and those that they give rise to. */
export function settle(kernel: Kernel): void {
  const { urgent, cause } = kernel;
  if (urgent.length === 0) return;
  for (const { event, beatAtMs } of urgent) {
    kernel.cause = event.cause;
    kernel.beatAtMs = beatAtMs;
    deliver(kernel, event, true);
  }
  urgent.length = 0;
  kernel.cause = cause;
  kernel.beatAtMs = null;
}

/** Hands a node something from outside the network. The caller's cause stays what it was. */
export function command(kernel: Kernel, address: Address, message: Packet): void {
  const { cause } = kernel;
  const host = required(kernel.hosts, address);
  wakeOwn(kernel, host);
  receive(kernel, host, host, host.handlers[message.type] as Handler, message);
  settle(kernel);
  kernel.cause = cause;
}

/** The queue must have an event. */
export function handleEvent(kernel: Kernel): void {
  const event = pop(kernel.queue) as QueuedEvent;
  const { host, handler, payload } = event;
  kernel.nowMs = event.atMs;
  kernel.order = event.order;
  kernel.cause = event.cause;
  if (event.route) deliver(kernel, event, false);
  else if (!host) handler(kernel as never, payload as never, undefined as never);
  else if (event.order >= host.endedAtOrder) {
    kernel.host = host;
    wakeOwn(kernel, host);
    handler(kernel.context as never, payload as never, undefined as never);
  }
  settle(kernel);
}
