import type { TopicSettings } from './settings.ts';

/** Kafka's own topics. Each places a coordinator on the leaders of its partitions, which store its state. */

export const OFFSETS_TOPIC = '__consumer_offsets';
export const TRANSACTIONS_TOPIC = '__transaction_state';

/** What Kafka creates each of them with. */
export const OFFSETS_TOPIC_SETTINGS: Partial<TopicSettings> = {
  'cleanup.policy': 'compact',
  'segment.bytes': 100 * 2 ** 20,
};

/** The partition that stores the state of `key`, such as a group's id: Java's `hashCode`, through Utils.abs. */
export function partitionFor(key: string, count: number): number {
  let hash = 0;
  for (let index = 0; index < key.length; index++) hash = (Math.imul(hash, 31) + key.charCodeAt(index)) | 0;
  return (Math.abs(hash) % 2 ** 31) % count;
}
