import { nodeIdsOf } from '../experiment/nodes.ts';
import type { Link } from '../experiment/types.ts';
import { required } from '../kernel/assert.ts';
import { linkBetween } from '../kernel/network.ts';
import type { Host, LinkState } from '../kernel/state.ts';
import { memberOn } from '../protocol/quorum.ts';
import type { World } from '../world.ts';
import type { LinkView } from './view-types.ts';

/** The faults in force between the brokers and controllers. */

/** Any host on the node's machine: they share their faults. */
export function machineOf(world: World, node: number): Host {
  return world.hosts.get(node) ?? required(world.hosts, memberOn(node));
}

export function linkOf(world: World, [a, b]: Link): LinkState {
  return linkBetween(world, machineOf(world, a), machineOf(world, b));
}

export function isIsolated(world: World, node: number): boolean {
  return machineOf(world, node).isolatedBy !== null;
}

const isFaulty = ({ cutBy, slowedBy }: LinkState): boolean => cutBy !== null || slowedBy !== null;

export function faultyLinks(world: World): LinkView[] {
  const faulty: LinkView[] = [];
  if (world.links.size === 0 || ![...world.links.values()].some(isFaulty)) return faulty;
  const ids = nodeIdsOf(world.experiment);
  for (const a of ids) {
    for (const b of ids) {
      const state = a < b && linkOf(world, [a, b]);
      if (state && isFaulty(state)) faulty.push({ link: [a, b], cut: state.cutBy !== null, delayMs: state.delayMs });
    }
  }
  return faulty;
}
