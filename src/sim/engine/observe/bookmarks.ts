import { required } from '../kernel/assert.ts';
import type { Consumer } from '../nodes/consumer/state.ts';
import type { Group } from '../nodes/coordinator/state.ts';
import type { PartitionId } from '../protocol/facts.ts';
import type { World } from '../world.ts';
import { leaderReplica } from './losses.ts';

/** Where a group stands in one partition. */
export interface Bookmark {
  partition: PartitionId;
  index: number;
  /** The running member that has the partition. */
  owner: string | null;
  position: number | null;
  committed: number | null;
  /** The watermark less the commit, as `kafka-consumer-groups.sh` reports it. Null with no commit or no leader. */
  lag: number | null;
  /** The watermark less the position; less the commit while nobody has a position. */
  unread: number | null;
  /** The group has moved past everything before this offset, read or not. */
  reached: number;
}

/** The consumers that belong to the group, in it now or not. */
export function membersOf(world: World, group: string): Consumer[] {
  return [...world.consumers.values()].filter((consumer) => consumer.group === group);
}

export function bookmarksOf(world: World, group: Group): Bookmark[] {
  const consumers = membersOf(world, group.name);
  const owners = consumers.filter(({ isEvicted }) => !isEvicted);
  const cursors = new Map(owners.flatMap((consumer) => consumer.cursors).map((one) => [one.partition, one]));
  const partitions = [...world.controller.partitions.values()].filter(({ topic }) =>
    consumers.some((one) => one.topic === topic),
  );
  return partitions.map(({ id, index }) => {
    const cursor = cursors.get(id);
    const position = cursor?.position?.offset ?? null;
    const committed = group.committed.get(id)?.offset ?? null;
    const watermark = leaderReplica(world, id)?.highWatermark;
    const behind = (offset: number | null): number | null =>
      offset === null || watermark === undefined ? null : Math.max(0, watermark - offset);
    const owner = cursor?.consumer.name ?? null;
    return {
      partition: id,
      index,
      owner,
      position,
      committed,
      lag: behind(committed),
      unread: behind(position ?? committed),
      reached: required(world.reached, group.name).get(id) ?? 0,
    };
  });
}
