import { required } from '../../kernel/assert.ts';
import type { Context } from '../../protocol/context.ts';
import { CONTROLLER, type MessageOf, requestFor } from '../../protocol/messages.ts';
import { scheduleSending } from './sender.ts';
import type { Connection, Producer } from './state.ts';

/** How a producer finds leaders and reaches them. After NetworkClient and Metadata. */

/** reconnect.backoff.ms and reconnect.backoff.max.ms */
const RECONNECT_BACKOFF_MS = { first: 50, max: 1000 };

/** After ExponentialBackoff: it doubles, varies by a fifth either way, and never passes its maximum. */
function backoffMs(ctx: Context, producer: Producer, failures: number, firstMs: number, maxMs: number): number {
  const percent = 80 + ctx.draw(0, producer.backoffDraws++, 41);
  const nominalMs = Math.min(firstMs * 2 ** Math.min(failures, 30), maxMs);
  return Math.min(Math.round((nominalMs * percent) / 100), maxMs);
}

export function retryBackoffMs(ctx: Context, producer: Producer, failures: number): number {
  const { settings } = producer;
  return backoffMs(ctx, producer, failures, settings['retry.backoff.ms'], settings['retry.backoff.max.ms']);
}

export function connect(ctx: Context, connection: Connection): void {
  if (connection.isConnecting) return;
  connection.isConnecting = true;
  const waitMs = Math.max(0, connection.retryAtMs - ctx.nowMs);
  ctx.after(waitMs + ctx.roundTripMs(connection.broker), knock, connection.broker);
}

function knock(ctx: Context, broker: number): void {
  ctx.send(broker, { type: 'connect' });
}

export function onConnectResponse(ctx: Context, producer: Producer, { socketId }: MessageOf<'connect-response'>): void {
  const connection = required(producer.connections, ctx.sender);
  connection.isConnecting = false;
  if (socketId === null) noteDisconnected(ctx, connection);
  else Object.assign(connection, { socketId, isUsed: false, failures: 0 });
  scheduleSending(ctx, producer, ctx.nowMs);
}

export function noteDisconnected(ctx: Context, connection: Connection): void {
  const { first, max } = RECONNECT_BACKOFF_MS;
  connection.socketId = null;
  connection.retryAtMs = ctx.nowMs + backoffMs(ctx, connection.producer, connection.failures++, first, max);
  refreshMetadata(ctx, connection.producer);
}

export function refreshMetadata(ctx: Context, producer: Producer): void {
  if (producer.refresh) return;
  producer.refresh = 'due';
  const waitMs = Math.max(0, producer.refreshNotBeforeMs - ctx.nowMs);
  ctx.after(waitMs + ctx.roundTripMs(CONTROLLER), askForMetadata, producer);
}

function askForMetadata(ctx: Context, producer: Producer): void {
  producer.refresh = 'asked';
  ctx.send(CONTROLLER, requestFor(null));
}

export function onMetadata(ctx: Context, producer: Producer, { image }: MessageOf<'metadata-response'>): void {
  if (producer.refresh === 'asked') {
    producer.refresh = null;
    producer.idleRefreshes = producer.image.offset === image.offset ? producer.idleRefreshes + 1 : 0;
    producer.refreshNotBeforeMs = ctx.nowMs + retryBackoffMs(ctx, producer, producer.idleRefreshes);
    ctx.start(producer.metadataAge, requestFor(image));
  } else producer.metadataAge.payload = requestFor(image);
  producer.image = image;
  scheduleSending(ctx, producer, ctx.nowMs);
}
