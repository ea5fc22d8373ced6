import type { Link } from '../experiment/types.ts';
import { required } from '../kernel/assert.ts';
import { eachWithCause, recordFact } from '../kernel/events.ts';
import { command } from '../kernel/kernel.ts';
import { setLink } from '../kernel/network.ts';
import type { Address, FactId, Host, LinkState } from '../kernel/state.ts';
import { noticeFaults } from '../kernel/timers.ts';
import { isIsolated, linkOf } from '../observe/links.ts';
import type { ConnectionReset } from '../protocol/context.ts';
import type { FactBody } from '../protocol/facts.ts';
import { CONTROLLER } from '../protocol/messages.ts';
import type { World } from '../world.ts';

/** Faults of the network between the servers. Clients reach every broker that runs. */

const hostOf = (world: World, address: Address): Host => required(world.hosts, address);

function emit(world: World, fact: FactBody): FactId {
  return recordFact(world, fact, world.cause);
}

function changeLink(world: World, [a, b]: Link, change: Partial<LinkState>): void {
  setLink(world, hostOf(world, a), hostOf(world, b), change);
  noticeFaults(world);
}

export function cutLink(world: World, link: Link): void {
  changeLink(world, link, { cutBy: linkOf(world, link).cutBy ?? emit(world, { type: 'link-cut', link }) });
}

export function slowLink(world: World, link: Link, delayMs: number): void {
  changeLink(world, link, { delayMs, slowedBy: emit(world, { type: 'link-slowed', link, delayMs }) });
}

export function isolate(world: World, broker: number): void {
  hostOf(world, broker).isolatedBy ??= emit(world, { type: 'broker-isolated', broker });
  noticeFaults(world);
}

export function heal(world: World, target: Link | number | 'all'): void {
  if (Array.isArray(target)) {
    healLink(world, target);
    return;
  }
  eachWithCause(world, target === 'all' ? world.brokers.keys() : [target], (broker) => {
    const others = [...world.brokers.keys()].filter((other) => other !== broker);
    eachWithCause(world, others, (other) => healLink(world, [broker, other]));
    if (isIsolated(world, broker)) reconnect(world, broker, others);
  });
}

function healLink(world: World, [a, b]: Link): void {
  const { cutBy, slowedBy } = linkOf(world, [a, b]);
  if (cutBy === null && slowedBy === null) return;
  changeLink(world, [a, b], { cutBy: null, slowedBy: null, delayMs: 0, resetAtOrder: world.nextOrder });
  emit(world, { type: 'link-healed', link: [Math.min(a, b), Math.max(a, b)] });
  tellOfReset(world, a, b);
  tellOfReset(world, b, a);
}

function reconnect(world: World, broker: number, others: readonly number[]): void {
  Object.assign(hostOf(world, broker), { isolatedBy: null, resetAtOrder: world.nextOrder });
  noticeFaults(world);
  emit(world, { type: 'broker-reconnected', broker });
  for (const other of others) {
    tellOfReset(world, broker, other);
    tellOfReset(world, other, broker);
  }
  tellOfReset(world, broker, CONTROLLER);
}

function tellOfReset(world: World, broker: number, peer: Address): void {
  const reset: ConnectionReset = { type: 'connection-reset', peer };
  command(world, broker, reset);
}
