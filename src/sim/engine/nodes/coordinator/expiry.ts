import { eachWithCause } from '../../kernel/events.ts';
import type { Context } from '../../protocol/context.ts';
import type { Coordinator } from './state.ts';

/**
 * After OffsetMetadataManager.cleanupExpiredOffsets. A topic that a member subscribes to keeps its commits however old
 * they are, so the time counts from when the group became empty. Returns when the next commits will expire.
 */
export function expireOffsets(ctx: Context, { groups, config }: Coordinator): number {
  const retentionMs = config['offsets.retention.minutes'] * 60_000;
  let nextMs = Number.POSITIVE_INFINITY;
  eachWithCause(ctx, groups.values(), ({ name, members, committed, emptiedAtMs }) => {
    if (members.length > 0 || committed.size === 0) return;
    const idleMs = ctx.nowMs - emptiedAtMs;
    if (idleMs < retentionMs) {
      nextMs = Math.min(nextMs, emptiedAtMs + retentionMs);
      return;
    }
    ctx.emit({ type: 'offsets-expired', group: name, partitions: [...committed.keys()], idleMs, retentionMs });
    committed.clear();
  });
  return nextMs;
}
