import { OFFSETS_TOPIC } from '../experiment/internal-topics.ts';
import { required } from '../kernel/assert.ts';
import { stateRecordsOf } from '../log/state-records.ts';
import { loadGroup } from '../nodes/coordinator/records.ts';
import type { Group } from '../nodes/coordinator/state.ts';
import { COORDINATOR, coordinatorOn } from '../protocol/messages.ts';
import { shardOf } from '../protocol/metadata.ts';
import type { World } from '../world.ts';
import { replicasOf } from './losses.ts';

/**
 * As the coordinator that the controller names has it. While there is none it has no `home`, and is what the log of the
 * last leader would give.
 */
export function groupOf(world: World, name: string): Group {
  const shard = shardOf(world.controller, OFFSETS_TOPIC, name);
  if (!shard) return required(required(world.coordinators, COORDINATOR).groups, name);
  const hosted = shard.leader !== null && world.coordinators.get(coordinatorOn(shard.leader))?.groups.get(name);
  if (hosted) return hosted;
  const last = replicasOf(world, shard.id).find(
    ({ broker }) => broker.id === (shard.leader ?? shard.lastKnownLeader ?? shard.isr[0]),
  );
  const records = last ? stateRecordsOf(last.log) : [];
  return loadGroup(name, null, records, world.nowMs);
}

export function groupsOf(world: World): Group[] {
  return [...world.reached.keys()].map((name) => groupOf(world, name));
}
