import { ACTIVE_CONTROLLER, nodeIdsOf } from '../experiment/nodes.ts';
import type { Link } from '../experiment/types.ts';
import { eachWithCause, recordFact } from '../kernel/events.ts';
import { command } from '../kernel/kernel.ts';
import { setLink } from '../kernel/network.ts';
import type { Address, FactId, Host, LinkState } from '../kernel/state.ts';
import { noticeFaults } from '../kernel/timers.ts';
import { isIsolated, linkOf, machineOf } from '../observe/links.ts';
import type { ConnectionReset } from '../protocol/context.ts';
import type { FactBody, OfLink } from '../protocol/facts.ts';
import { CONTROLLER } from '../protocol/messages.ts';
import { memberOn } from '../protocol/quorum.ts';
import type { World } from '../world.ts';

/** Faults of the network between the servers. Clients reach every broker that runs. */

/** A node's broker and its member of the quorum, of those that it has. */
const hostsOf = ({ hosts }: World, node: number): Host[] => [node, memberOn(node)].flatMap((at) => hosts.get(at) ?? []);

function emit(world: World, fact: FactBody): FactId {
  return recordFact(world, fact, world.cause);
}

/** The nodes that a step names now. None, if it names the active controller alone and there is none. */
export function resolveNodes(world: World, ids: readonly number[]): readonly number[] {
  if (!ids.includes(ACTIVE_CONTROLLER)) return ids;
  const active = world.quorum?.activeController(world) ?? null;
  if (active === null) emit(world, { type: 'no-active-controller' });
  return [...new Set(ids.flatMap((id) => (id === ACTIVE_CONTROLLER ? (active ?? []) : id)))];
}

function resolveLink(world: World, ends: Link): Link | undefined {
  const [a, b] = resolveNodes(world, ends);
  return a === undefined || b === undefined ? undefined : [a, b];
}

function describeLink({ brokers }: World, link: Link): OfLink {
  return link.every((id) => brokers.has(id)) ? { link } : { link, toController: true };
}

function changeLink(world: World, [a, b]: Link, change: Partial<LinkState>): void {
  setLink(world, machineOf(world, a), machineOf(world, b), change);
  noticeFaults(world);
}

export function cutLink(world: World, ends: Link): void {
  const link = resolveLink(world, ends);
  if (!link) return;
  const cutBy = linkOf(world, link).cutBy ?? emit(world, { type: 'link-cut', ...describeLink(world, link) });
  changeLink(world, link, { cutBy });
}

export function slowLink(world: World, ends: Link, delayMs: number): void {
  const link = resolveLink(world, ends);
  if (!link) return;
  const isFaster = delayMs < linkOf(world, link).delayMs;
  const slowedBy = emit(world, { type: 'link-slowed', ...describeLink(world, link), delayMs });
  changeLink(world, link, { delayMs, slowedBy });
  // The quorum's requests may have been timing out on it.
  if (isFaster) resetBetween(world, memberOn(link[0]), memberOn(link[1]));
}

export function isolate(world: World, node: number): void {
  const fact: FactBody = world.brokers.has(node)
    ? { type: 'broker-isolated', broker: node }
    : { type: 'controller-isolated', controller: node };
  const isolatedBy = machineOf(world, node).isolatedBy ?? emit(world, fact);
  for (const host of hostsOf(world, node)) host.isolatedBy = isolatedBy;
  noticeFaults(world);
}

export function heal(world: World, target: Link | number | 'all'): void {
  if (Array.isArray(target)) {
    const link = resolveLink(world, target);
    if (link) healLink(world, link);
    return;
  }
  const nodes = nodeIdsOf(world.experiment);
  eachWithCause(world, target === 'all' ? nodes : resolveNodes(world, [target]), (node) => {
    const others = nodes.filter((other) => other !== node);
    eachWithCause(world, others, (other) => healLink(world, [node, other]));
    if (isIsolated(world, node)) reconnect(world, node, others);
  });
}

function healLink(world: World, [a, b]: Link): void {
  const { cutBy, slowedBy } = linkOf(world, [a, b]);
  if (cutBy === null && slowedBy === null) return;
  changeLink(world, [a, b], { cutBy: null, slowedBy: null, delayMs: 0, resetAtOrder: world.nextOrder });
  emit(world, { type: 'link-healed', ...describeLink(world, [Math.min(a, b), Math.max(a, b)]) });
  resetLink(world, a, b);
}

function reconnect(world: World, node: number, others: readonly number[]): void {
  for (const host of hostsOf(world, node)) Object.assign(host, { isolatedBy: null, resetAtOrder: world.nextOrder });
  noticeFaults(world);
  emit(
    world,
    world.brokers.has(node)
      ? { type: 'broker-reconnected', broker: node }
      : { type: 'controller-reconnected', controller: node },
  );
  for (const other of others) resetLink(world, node, other);
  tellOfReset(world, world.members.has(node) ? memberOn(node) : node, CONTROLLER);
}

function resetLink(world: World, a: number, b: number): void {
  resetBetween(world, a, b);
  resetBetween(world, memberOn(a), memberOn(b));
}

function resetBetween(world: World, a: Address, b: Address): void {
  if (!world.hosts.has(a) || !world.hosts.has(b)) return;
  tellOfReset(world, a, b);
  tellOfReset(world, b, a);
}

function tellOfReset(world: World, address: Address, peer: Address): void {
  const reset: ConnectionReset = { type: 'connection-reset', peer };
  command(world, address, reset);
}
