import { added, keepOnly } from '../../kernel/lists.ts';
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
  keepOnly(consumer.idle, (cursor) => {
    cursor.isIdle = !cursor.request && staysIdle(ctx, cursor);
    return cursor.isIdle;
  });
}

/** Sends the request that it needs, if it can. */
function staysIdle(ctx: Context, cursor: Cursor): boolean {
  const { consumer, partition, position, reset } = cursor;
  const broker = consumer.image.partitions.get(partition)?.leader;
  if (broker == null) watchMetadata(ctx, consumer);
  if (broker == null || cursor.error) return true;
  if (cursor.isBuffered) return false;
  const ask =
    reset?.ask ??
    (position && consumer.activity && { kind: 'fetch' as const, offset: position.offset, epoch: position.epoch });
  if (!ask) return true;
  const id = ++consumer.lastRequestId;
  cursor.request = { id, broker, isFetch: !reset };
  ctx.send(broker, { type: 'consumer-fetch', partition, id, ask, readsCommitted: readsCommitted(consumer) });
  return false;
}

/** Of the first cursor with this index or a higher one. */
function placeOf(cursors: readonly Cursor[], index: number): number {
  let low = 0;
  for (let high = cursors.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((cursors[middle] as Cursor).index < index) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function markIdle(cursor: Cursor): void {
  if (cursor.isIdle) return;
  cursor.isIdle = true;
  const { idle } = cursor.consumer;
  const place = placeOf(idle, cursor.index);
  if (place === idle.length) idle.push(cursor);
  else idle.splice(place, 0, cursor);
}

function endRequest(cursor: Cursor): void {
  cursor.request = null;
  markIdle(cursor);
}

export function cancelRequest(ctx: Context, cursor: Cursor): void {
  if (cursor.request) ctx.send(cursor.request.broker, { type: 'consumer-fetch-cancel', partition: cursor.partition });
  endRequest(cursor);
}

export function onFetchResponse(
  ctx: Context,
  consumer: Consumer,
  { partition, id, answer }: MessageOf<'consumer-fetch-response'>,
): void {
  const { cursors, image } = consumer;
  const cursor = cursors[placeOf(cursors, image.partitions.get(partition)?.index ?? 0)];
  if (cursor?.request?.id !== id) return;
  const { reset } = cursor;
  if (answer.kind === 'not-leader') {
    ctx.after(REFRESH_BACKOFF_MS, retry, { cursor, id });
    return;
  }
  endRequest(cursor);
  if (answer.kind === 'data') buffer(ctx, cursor, answer);
  if (answer.kind === 'offset' && reset)
    jump(ctx, cursor, { offset: answer.offset, epoch: null }, reset.reason, reset.target);
  if (answer.kind === 'out-of-range') resetByPolicy(ctx, cursor, 'out-of-range', 'OffsetOutOfRangeException');
  if (answer.kind === 'diverged') {
    // Whatever the reset policy, the client goes back to where the logs part (KIP-320), unless there is none.
    const { endOffset: offset, epoch } = answer;
    ctx.cause = image.partitions.get(partition)?.electedBy ?? null;
    if (consumer.settings['auto.offset.reset'] === 'none') cursor.error = 'LogTruncationException';
    else jump(ctx, cursor, { offset, epoch }, 'truncation', offset);
  }
  proceed(ctx, consumer);
}

function retry(ctx: Context, { cursor, id }: { cursor: Cursor; id: number }): void {
  if (cursor.request?.id !== id) return;
  endRequest(cursor);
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
  cursor.isBuffered = true;
  cursor.consumer.fetched.push({ cursor, entries, end, cause: ctx.cause, atMs: ctx.nowMs, next: 0 });
  if (skipped > 0)
    ctx.emit({
      type: 'aborted-skipped',
      consumer: cursor.consumer.name,
      partition: cursor.partition,
      records: idsOf(aborted),
    });
}
