import { isServing } from '../broker/state.ts';
import { after } from '../core/events.ts';
import { latencyMs } from '../core/network.ts';
import { draw } from '../core/random.ts';
import { startTimer } from '../core/timer.ts';
import type { World } from '../core/world.ts';
import { scheduleSending } from './sender.ts';
import type { Connection, Producer } from './state.ts';

/** How a producer finds leaders and reaches them. After NetworkClient and Metadata. */

/** reconnect.backoff.ms and reconnect.backoff.max.ms */
const RECONNECT_BACKOFF_MS = { first: 50, max: 1000 };

/** After ExponentialBackoff: it doubles, varies by a fifth either way, and never passes its maximum. */
function backoffMs(world: World, producer: Producer, failures: number, firstMs: number, maxMs: number): number {
  const percent = 80 + draw(world.seed, producer.actor, producer.backoffDraws++, 41);
  const nominalMs = Math.min(firstMs * 2 ** Math.min(failures, 30), maxMs);
  return Math.min(Math.round((nominalMs * percent) / 100), maxMs);
}

export function retryBackoffMs(world: World, producer: Producer, failures: number): number {
  const { settings } = producer;
  return backoffMs(world, producer, failures, settings['retry.backoff.ms'], settings['retry.backoff.max.ms']);
}

export function openSocket(connection: Connection): void {
  const { producer, broker } = connection;
  connection.failures = 0;
  connection.socket = {
    producer,
    broker,
    inFlight: [],
    isUsed: false,
    closedByClient: false,
    unread: [],
    serving: null,
    hasTimeoutCheck: false,
    wasReset: false,
    closedByBroker: false,
    closedBy: null,
  };
  broker.sockets.push(connection.socket);
}

export function connect(world: World, connection: Connection): void {
  const { producer, broker } = connection;
  if (connection.isConnecting) return;
  connection.isConnecting = true;
  const waitMs = Math.max(0, connection.retryAtMs - world.nowMs);
  after(world, waitMs + 2 * latencyMs(world, producer, broker), finishConnecting, connection);
}

function finishConnecting(world: World, connection: Connection): void {
  connection.isConnecting = false;
  if (isServing(connection.broker)) openSocket(connection);
  else noteDisconnected(world, connection);
  scheduleSending(world, connection.producer, world.nowMs);
}

export function noteDisconnected(world: World, connection: Connection): void {
  const { first, max } = RECONNECT_BACKOFF_MS;
  connection.socket = null;
  connection.retryAtMs = world.nowMs + backoffMs(world, connection.producer, connection.failures++, first, max);
  refreshMetadata(world, connection.producer);
}

/** Some broker is assumed to answer with the controller's current view. */
export function refreshMetadata(world: World, producer: Producer): void {
  if (producer.isRefreshing) return;
  producer.isRefreshing = true;
  const waitMs = Math.max(0, producer.refreshNotBeforeMs - world.nowMs);
  after(world, waitMs + 2 * latencyMs(world, producer, world.controller), receiveMetadata, producer);
}

function receiveMetadata(world: World, producer: Producer): void {
  producer.isRefreshing = false;
  producer.idleRefreshes = producer.image === world.controller.image ? producer.idleRefreshes + 1 : 0;
  producer.refreshNotBeforeMs = world.nowMs + retryBackoffMs(world, producer, producer.idleRefreshes);
  producer.image = world.controller.image;
  startTimer(world, producer.metadataAge, producer);
  scheduleSending(world, producer, world.nowMs);
}

export function onMetadataTooOld(world: World, producer: Producer): void {
  if (producer.image === world.controller.image) return;
  producer.image = world.controller.image;
  scheduleSending(world, producer, world.nowMs);
}
