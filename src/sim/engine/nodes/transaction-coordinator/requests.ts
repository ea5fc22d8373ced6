import { PRODUCER_ID_STRIDE } from '../../log/idempotence.ts';
import type { TransactionResult } from '../../log/state.ts';
import type { Context } from '../../protocol/context.ts';
import type { MessageOf } from '../../protocol/messages.ts';
import { answerAlong } from '../../protocol/relay.ts';
import type { Refusal } from '../../protocol/transaction-messages.ts';
import type { Asker, Entry, Stored, TransactionCoordinator, Transition } from './state.ts';
import { transit } from './transitions.ts';

/** After TransactionCoordinator. Each decision returns a refusal, null for "already so", or nothing if it writes. */

type Verdict = Refusal | null | undefined;

export function answer(ctx: Context, { client, request }: Asker, outcome: Stored | Refusal): void {
  if (request.type === 'add-partitions-to-transaction') {
    const refusal = typeof outcome === 'string' ? outcome : null;
    answerAlong(ctx, request.way, { type: 'add-partitions-response', request: request.request, refusal });
    return;
  }
  const body =
    typeof outcome === 'string'
      ? { refusal: outcome }
      : { refusal: null, producerId: outcome.producerId, epoch: outcome.epoch };
  ctx.send(client, { type: 'transaction-response', id: request.id, ...body });
}

export function serve<Request extends Asker['request']>(
  decide: (ctx: Context, entry: Entry, request: Request, asker: Asker) => Verdict,
): (ctx: Context, coordinator: TransactionCoordinator, request: Request) => void {
  return (ctx, { entries }, request) => {
    const asker = { client: ctx.sender, request };
    const entry = entries.get(request.transactionalId);
    const verdict = entry ? (entry.pending ? 'concurrent' : decide(ctx, entry, request, asker)) : 'unavailable';
    if (verdict !== undefined) answer(ctx, asker, verdict ?? (entry?.stored as Stored));
  };
}

/** Every ending raises the epoch, so nothing that was sent before it can join a later transaction (KIP-890). */
export function prepare(
  ctx: Context,
  entry: Entry,
  result: TransactionResult,
  reason: Transition['reason'],
  asker: Asker | null,
): undefined {
  const stored = entry.stored as Stored;
  transit(ctx, entry, { ...stored, status: 'prepare', result, epoch: stored.epoch + 1 }, asker, reason);
}

export function initProducer(
  ctx: Context,
  entry: Entry,
  { timeoutMs }: MessageOf<'init-producer'>,
  asker: Asker,
): Verdict {
  const { stored, coordinator, transactionalId } = entry;
  if (timeoutMs <= 0 || timeoutMs > coordinator.config['transaction.max.timeout.ms']) return 'invalid-timeout';
  if (stored?.status === 'prepare') return 'concurrent';
  if (stored?.status === 'ongoing') return prepare(ctx, entry, 'abort', 'fenced', asker);
  const { producerId, epoch } = stored ?? { producerId: coordinator.nextProducerId, epoch: -1 };
  if (!stored) coordinator.nextProducerId += PRODUCER_ID_STRIDE;
  const next = { transactionalId, producerId, epoch: epoch + 1, timeoutMs, partitions: [], startedAtMs: 0 };
  transit(ctx, entry, { ...next, status: 'empty', result: null }, asker);
  return undefined;
}

export function addPartitions(
  ctx: Context,
  entry: Entry,
  request: MessageOf<'add-partitions-to-transaction'>,
  asker: Asker,
): Verdict {
  const { stored } = entry;
  if (stored?.producerId !== request.producerId) return 'unknown-id';
  if (stored.epoch !== request.epoch) return 'fenced';
  if (stored.status === 'prepare') return 'concurrent';
  const partitions = [...new Set([...stored.partitions, ...request.partitions])];
  if (partitions.length === stored.partitions.length) return null;
  const startedAtMs = stored.status === 'ongoing' ? stored.startedAtMs : ctx.nowMs;
  transit(ctx, entry, { ...stored, status: 'ongoing', result: null, partitions, startedAtMs }, asker);
  return undefined;
}

export function endTransaction(
  ctx: Context,
  entry: Entry,
  request: MessageOf<'end-transaction'>,
  asker: Asker,
): Verdict {
  const { stored } = entry;
  const { result, epoch } = request;
  if (stored?.producerId !== request.producerId) return 'unknown-id';
  const { status } = stored;
  // One epoch behind an ending is the producer that was in that transaction, whoever ended it.
  if (stored.result && stored.epoch === epoch + 1) {
    if (stored.result !== result) return 'invalid-state';
    return status === 'prepare' ? 'concurrent' : null;
  }
  if (stored.epoch !== epoch || status === 'prepare') return 'fenced';
  return status === 'ongoing' || result === 'abort' ? prepare(ctx, entry, result, 'asked', asker) : 'invalid-state';
}
