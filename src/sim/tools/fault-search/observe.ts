import { required } from '../../engine/kernel/assert.ts';
import { durableOffset } from '../../engine/log/log.ts';
import { batchesOf, type Log } from '../../engine/log/state.ts';
import { flawsOf, isLostUnawares } from '../../engine/observe/harm.ts';
import { faultyLinks, isIsolated } from '../../engine/observe/links.ts';
import { actingLeader } from '../../engine/observe/losses.ts';
import type { PartitionState } from '../../engine/protocol/metadata.ts';
import type { World } from '../../engine/world.ts';
import type { Harm } from '../../formats/search-scope.ts';

/** What the search reads from the world of a probe, which has one partition and one producer. */

export function partitionOf(world: World): PartitionState {
  return world.controller.partitions.values().next().value as PartitionState;
}

/** Whether the controller has yet to fence a silent broker, or a leader to drop a follower that is behind. */
export function isUnnoticed(world: World): boolean {
  for (const { id, image } of world.brokers.values()) {
    if ((!image || isIsolated(world, id)) && required(world.controller.brokers, id).status !== 'fenced') return true;
  }
  const { id, isr } = partitionOf(world);
  const leader = actingLeader(world, id);
  const followers = leader?.leadership?.followers ?? [];
  return followers.some((follower) => isr.includes(follower.id) && follower.logEndOffset !== leader?.log.endOffset);
}

export function isStarting(world: World): boolean {
  for (const { status } of world.brokers.values()) if (status === 'starting') return true;
  return false;
}

export function isWriting({ records }: World): boolean {
  return records.some(({ result, inTransit }) => result === 'pending' || inTransit);
}

function harmsOf(world: World, log: Log): Harm[] {
  const { duplicated, reordered } = flawsOf(world, log);
  const harms: Harm[] = duplicated.size > 0 ? ['duplicate'] : [];
  return reordered.size > 0 ? [...harms, 'reorder'] : harms;
}

export function harmsIn(world: World): Harm[] {
  const leader = actingLeader(world, partitionOf(world).id);
  const flaws = leader ? harmsOf(world, leader.log) : [];
  return world.records.some(isLostUnawares) ? ['loss', ...flaws] : flaws;
}

/**
 * Equal for states that the search takes to have the same future: roles, faults in force, and for each run of like
 * records their result and who has them, in memory and on disk. It leaves out clocks, epochs and how long a run is.
 */
export function stateKey(world: World): string {
  const { id, leader, isr, elr, lastKnownLeader } = partitionOf(world);
  const places = world.records.map(() => 0);
  let key = `${leader}/${isr}/${elr}/${lastKnownLeader}`;
  let bit = 1;
  for (const broker of world.brokers.values()) {
    const { log, leadership } = required(broker.replicas, id);
    const batches = batchesOf(log);
    const durable = durableOffset(log, world.nowMs);
    for (const { ids, lastOffset } of batches) {
      for (const record of ids) places[record] = (places[record] ?? 0) | (lastOffset < durable ? 3 * bit : bit);
    }
    bit *= 4;
    const isFenced = required(world.controller.brokers, broker.id).status === 'fenced';
    key += `|${broker.status}${+broker.stoppedCleanly}${+isFenced}${+isIsolated(world, broker.id)}${+!leadership}`;
    key += harmsOf(world, log);
  }
  for (const { link } of faultyLinks(world)) key += `|${link}`;
  for (const { image } of world.producers.values()) key += `|${image.partitions.get(id)?.leader}/${world.drops.length}`;
  let previous = '';
  for (const [index, { result, lost, committedOffset }] of world.records.entries()) {
    const kind = `|${result[0]}${+lost}${+(committedOffset === null)}${places[index]}`;
    if (kind !== previous) key += kind;
    previous = kind;
  }
  return key;
}
