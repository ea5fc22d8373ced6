import { OFFSETS_TOPIC } from '../../experiment/internal-topics.ts';
import { assert } from '../../kernel/assert.ts';
import type { Context } from '../../protocol/context.ts';
import { CONTROLLER, COORDINATOR, type MessageOf } from '../../protocol/messages.ts';
import { partitionId } from '../../protocol/metadata.ts';
import { askForImage, patientBackoffMs, sendAlong, wayThrough } from '../../protocol/relay.ts';
import {
  type Entry,
  isHosted,
  type Marker,
  type Stored,
  type TransactionCoordinator,
  type Transition,
} from './state.ts';
import { transit } from './transitions.ts';

/** The second phase: a marker to each partition's leader, for as long as it takes. After TransactionMarkerChannelManager. */

/** The markers' way to the leaders. */
const SENDING_MS = 5;
const BACKOFF_MS = 100;
/** The broker's request.timeout.ms */
const REQUEST_TIMEOUT_MS = 30_000;

export function beginMarkers(ctx: Context, entry: Entry, reason: Transition['reason']): void {
  const { transactionalId, producerId, epoch, result, partitions, timeoutMs } = entry.stored as Stored;
  assert(result, 'markers follow a decision');
  const values = { transactionalId, producerId, epoch: epoch - 1, result, reason, partitions, timeoutMs };
  ctx.emit({ type: 'transaction-decided', ...values });
  entry.patientSinceMs = ctx.nowMs;
  entry.markers = partitions.map((partition) => ({ entry, partition, id: 0, sentTo: null, isDue: false }));
  for (const marker of entry.markers) ctx.after(SENDING_MS, retry, { marker, id: 0 });
  completeIfMarked(ctx, entry);
}

function retry(ctx: Context, { marker, id }: { marker: Marker; id: number }): void {
  const { entry } = marker;
  if (marker.id !== id || !entry.markers.includes(marker) || !isHosted(entry)) return;
  marker.isDue = true;
  askForImage(ctx, entry.coordinator.broker);
}

function retryAfter(ctx: Context, marker: Marker, delayMs: number): void {
  marker.id = ++marker.entry.coordinator.lastId;
  ctx.after(delayMs, retry, { marker, id: marker.id });
}

const backoffMs = (ctx: Context, { patientSinceMs }: Entry): number =>
  patientBackoffMs(BACKOFF_MS, ctx.nowMs - patientSinceMs);

function backOff(ctx: Context, marker: Marker): void {
  const { coordinator } = marker.entry;
  marker.sentTo = null;
  retryAfter(ctx, marker, backoffMs(ctx, marker.entry));
  // A broker tells its tenants of every change unasked.
  if (coordinator.broker !== null || coordinator.isWatching) return;
  coordinator.isWatching = true;
  ctx.send(CONTROLLER, { type: 'metadata-watch' });
}

const markersOf = ({ entries }: TransactionCoordinator): Marker[] =>
  [...entries.values()].flatMap(({ markers }) => markers);

export function onImage(
  ctx: Context,
  coordinator: TransactionCoordinator,
  { image }: MessageOf<'metadata-response'>,
): void {
  const isNews = image.offset !== coordinator.image.offset;
  coordinator.image = image;
  for (const entry of isNews ? coordinator.entries.values() : []) {
    entry.patientSinceMs = ctx.nowMs;
    if (entry.isFailing) retryCompletion(ctx, entry);
  }
  for (const marker of markersOf(coordinator)) {
    if (marker.isDue) send(ctx, marker);
    else if (isNews && marker.id > 0 && marker.sentTo === null) backOff(ctx, marker);
  }
}

function send(ctx: Context, marker: Marker): void {
  const { entry, partition } = marker;
  const { image, address, broker } = entry.coordinator;
  const { transactionalId, producerId, epoch, result } = entry.stored as Stored;
  assert(result, 'markers follow a decision');
  marker.isDue = false;
  if (partition === partitionId(OFFSETS_TOPIC, 0) && !image.topics.has(OFFSETS_TOPIC)) {
    ctx.send(COORDINATOR, { type: 'shard-marker', partition, producerId, result });
    confirm(ctx, marker);
    return;
  }
  marker.sentTo = image.partitions.get(partition)?.leader ?? null;
  // Kafka takes a partition without a leader for a deleted one, and so leaves the transaction hanging there.
  if (marker.sentTo === null) {
    ctx.emit({ type: 'marker-skipped', transactionalId, partition, result });
    confirm(ctx, marker);
    return;
  }
  retryAfter(ctx, marker, REQUEST_TIMEOUT_MS);
  const way = wayThrough(address, broker, marker.sentTo);
  const coordinatorEpoch = image.partitions.get(entry.shard ?? '')?.leaderEpoch ?? 0;
  const values = { transactionalId, producerId, epoch, result, coordinatorEpoch };
  sendAlong(ctx, way, { type: 'write-marker', way, id: marker.id, partition, ...values });
}

export function onMarkerResponse(
  ctx: Context,
  { entries }: TransactionCoordinator,
  { transactionalId, id, result }: MessageOf<'write-marker-response'>,
): void {
  const marker = entries.get(transactionalId)?.markers.find((one) => one.id === id);
  if (!marker) return;
  if (result === 'stored') confirm(ctx, marker);
  else if (result === 'refused') backOff(ctx, marker);
  // A newer coordinator has been there, and this one gives the transaction up unfinished.
  else for (const other of marker.entry.markers) Object.assign(other, { id: -1, sentTo: null, isDue: false });
}

export function onPeerReset(
  ctx: Context,
  coordinator: TransactionCoordinator,
  { peer }: MessageOf<'peer-reset'>,
): void {
  for (const marker of markersOf(coordinator)) if (marker.sentTo === peer) backOff(ctx, marker);
}

function confirm(ctx: Context, marker: Marker): void {
  const { entry } = marker;
  entry.markers = entry.markers.filter((other) => other !== marker);
  completeIfMarked(ctx, entry);
}

function completeIfMarked(ctx: Context, entry: Entry): void {
  const { stored, markers, pending } = entry;
  if (stored?.status !== 'prepare' || markers.length > 0 || pending || !isHosted(entry)) return;
  transit(ctx, entry, { ...stored, status: 'complete', partitions: [] }, null);
}

export function retryCompletion(ctx: Context, entry: Entry): void {
  ctx.after(backoffMs(ctx, entry), completeIfMarked, entry);
}
