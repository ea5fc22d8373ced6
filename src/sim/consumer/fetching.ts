import { receiveConsumerRequest } from '../broker/consumer-server.ts';
import { after, required } from '../core/events.ts';
import { added } from '../core/lists.ts';
import { transmit } from '../core/network.ts';
import type { World } from '../core/world.ts';
import type { Batch, Entry } from '../log/state.ts';
import { REFRESH_BACKOFF_MS, refreshConsumerMetadata } from './metadata.ts';
import { jump, resetByPolicy } from './positions.ts';
import { proceed } from './reading.ts';
import type { Consumer, ConsumerAnswer, ConsumerRequest, Cursor } from './state.ts';

/** A consumer's requests to leaders. After Fetcher and OffsetFetcher. */

/** A position is looked up as soon as it is missing; records are fetched only while the application reads. */
export function requestWhatIsNeeded(world: World, consumer: Consumer): void {
  for (const cursor of consumer.cursors) {
    const { partition, position, reset } = cursor;
    if (cursor.request || cursor.error) continue;
    const leader = consumer.image.partitions.get(partition)?.leader;
    if (leader == null) continue;
    const wantsRecords =
      position && consumer.activity && !consumer.fetched.some((fetched) => fetched.cursor === cursor);
    const ask =
      reset?.ask ?? (wantsRecords ? { kind: 'fetch' as const, offset: position.offset, epoch: position.epoch } : null);
    if (!ask) continue;
    const broker = required(world.brokers, leader);
    cursor.request = { cursor, broker, ask };
    const label = { kind: 'consume', partition, offset: reset ? undefined : position?.offset } as const;
    transmit(world, consumer, broker, label, receiveConsumerRequest, cursor.request);
  }
}

export function receiveConsumerAnswer(
  world: World,
  { request, answer }: { request: ConsumerRequest; answer: ConsumerAnswer },
): void {
  const { cursor } = request;
  const { consumer, reset } = cursor;
  if (cursor.request !== request) return;
  if (answer.kind === 'not-leader') {
    after(world, REFRESH_BACKOFF_MS, retry, request);
    return;
  }
  cursor.request = null;
  if (answer.kind === 'data') buffer(world, cursor, answer.batches);
  if (answer.kind === 'offset' && reset)
    jump(world, cursor, { offset: answer.offset, epoch: null }, reset.reason, reset.target);
  if (answer.kind === 'out-of-range') resetByPolicy(world, cursor, 'out-of-range', 'OffsetOutOfRangeException');
  if (answer.kind === 'diverged') {
    // Whatever the reset policy, the client goes back to where the logs part (KIP-320), unless there is none.
    const { endOffset: offset, epoch } = answer;
    world.cause = consumer.image.partitions.get(cursor.partition)?.electedBy ?? null;
    if (consumer.settings['auto.offset.reset'] === 'none') cursor.error = 'LogTruncationException';
    else jump(world, cursor, { offset, epoch }, 'truncation', offset);
  }
  proceed(world, consumer);
}

function retry(world: World, request: ConsumerRequest): void {
  const { cursor } = request;
  if (cursor.request !== request) return;
  cursor.request = null;
  refreshConsumerMetadata(world, cursor.consumer);
  requestWhatIsNeeded(world, cursor.consumer);
}

/** A fetch returns whole batches, so the client skips the records before its position. */
function buffer(world: World, cursor: Cursor, batches: readonly Batch[]): void {
  const last = batches.at(-1);
  const from = cursor.position?.offset ?? 0;
  if (!last) return;
  let entries: { entry: Entry; epoch: number }[] = [];
  for (const batch of batches) {
    for (const entry of batch.entries)
      if (entry.offset >= from) entries = added(entries, { entry, epoch: batch.leaderEpoch });
  }
  const end = { offset: last.lastOffset + 1, epoch: last.leaderEpoch };
  cursor.consumer.fetched.push({ cursor, entries, end, cause: world.cause, next: 0 });
}
