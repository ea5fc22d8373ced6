import { required } from '../../kernel/assert.ts';
import { utf8 } from '../../log/record-format.ts';
import type { Context } from '../../protocol/context.ts';
import type { PartitionId } from '../../protocol/facts.ts';
import { murmur2 } from './murmur2.ts';
import type { Producer, StickyChoice } from './state.ts';

/** After the Java client's BuiltInPartitioner. */

export function partitionForKey(key: string, partitionCount: number): number {
  return (murmur2(utf8(key)) & 0x7fffffff) % partitionCount;
}

/** Where records without a key go for now. It moves after `batch.size` bytes, once no batch there is left half full. */
export function stickyChoice(
  ctx: Context,
  producer: Producer,
  topic: string,
  hasOpenBatch: (id: PartitionId) => boolean,
): StickyChoice {
  const current = producer.sticky.get(topic);
  const quotaBytes = Math.max(1, producer.settings['batch.size']);
  if (current && current.producedBytes < (hasOpenBatch(current.partition) ? 2 * quotaBytes : quotaBytes))
    return current;
  const next = { partition: drawPartition(ctx, producer, topic), producedBytes: 0, chosenAtMs: ctx.nowMs };
  producer.sticky.set(topic, next);
  return next;
}

/** Those with a leader, or all if none has one. */
export function availablePartitions({ image }: Producer, topic: string): readonly PartitionId[] {
  const { partitions } = required(image.topics, topic);
  const led = partitions.filter((id) => required(image.partitions, id).leader !== null);
  return led.length > 0 ? led : partitions;
}

export function drawPartition(ctx: Context, producer: Producer, topic: string): PartitionId {
  const candidates = availablePartitions(producer, topic);
  return candidates[ctx.draw(1, producer.stickyDraws++, candidates.length)] as PartitionId;
}
