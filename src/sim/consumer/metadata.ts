import { after, required } from '../core/events.ts';
import { wake } from '../core/timer.ts';
import type { World } from '../core/world.ts';
import { requestWhatIsNeeded } from './fetching.ts';
import { beginRebalance, rejoin } from './group.ts';
import type { Consumer } from './state.ts';

/** How long a consumer that can't reach a leader takes to ask for metadata again. */
export const REFRESH_BACKOFF_MS = 200;

/** A consumer with a leaderless partition keeps asking, so it hears soon. Any other hears at `metadata.max.age.ms`. */
export function noticeNewImage(world: World, consumer: Consumer): void {
  wake(world, consumer.metadataAge);
  if (consumer.cursors.some(({ partition }) => consumer.image.partitions.get(partition)?.leader == null)) {
    after(world, REFRESH_BACKOFF_MS, refreshConsumerMetadata, consumer);
  }
}

export function refreshConsumerMetadata(world: World, consumer: Consumer): void {
  const { image } = world.controller;
  if (!consumer.member || consumer.image === image) return;
  consumer.image = image;
  for (const cursor of consumer.cursors) {
    if (cursor.request?.broker.id !== image.partitions.get(cursor.partition)?.leader) cursor.request = null;
  }
  const { group } = consumer;
  if (group.rebalance === null && required(image.topics, consumer.topic).partitions.length !== group.partitionCount) {
    world.cause = null;
    beginRebalance(world, group, 'partitions-added');
    rejoin(world, consumer);
  }
  requestWhatIsNeeded(world, consumer);
}
