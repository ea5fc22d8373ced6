import { required } from '../../engine/kernel/assert.ts';
import { durableOffset } from '../../engine/log/log.ts';
import { batchesOf, type Log } from '../../engine/log/state.ts';
import type { BrokerStatus } from '../../engine/nodes/broker/state.ts';
import { flawsOf, isLostUnawares } from '../../engine/observe/harm.ts';
import { faultyLinks, isIsolated } from '../../engine/observe/links.ts';
import { actingLeader } from '../../engine/observe/losses.ts';
import type { SendResult } from '../../engine/observe/outcome-types.ts';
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

const STATUSES: Record<BrokerStatus, number> = { running: 0, stopping: 1, down: 2, starting: 3 };
const RESULTS: Record<SendResult, number> = { pending: 0, acked: 1, unconfirmed: 2, failed: 3 };

const bitsOf = (a: boolean, b: boolean, c = false, d = false): number => +a + 2 * +b + 4 * +c + 8 * +d;

/**
 * Equal for states that the search takes to have the same future: roles, faults in force, and for each run of like
 * records their result and who has them, in memory and on disk. It leaves out clocks, epochs and how long a run is.
 */
export function stateKey(world: World): string {
  const { id, leader, isr, elr, lastKnownLeader, replicas } = partitionOf(world);
  // A character for each fact: the search makes tens of thousands of keys a second, and looks each one up.
  const codes: number[] = [];
  const placeOf = (broker: number | null | undefined): number => replicas.indexOf(broker as number) + 1;
  codes.push(placeOf(leader), placeOf(lastKnownLeader), world.drops.length);
  for (const { image } of world.producers.values()) codes.push(placeOf(image.partitions.get(id)?.leader));
  const copies: number[] = new Array(world.records.length).fill(0);
  let bit = 1;
  for (const broker of world.brokers.values()) {
    const { log, leadership } = required(broker.replicas, id);
    const durable = durableOffset(log, world.nowMs);
    for (const { ids, lastOffset } of batchesOf(log)) {
      for (const record of ids) copies[record] = (copies[record] ?? 0) | (lastOffset < durable ? 3 * bit : bit);
    }
    bit *= 4;
    const { duplicated, reordered } = flawsOf(world, log);
    codes.push(
      STATUSES[broker.status],
      bitsOf(
        isr.includes(broker.id),
        elr.includes(broker.id),
        broker.stoppedCleanly,
        required(world.controller.brokers, broker.id).status === 'fenced',
      ),
      bitsOf(isIsolated(world, broker.id), leadership !== null, duplicated.size > 0, reordered.size > 0),
    );
  }
  const cuts = faultyLinks(world);
  codes.push(cuts.length);
  for (const { link } of cuts) codes.push(placeOf(link[0]), placeOf(link[1]));
  let previous = -1;
  for (const [index, { result, lost, committedOffset }] of world.records.entries()) {
    const kind = (copies[index] as number) * 16 + RESULTS[result] * 4 + bitsOf(lost, committedOffset === null);
    if (kind !== previous) codes.push(kind & 0xff, (kind >> 8) & 0xff, kind >> 16);
    previous = kind;
  }
  return String.fromCharCode(...codes);
}
