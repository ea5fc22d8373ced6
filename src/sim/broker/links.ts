import { sendImage } from '../controller/publish.ts';
import { startHeartbeats, stopHeartbeats, unfence } from '../controller/sessions.ts';
import { eachWithCause, emit, type Handler, required } from '../core/events.ts';
import type { FactId } from '../core/facts.ts';
import { type MessageLabel, transmit } from '../core/network.ts';
import type { World } from '../core/world.ts';
import type { Link } from '../experiment/types.ts';
import { wakeParkedFetches } from './fetch-server.ts';
import { fetchAfterBackoff } from './follower.ts';
import { clearProposal } from './isr.ts';
import type { Broker, BrokerLink } from './state.ts';

/** The network between brokers, and its faults. Clients reach every broker that runs. */

export function isCut(a: Broker, b: Broker): boolean {
  return a.isolatedBy !== null || b.isolatedBy !== null || required(a.links, b.id).cutBy !== null;
}

/** The fault, if any, that keeps `follower` from fetching normally. */
export function troubleBetween(leader: Broker, follower: Broker): FactId | null {
  const link = required(leader.links, follower.id);
  return (
    (follower.image ? null : follower.downedBy) ??
    link.cutBy ??
    leader.isolatedBy ??
    follower.isolatedBy ??
    link.slowedBy
  );
}

export function sendBetweenBrokers<Payload>(
  world: World,
  from: Broker,
  to: Broker,
  label: MessageLabel,
  handler: Handler<Payload>,
  payload: Payload,
): void {
  const sent = isCut(from, to) ? { ...label, dropped: true } : label;
  transmit(world, from, to, sent, handler, payload, required(from.links, to.id).delayMs);
}

/** Any fault may end the empty rounds that parked fetches sleep through. */
export function wakeAllParkedFetches(world: World): void {
  for (const broker of world.brokers.values()) {
    for (const { leadership } of broker.replicas.values()) if (leadership) wakeParkedFetches(world, leadership);
  }
}

function linkOf(world: World, [a, b]: Link): BrokerLink {
  return required(required(world.brokers, a).links, b);
}

export function cutLink(world: World, link: Link): void {
  linkOf(world, link).cutBy ??= emit(world, { type: 'link-cut', link });
  wakeAllParkedFetches(world);
}

export function slowLink(world: World, link: Link, delayMs: number): void {
  Object.assign(linkOf(world, link), { delayMs, slowedBy: emit(world, { type: 'link-slowed', link, delayMs }) });
  wakeAllParkedFetches(world);
}

export function isolate(world: World, broker: Broker): void {
  broker.isolatedBy ??= emit(world, { type: 'broker-isolated', broker: broker.id });
  stopHeartbeats(world, broker);
  wakeAllParkedFetches(world);
}

export function heal(world: World, target: Link | number | 'all'): void {
  if (Array.isArray(target)) {
    healLink(world, target);
    return;
  }
  eachWithCause(world, target === 'all' ? world.brokers.values() : [required(world.brokers, target)], (broker) => {
    eachWithCause(world, broker.links.keys(), (other) => healLink(world, [broker.id, other]));
    reconnect(world, broker);
  });
}

function healLink(world: World, [a, b]: Link): void {
  const link = linkOf(world, [a, b]);
  if (link.cutBy === null && link.slowedBy === null) return;
  Object.assign(link, { cutBy: null, slowedBy: null, delayMs: 0 });
  emit(world, { type: 'link-healed', link: [Math.min(a, b), Math.max(a, b)] });
  resetConnections(world, a, b);
}

function resetConnections(world: World, a: number, b: number): void {
  for (const id of [a, b]) {
    for (const replica of required(world.brokers, id).replicas.values()) {
      if (replica.fetch?.leader.id === (id === a ? b : a)) fetchAfterBackoff(world, replica);
    }
  }
  wakeAllParkedFetches(world);
}

function reconnect(world: World, broker: Broker): void {
  if (broker.isolatedBy === null) return;
  broker.isolatedBy = null;
  emit(world, { type: 'broker-reconnected', broker: broker.id });
  for (const other of broker.links.keys()) resetConnections(world, broker.id, other);
  for (const { leadership } of broker.replicas.values()) if (leadership) clearProposal(world, leadership);
  if (!broker.image) return;
  startHeartbeats(world, broker);
  // Its heartbeat gets through before its metadata fetch, so it hears what it missed and what follows in one image.
  if (broker.status === 'running') unfence(world, broker);
  sendImage(world, broker);
}
