import { assert } from '../../kernel/assert.ts';
import type { Context } from '../../protocol/context.ts';
import type { MessageOf } from '../../protocol/messages.ts';
import { beginMarkers, retryCompletion } from './markers.ts';
import { answer } from './requests.ts';
import type { Asker, Entry, Stored, TransactionCoordinator, Transition } from './state.ts';

/** Writes to the transaction log, one at a time for each id. After TransactionStateManager. */

export function transit(
  ctx: Context,
  entry: Entry,
  state: Omit<Stored, 'updatedAtMs'> | null,
  asker: Asker | null,
  reason: Transition['reason'] = 'asked',
): void {
  const { coordinator, shard, transactionalId: key, stored } = entry;
  assert(!entry.pending, 'a transaction has one change under way');
  assert(stored?.status !== 'prepare' || state?.result === stored.result, 'a decision is final');
  const next = state && Object.freeze({ ...state, updatedAtMs: ctx.nowMs });
  const transition = { entry, id: ++coordinator.lastId, next, asker, reason };
  if (shard === null || coordinator.broker === null) {
    apply(ctx, transition);
    return;
  }
  entry.pending = transition;
  const value = next && [next.status, next.result ?? []].flat().join('-');
  const records = [{ key, value, state: next }];
  ctx.send(coordinator.broker, {
    type: 'shard-append',
    partition: shard,
    key,
    id: transition.id,
    records,
    isRepeat: false,
  });
  ctx.after((next ?? (stored as Stored)).timeoutMs, fail, transition);
}

export function onAppended(
  ctx: Context,
  { entries }: TransactionCoordinator,
  { key, id, result }: MessageOf<'shard-append-response'>,
): void {
  const pending = entries.get(key)?.pending;
  if (pending?.id === id) (result === 'stored' ? apply : fail)(ctx, pending);
}

/** After a timeout the record stays in the log, where the next coordinator may find it. */
function fail(ctx: Context, transition: Transition): void {
  const { entry, asker, next } = transition;
  const { coordinator, shard, transactionalId, pending, isFailing } = entry;
  if (pending !== transition || shard === null || coordinator.broker === null) return;
  entry.pending = null;
  entry.isFailing = true;
  if (!isFailing)
    ctx.emit({ type: 'transaction-write-failed', broker: coordinator.broker, partition: shard, transactionalId });
  if (asker) answer(ctx, asker, 'unavailable');
  if (next?.status === 'complete') retryCompletion(ctx, entry);
}

function apply(ctx: Context, { entry, next, asker, reason }: Transition): void {
  const { transactionalId, stored, coordinator } = entry;
  Object.assign(entry, { stored: next, pending: null, isFailing: false });
  if (!next) {
    const afterMs = coordinator.config['transactional.id.expiration.ms'];
    ctx.emit({ type: 'transactional-id-expired', transactionalId, afterMs });
    return;
  }
  const { status, result, timeoutMs } = next;
  if (status === 'ongoing') {
    const partitions = next.partitions.filter((partition) => !stored?.partitions.includes(partition));
    ctx.emit({ type: 'transaction-extended', transactionalId, partitions, timeoutMs });
  }
  if (status === 'prepare') beginMarkers(ctx, entry, reason);
  if (status === 'complete' && result) ctx.emit({ type: 'transaction-completed', transactionalId, result });
  // A new producer asks again, once the transaction of the one that it fenced is over.
  if (asker) answer(ctx, asker, reason === 'fenced' ? 'concurrent' : next);
}
