import { added } from '../../kernel/lists.ts';
import { type Entry, idsOf } from '../../log/state.ts';
import type { Context } from '../../protocol/context.ts';
import { CONTROLLER, type ConsumerAnswer, type MessageOf, requestFor } from '../../protocol/messages.ts';
import { REFRESH_BACKOFF_MS, watchMetadata } from './metadata.ts';
import { jump, resetByPolicy } from './positions.ts';
import { proceed } from './reading.ts';
import { type Consumer, type Cursor, readsCommitted } from './state.ts';

/** A consumer's requests to leaders. After Fetcher and OffsetFetcher. */

/** A position is looked up as soon as it is missing; records are fetched only while the application reads. */
export function requestWhatIsNeeded(ctx: Context, consumer: Consumer): void {
  for (const cursor of consumer.cursors) {
    const { partition, position, reset } = cursor;
    if (cursor.request) continue;
    const broker = consumer.image.partitions.get(partition)?.leader;
    if (broker == null) watchMetadata(ctx, consumer);
    if (broker == null || cursor.error) continue;
    const wantsRecords =
      position && consumer.activity && !consumer.fetched.some((fetched) => fetched.cursor === cursor);
    const ask =
      reset?.ask ?? (wantsRecords ? { kind: 'fetch' as const, offset: position.offset, epoch: position.epoch } : null);
    if (!ask) continue;
    const id = ++consumer.lastRequestId;
    cursor.request = { id, broker, isFetch: !reset };
    ctx.send(broker, { type: 'consumer-fetch', partition, id, ask, readsCommitted: readsCommitted(consumer) });
  }
}

export function cancelRequest(ctx: Context, cursor: Cursor): void {
  if (cursor.request) ctx.send(cursor.request.broker, { type: 'consumer-fetch-cancel', partition: cursor.partition });
  cursor.request = null;
}

export function onFetchResponse(
  ctx: Context,
  consumer: Consumer,
  { id, answer }: MessageOf<'consumer-fetch-response'>,
): void {
  const cursor = consumer.cursors.find(({ request }) => request?.id === id);
  if (!cursor) return;
  const { reset } = cursor;
  if (answer.kind === 'not-leader') {
    ctx.after(REFRESH_BACKOFF_MS, retry, { cursor, id });
    return;
  }
  cursor.request = null;
  if (answer.kind === 'data') buffer(ctx, cursor, answer);
  if (answer.kind === 'offset' && reset)
    jump(ctx, cursor, { offset: answer.offset, epoch: null }, reset.reason, reset.target);
  if (answer.kind === 'out-of-range') resetByPolicy(ctx, cursor, 'out-of-range', 'OffsetOutOfRangeException');
  if (answer.kind === 'diverged') {
    // Whatever the reset policy, the client goes back to where the logs part (KIP-320), unless there is none.
    const { endOffset: offset, epoch } = answer;
    ctx.cause = consumer.image.partitions.get(cursor.partition)?.electedBy ?? null;
    if (consumer.settings['auto.offset.reset'] === 'none') cursor.error = 'LogTruncationException';
    else jump(ctx, cursor, { offset, epoch }, 'truncation', offset);
  }
  proceed(ctx, consumer);
}

function retry(ctx: Context, { cursor, id }: { cursor: Cursor; id: number }): void {
  if (cursor.request?.id !== id) return;
  cursor.request = null;
  ctx.send(CONTROLLER, requestFor(null));
}

/** A fetch returns whole batches, so the client skips the records before its position. */
function buffer(ctx: Context, cursor: Cursor, { batches, aborted }: ConsumerAnswer & { kind: 'data' }): void {
  const last = batches.at(-1);
  const from = cursor.position?.offset ?? 0;
  if (!last) return;
  let entries: { entry: Entry; epoch: number }[] = [];
  let skipped = 0;
  for (const batch of batches) {
    if (batch === aborted[skipped]) {
      skipped++;
      continue;
    }
    for (const entry of batch.entries)
      if (entry.offset >= from) entries = added(entries, { entry, epoch: batch.leaderEpoch });
  }
  const end = { offset: last.lastOffset + 1, epoch: last.leaderEpoch };
  cursor.consumer.fetched.push({ cursor, entries, end, cause: ctx.cause, atMs: ctx.nowMs, next: 0 });
  if (skipped > 0)
    ctx.emit({
      type: 'aborted-skipped',
      consumer: cursor.consumer.name,
      partition: cursor.partition,
      records: idsOf(aborted),
    });
}
