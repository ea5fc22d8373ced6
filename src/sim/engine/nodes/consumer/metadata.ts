import type { Context } from '../../protocol/context.ts';
import { CONTROLLER, type MessageOf, requestFor } from '../../protocol/messages.ts';
import { findCoordinator } from './discovery.ts';
import { cancelRequest, requestWhatIsNeeded } from './fetching.ts';
import { notePartitionCounts } from './group.ts';
import { type Consumer, isClassic } from './state.ts';

/** How long a consumer that can't reach a leader takes to ask for metadata again. */
export const REFRESH_BACKOFF_MS = 200;

/** A consumer with a leaderless partition keeps asking, so it hears soon. Any other hears at `metadata.max.age.ms`. */
export function watchMetadata(ctx: Context, consumer: Consumer): void {
  if (!consumer.isWatching) ctx.send(CONTROLLER, { type: 'metadata-watch' });
  consumer.isWatching = true;
}

export function onMetadataChanged(ctx: Context, consumer: Consumer): void {
  consumer.isWatching = false;
  findCoordinator(ctx, consumer);
  const hasLeaders = consumer.cursors.every(
    ({ partition }) => consumer.image.partitions.get(partition)?.leader != null,
  );
  if (hasLeaders && (isClassic(consumer) || consumer.status !== 'member')) return;
  watchMetadata(ctx, consumer);
  ctx.after(REFRESH_BACKOFF_MS, refreshMetadata, consumer);
}

export function refreshMetadata(ctx: Context, { image }: Consumer): void {
  ctx.send(CONTROLLER, requestFor(image));
}

export function onMetadata(ctx: Context, consumer: Consumer, { image }: MessageOf<'metadata-response'>): void {
  if (consumer.status !== 'member') return;
  const isNew = image !== consumer.image;
  consumer.image = image;
  consumer.metadataAge.payload = requestFor(image);
  for (const cursor of isNew ? consumer.cursors : []) {
    if (cursor.request?.broker !== image.partitions.get(cursor.partition)?.leader) cancelRequest(ctx, cursor);
  }
  notePartitionCounts(ctx, consumer);
  requestWhatIsNeeded(ctx, consumer);
}
