import { required } from './assert.ts';
import { push } from './queue.ts';
import { draw } from './random.ts';
import type { Address, FactId, Handler, Host, Kernel, LinkState, Packet, QueuedEvent, Route } from './state.ts';

/** The one network that every message crosses, and its faults. */

export const LEAST_LATENCY_MS = 5;
export const LATENCY_SPREAD_MS = 3;
const MOST_HOSTS = 1024;
const soundLink = (): LinkState => ({ cutBy: null, slowedBy: null, delayMs: 0, resetAtOrder: 0 });
const SOUND: Readonly<LinkState> = soundLink();

/** Whole numbers: a fraction in a field of the kernel would change its hidden class, and so discard all compiled code. */
export function latenciesAt(scale: number): number[] {
  return Array.from({ length: LATENCY_SPREAD_MS }, (_, ms) => Math.max(1, Math.round((LEAST_LATENCY_MS + ms) * scale)));
}

/** Fixed for each pair by the seed. Messages on a link therefore keep their order, and none uses up a draw. */
export function latencyMs(kernel: Kernel, a: Host, b: Host): number {
  return kernel.latenciesMs[draw(kernel.seed, a.actor ^ b.actor, 0, LATENCY_SPREAD_MS)] as number;
}

const keyOf = (a: Host, b: Host): number => Math.min(a.index, b.index) * MOST_HOSTS + Math.max(a.index, b.index);

export function linkBetween({ links }: Kernel, a: Host, b: Host): Readonly<LinkState> {
  return (links.size > 0 && links.get(keyOf(a, b))) || SOUND;
}

export function setLink(kernel: Kernel, a: Host, b: Host, change: Partial<LinkState>): void {
  const link = kernel.links.get(keyOf(a, b)) ?? soundLink();
  kernel.links.set(keyOf(a, b), Object.assign(link, change));
}

const areServersApart = (a: Host, b: Host): boolean => a.isServer && b.isServer && a.index !== b.index;

export function cutBy(link: LinkState, a: Host, b: Host): FactId | null {
  return link.cutBy ?? (areServersApart(a, b) ? (a.isolatedBy ?? b.isolatedBy) : null);
}

/** The earliest fault, if any, that keeps `peer` from talking normally with `host`. */
export function troubleBetween(kernel: Kernel, host: Host, peer: Host): FactId | null {
  const link = linkBetween(kernel, host, peer);
  const cut = cutBy(link, host, peer);
  const down = peer.isDown ? peer.downedBy : null;
  return cut !== null && down !== null ? Math.min(cut, down) : (down ?? cut ?? link.slowedBy);
}

function takeDrop({ drops }: Kernel, address: Address, message: Packet): boolean {
  const index = drops.findIndex(({ to, type }) => to === address && type === message.type);
  return index >= 0 && drops.splice(index, 1).length > 0;
}

/** False if the connection broke under the message. Of a cut, the sender learns nothing. */
export function transmit(kernel: Kernel, sender: Host, to: Address, message: Packet, beatAtMs: number | null): boolean {
  const host = required(kernel.hosts, to);
  const link = linkBetween(kernel, sender, host);
  const event = envelope(kernel, sender, host, message);
  const delayMs = (event.route?.takesTime ? latencyMs(kernel, sender, host) : 0) + link.delayMs;
  const isBroken = kernel.drops.length > 0 && takeDrop(kernel, to, message);
  const isDropped = isBroken || cutBy(link, sender, host) !== null;
  kernel.rules.onSent(kernel as never, message as never, sender, host, delayMs, isDropped);
  if (isDropped) return !isBroken;
  event.atMs += delayMs;
  if (delayMs > 0) push(kernel.queue, event);
  else kernel.urgent.push({ event, beatAtMs });
  return true;
}

export function envelope(kernel: Kernel, sender: Host, host: Host, payload: Packet): QueuedEvent {
  const { nowMs, cause } = kernel;
  const { type } = payload;
  const route = kernel.rules.routes[type] as Route;
  const handler = host.handlers[type] as Handler;
  return { atMs: nowMs, order: kernel.nextOrder++, cause, host, sender, route, handler, payload };
}

/** Whether a fault caught the message on its way. Healing resets a link's connections, with all that they carry. */
export function wasLost(kernel: Kernel, order: number, sender: Host, host: Host, route: Route): boolean {
  if (route.diesWithSender && order < sender.endedAtOrder) return true;
  const link = linkBetween(kernel, sender, host);
  if (order < link.resetAtOrder || cutBy(link, sender, host) !== null) return true;
  return areServersApart(sender, host) && order < Math.max(sender.resetAtOrder, host.resetAtOrder);
}
