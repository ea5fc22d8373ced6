import type { BrokerSpec, Experiment, Step } from '../../engine/experiment/types.ts';
import { required } from '../../engine/kernel/assert.ts';
import { isServing } from '../../engine/nodes/broker/state.ts';
import { faultyLinks, isIsolated, linkOf } from '../../engine/observe/links.ts';
import { kindOf } from '../../engine/steps/kinds.ts';
import type { World } from '../../engine/world.ts';
import type { FaultKind } from '../../formats/search-scope.ts';
import { partitionOf } from './observe.ts';
import type { BrokerFaultKind, Fault } from './types.ts';
import { nodesOf } from './voters.ts';

/** What a whole rack can suffer at once. Disks die one at a time. */
export const RACK_KINDS: readonly FaultKind[] = ['kill', 'power-off'];

function cutsOf(world: World): Fault[] {
  const { leader } = partitionOf(world);
  if (leader === null || isIsolated(world, leader)) return [];
  // Followers talk only to their leader, so no other link carries anything.
  const open = [...world.brokers.keys()].filter(
    (other) => other !== leader && linkOf(world, [leader, other]).cutBy === null,
  );
  const cuts = open.map((other): Fault => ({ on: 'link', kind: 'cut', link: [leader, other] }));
  return cuts.length > 1 ? [...cuts, { on: 'links', kind: 'cut', broker: leader }] : cuts;
}

function brokerFaultsOf(world: World, kind: BrokerFaultKind): Fault[] {
  const brokers = partitionOf(world).replicas.map((id) => required(world.brokers, id));
  const open = brokers.filter((broker) => {
    if (kind === 'isolate') return isServing(broker) && !isIsolated(world, broker.id);
    if (kind === 'stop') return broker.status === 'running';
    if (kind === 'kill') return broker.status !== 'down';
    // A dead process leaves a page cache to lose, and a disk.
    return broker.status !== 'down' || (kind === 'wipe' ? broker.downCause !== 'wipe' : broker.downCause === 'kill');
  });
  const faults = open.map(({ id }): Fault => ({ on: 'broker', kind, broker: id }));
  if (!RACK_KINDS.includes(kind)) return faults;
  const racks = open.map(({ id }) => required(world.controller.brokers, id).rack);
  for (const rack of new Set(racks)) {
    const isShared = racks.indexOf(rack) < racks.lastIndexOf(rack);
    if (rack !== null && isShared) faults.push({ on: 'rack', kind, rack });
  }
  return faults;
}

/** The faults that would change something now, in the order of `kinds`. */
export function faultsIn(world: World, kinds: readonly FaultKind[]): Fault[] {
  return kinds.flatMap((kind): Fault[] => {
    if (kind === 'cut') return cutsOf(world);
    if (kind !== 'drop-response') return brokerFaultsOf(world, kind);
    return [...world.producers.values()]
      .filter(({ settings }) => settings.acks !== '0' && world.drops.length === 0)
      .map(({ name }) => ({ on: 'producer', kind, producer: name }));
  });
}

export const DAMAGES = [0, 1, 2] as const;

/** Of equally long schedules, the one that destroys the least data shows the most. */
export function damageOf({ kind }: Fault): (typeof DAMAGES)[number] {
  return kind === 'wipe' ? 2 : kind === 'power-off' ? 1 : 0;
}

/** Cutting a leader from all its followers stops writes under any useful minimum, so there each link counts. */
export function outageCountOf(faults: readonly Fault[], replicas: readonly number[]): number {
  return faults.reduce((sum, { on }) => sum + (on === 'links' ? replicas.length - 1 : 1), 0);
}

export function stepsOf(fault: Fault, nodes: readonly BrokerSpec[]): Step[] {
  switch (fault.on) {
    case 'broker':
      return [{ type: fault.kind, brokers: [fault.broker] }];
    case 'controller':
      return [{ type: fault.kind, brokers: [fault.controller] }];
    case 'rack':
      return [{ type: fault.kind, brokers: nodes.filter(({ rack }) => rack === fault.rack).map(({ id }) => id) }];
    case 'link':
      return [{ type: 'cut', link: fault.link }];
    case 'links':
      return nodes.filter(({ id }) => id !== fault.broker).map(({ id }) => ({ type: 'cut', link: [fault.broker, id] }));
    case 'producer':
      return [{ type: 'drop-response', to: fault.producer }];
  }
}

/** A rack takes its voters with it. */
export function stepsAmong(fault: Fault, cluster: Experiment): Step[] {
  return stepsOf(fault, fault.on === 'rack' ? nodesOf(cluster) : cluster.brokers);
}

/** One step for each thing that is broken now. */
export function repairsIn(world: World): Step[] {
  const cuts = faultyLinks(world).map(({ link }) => link);
  const standing: Step[] = [];
  for (const { id, status } of world.brokers.values()) {
    if (status === 'down') standing.push({ type: 'kill', brokers: [id] });
    if (isIsolated(world, id)) standing.push({ type: 'isolate', brokers: [id] });
    for (const link of cuts) if (link[0] === id) standing.push({ type: 'cut', link });
  }
  return standing.flatMap((step) => kindOf(step.type).repair?.(step) ?? []);
}

/** All of those at once. */
export function fullRepairIn(world: World): Step[] {
  const repairs = repairsIn(world);
  const brokers = repairs.flatMap((step) => (step.type === 'start' ? step.brokers : []));
  const heals: Step[] = brokers.length < repairs.length ? [{ type: 'heal', target: 'all' }] : [];
  return brokers.length > 0 ? [...heals, { type: 'start', brokers }] : heals;
}
