import { eachWithCause } from '../../kernel/events.ts';
import type { Context } from '../../protocol/context.ts';
import type { FactValues, PartitionId } from '../../protocol/facts.ts';
import { commitRecord } from './records.ts';
import type { Coordinator, Group, WriteResult } from './state.ts';
import { store } from './writes.ts';

/** After OffsetMetadataManager.cleanupExpiredOffsets, and each protocol's offsetExpirationCondition. */

/** From when a commit's retention counts. A topic that a member subscribes to keeps its commits however old they are. */
function idleSinceMs(group: Group, partition: PartitionId): number {
  const { members, protocol, rebalance, emptiedAtMs, committedAtMs } = group;
  const topic = partition.slice(0, partition.lastIndexOf('-'));
  const isClassic = protocol === 'classic';
  if (isClassic && members.length === 0) return emptiedAtMs;
  if (members.some((member) => member.topic === topic) || (isClassic && rebalance !== null))
    return Number.POSITIVE_INFINITY;
  return committedAtMs.get(partition) ?? emptiedAtMs;
}

/** Returns when the next commits will expire. */
export function expireOffsets(ctx: Context, { groups, config }: Coordinator): number {
  const retentionMs = config['offsets.retention.minutes'] * 60_000;
  let nextMs = Number.POSITIVE_INFINITY;
  eachWithCause(ctx, groups.values(), (group) => {
    if (group.home?.writes.length) return;
    const partitions = [...group.committed.keys()].filter((partition) => {
      if (group.pending.some((pending) => pending.partition === partition)) return false;
      const dueMs = idleSinceMs(group, partition) + retentionMs;
      if (dueMs > ctx.nowMs) nextMs = Math.min(nextMs, dueMs);
      return dueMs <= ctx.nowMs;
    });
    const tombstones = partitions.map((partition) => commitRecord(group, partition, null, null));
    if (partitions.length > 0) store(ctx, group, tombstones, onExpired, { group: group.name, partitions, retentionMs });
  });
  return nextMs;
}

function onExpired(ctx: Context, values: FactValues['offsets-expired'], result: WriteResult): void {
  if (result !== 'failed') ctx.emit({ type: 'offsets-expired', ...values });
}
