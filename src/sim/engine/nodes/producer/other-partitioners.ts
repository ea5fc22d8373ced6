import { required } from '../../kernel/assert.ts';
import type { Context } from '../../protocol/context.ts';
import type { PartitionId } from '../../protocol/facts.ts';
import { routeKey } from './client-hashes.ts';
import { availablePartitions, drawPartition } from './partitioner.ts';
import type { Placement, Producer } from './state.ts';

/** librdkafka's sticky.partitioning.linger.ms */
const STICKY_MS = 10;

/** After librdkafka's `consistent_random` and Sarama's NewHashPartitioner. */
export function placeAsOtherClient(ctx: Context, producer: Producer, topic: string, key: string | null): Placement {
  const { partitions } = required(producer.image.topics, topic);
  const route = routeKey(producer.settings.partitioner, key, partitions.length);
  if (route.kind === 'hashed') return { partition: partitions[route.partition] as PartitionId, placement: 'key' };
  if (route.kind === 'random') return { partition: drawPartition(ctx, producer, topic), placement: 'random' };
  let choice = producer.sticky.get(topic);
  if (
    !choice ||
    ctx.nowMs >= choice.chosenAtMs + STICKY_MS ||
    !availablePartitions(producer, topic).includes(choice.partition)
  ) {
    choice = { partition: drawPartition(ctx, producer, topic), producedBytes: 0, chosenAtMs: ctx.nowMs };
    producer.sticky.set(topic, choice);
  }
  return { partition: choice.partition, placement: 'sticky' };
}
