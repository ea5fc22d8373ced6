import { TRANSACTIONS_TOPIC } from '../../experiment/internal-topics.ts';
import { eachWithCause } from '../../kernel/events.ts';
import type { Context, Handlers } from '../../protocol/context.ts';
import type { MessageOf, ToConsumer, ToTenant } from '../../protocol/messages.ts';
import { shardOf } from '../../protocol/metadata.ts';
import { askForImage } from '../../protocol/relay.ts';
import type { ToTransactionCoordinator } from '../../protocol/transaction-messages.ts';
import { beginMarkers, onImage, onMarkerResponse, onPeerReset } from './markers.ts';
import { addPartitions, answer, endTransaction, initProducer, prepare, serve } from './requests.ts';
import { createEntry, type Entry, type Stored, type TransactionCoordinator } from './state.ts';
import { onAppended, transit } from './transitions.ts';

/** The transaction coordinator: one in each broker if the cluster has its topic, and otherwise one outside the faults. */

function create(
  ctx: Context,
  setup: Omit<TransactionCoordinator, 'entries' | 'lastId' | 'isWatching'>,
): TransactionCoordinator {
  const { config, broker, transactionalIds } = setup;
  const coordinator = { ...setup, entries: new Map(), lastId: 0, isWatching: false };
  for (const id of broker === null ? transactionalIds : [])
    coordinator.entries.set(id, createEntry(coordinator, id, null, null));
  const aborting = ctx.timer(config['transaction.abort.timed.out.transaction.cleanup.interval.ms'], abortTimedOut);
  const expiring = ctx.timer(config['transaction.remove.expired.transaction.cleanup.interval.ms'], expireIds);
  ctx.startMidPeriod(aborting, coordinator, 1 + (broker ?? 0));
  ctx.start(expiring, coordinator);
  return coordinator;
}

/** Returns when the next one is due. */
function whenDue(
  ctx: Context,
  { entries }: TransactionCoordinator,
  dueAtMs: (stored: Stored) => number | false,
  act: (entry: Entry) => void,
): number {
  let nextMs = Number.POSITIVE_INFINITY;
  eachWithCause(ctx, entries.values(), (entry) => {
    const atMs = entry.stored && !entry.pending && dueAtMs(entry.stored);
    if (typeof atMs !== 'number') return;
    nextMs = Math.min(nextMs, atMs);
    if (atMs <= ctx.nowMs) act(entry);
  });
  return nextMs;
}

function abortTimedOut(ctx: Context, coordinator: TransactionCoordinator): number {
  return whenDue(
    ctx,
    coordinator,
    ({ status, startedAtMs, timeoutMs }) => status === 'ongoing' && startedAtMs + timeoutMs + 1,
    (entry) => prepare(ctx, entry, 'abort', 'timeout', null),
  );
}

function expireIds(ctx: Context, coordinator: TransactionCoordinator): number {
  const afterMs = coordinator.config['transactional.id.expiration.ms'];
  return whenDue(
    ctx,
    coordinator,
    ({ status, updatedAtMs }) => (status === 'empty' || status === 'complete') && updatedAtMs + afterMs,
    (entry) => transit(ctx, entry, null, null),
  );
}

/** A decision that is in the log is carried out by whoever loads it. */
function onShardRole(
  ctx: Context,
  coordinator: TransactionCoordinator,
  { partition, records }: MessageOf<'shard-role'>,
): void {
  const { entries, image, transactionalIds } = coordinator;
  const broker = ctx.sender;
  eachWithCause(ctx, transactionalIds, (transactionalId) => {
    if (shardOf(image, TRANSACTIONS_TOPIC, transactionalId)?.id !== partition) return;
    const old = entries.get(transactionalId);
    entries.delete(transactionalId);
    if (old?.pending?.asker) answer(ctx, old.pending.asker, 'unavailable');
    if (old) old.pending = null;
    if (!records) return;
    const stored = (records.findLast(({ key }) => key === transactionalId)?.state ?? null) as Stored | null;
    const entry = createEntry(coordinator, transactionalId, partition, stored);
    entries.set(transactionalId, entry);
    if (!stored) return;
    ctx.emit({ type: 'transaction-loaded', broker, partition, transactionalId, status: stored.status });
    if (stored.status === 'prepare') beginMarkers(ctx, entry, 'loaded');
  });
}

function onMetadataChanged(ctx: Context, coordinator: TransactionCoordinator): void {
  coordinator.isWatching = false;
  askForImage(ctx, coordinator.broker);
}

type Inbox = ToTransactionCoordinator & ToTenant & Pick<ToConsumer, 'metadata-response' | 'metadata-changed'>;

const handlers: Handlers<TransactionCoordinator, Inbox> = {
  'init-producer': serve(initProducer),
  'add-partitions-to-transaction': serve(addPartitions),
  'end-transaction': serve(endTransaction),
  'write-marker-response': onMarkerResponse,
  'peer-reset': onPeerReset,
  'metadata-response': onImage,
  'metadata-changed': onMetadataChanged,
  'shard-role': onShardRole,
  'shard-wants-repeats': onMetadataChanged,
  'shard-append-response': onAppended,
};

export const TRANSACTION_COORDINATOR_ROLE = { isServer: false, handlers, create };
