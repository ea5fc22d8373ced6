import type { Link } from '../experiment/types.ts';
import { required } from '../kernel/assert.ts';
import { linkBetween } from '../kernel/network.ts';
import type { LinkState } from '../kernel/state.ts';
import type { World } from '../world.ts';
import type { LinkView } from './view-types.ts';

/** The faults in force between the brokers. */

export function linkOf(world: World, [a, b]: Link): LinkState {
  return linkBetween(world, required(world.hosts, a), required(world.hosts, b));
}

export function isIsolated(world: World, broker: number): boolean {
  return required(world.hosts, broker).isolatedBy !== null;
}

export function faultyLinks(world: World): LinkView[] {
  const ids = world.links.size > 0 ? [...world.brokers.keys()] : [];
  const links = ids.flatMap((a) => ids.filter((b) => a < b).map((b): Link => [a, b]));
  return links.flatMap((link) => {
    const { cutBy, slowedBy, delayMs } = linkOf(world, link);
    return cutBy === null && slowedBy === null ? [] : [{ link, cut: cutBy !== null, delayMs }];
  });
}
