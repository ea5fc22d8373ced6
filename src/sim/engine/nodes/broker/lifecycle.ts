import { eachWithCause } from '../../kernel/events.ts';
import { hold } from '../../kernel/task.ts';
import { dropEpochsFrom } from '../../log/epochs.ts';
import { durableOffset } from '../../log/log.ts';
import type { Command, ConnectionReset, Context } from '../../protocol/context.ts';
import type { DownCause } from '../../protocol/facts.ts';
import { CONTROLLER, type MessageOf } from '../../protocol/messages.ts';
import type { Image } from '../../protocol/metadata.ts';
import { BOOT_MS, SHUTDOWN_MS } from '../../protocol/process.ts';
import { unpark } from './fetch-server.ts';
import { fetchAfterBackoff } from './follower.ts';
import { applyImage, resign } from './metadata.ts';
import { closeSocket } from './produce-server.ts';
import type { Broker } from './state.ts';
import { checkpointWatermarks, restartLog, truncateReplica } from './storage.ts';

/** A broker's process: four ways to end, and one to begin. The durations are those of a small real broker. */

/** From registering until it has read the metadata log and loaded its own logs. */
const CATCH_UP_MS = 200;
const FIRST_REGISTRATION_BACKOFF_MS = 100;
/** initial.broker.registration.timeout.ms */
const REGISTRATION_TIMEOUT_MS = 60_000;

export const HEARTBEAT: MessageOf<'broker-heartbeat'> = Object.freeze({ type: 'broker-heartbeat' });

const hasQuorum = ({ controller }: Broker): boolean => controller !== CONTROLLER;

function finishTask(ctx: Context, broker: Broker): void {
  if (broker.task) ctx.release(broker.task);
  broker.task = null;
}

export function stopBroker(ctx: Context, broker: Broker, { task }: Command<'stop'>): void {
  if (broker.status === 'down' || broker.status === 'stopping') return;
  if (!broker.image) {
    endProcess(ctx, broker, 'stop');
    return;
  }
  finishTask(ctx, broker);
  broker.status = 'stopping';
  broker.task = hold(task);
  ctx.emit({ type: 'broker-stopping', broker: broker.id });
  ctx.send(broker.controller, { type: 'begin-shutdown' });
  if (!hasQuorum(broker)) beginClosing(ctx, broker);
}

export function beginClosing(ctx: Context, broker: Broker): void {
  ctx.after(SHUTDOWN_MS, closeCleanly, broker);
}

function closeCleanly(ctx: Context, broker: Broker): void {
  for (const { log } of broker.replicas.values()) log.flushedOffset = log.endOffset;
  checkpointWatermarks(ctx, broker);
  broker.stoppedCleanly = true;
  endProcess(ctx, broker, 'stop');
  ctx.send(broker.controller, { type: 'end-shutdown' });
}

/** The process dies at once. The page cache outlives it, unless the power goes or the disk does. */
export function crashBroker(ctx: Context, broker: Broker, { type: how }: Command<'kill' | 'power-off' | 'wipe'>): void {
  if (how === 'kill' && broker.status === 'down') return;
  endProcess(ctx, broker, how);
  if (how === 'kill') return;
  if (how === 'wipe') broker.stoppedCleanly = false;
  eachWithCause(ctx, broker.replicas.values(), (replica) => {
    if (how === 'wipe') {
      restartLog(ctx, replica, 0, how);
      replica.checkpointedWatermark = 0;
    } else truncateReplica(ctx, replica, durableOffset(replica.log, ctx.nowMs), how);
    ctx.note({ type: 'log-replaced', partition: replica.partition, reason: 'no-copy-left' });
  });
}

/** All that is volatile goes: the image, the sockets, the roles and the timers. */
export function endProcess(ctx: Context, broker: Broker, how: DownCause): void {
  ctx.goDown(ctx.emit({ type: 'broker-down', broker: broker.id, how }));
  if (hasQuorum(broker)) ctx.send(broker.controller, { type: 'process-ended', how });
  broker.status = 'down';
  broker.downCause = how;
  broker.incarnation++;
  broker.image = null;
  for (const socket of broker.sockets) closeSocket(ctx, socket);
  for (const replica of broker.replicas.values()) resign(ctx, replica);
  finishTask(ctx, broker);
}

export function startBroker(ctx: Context, broker: Broker, { task }: Command<'start'>): void {
  if (broker.status !== 'down') return;
  broker.status = 'starting';
  broker.task = hold(task);
  ctx.emit({ type: 'broker-starting', broker: broker.id });
  ctx.after(BOOT_MS, register, { broker, attempt: 0, deadlineMs: ctx.nowMs + BOOT_MS + REGISTRATION_TIMEOUT_MS });
}

/** It tries again unless an acceptance has come, since a request may get no answer at all. */
function register(
  ctx: Context,
  { broker, attempt, deadlineMs }: { broker: Broker; attempt: number; deadlineMs: number },
): void {
  const { image, incarnation, stoppedCleanly, config } = broker;
  if (image) return;
  if (ctx.nowMs >= deadlineMs) {
    endProcess(ctx, broker, 'registration-timeout');
    return;
  }
  ctx.send(broker.controller, { type: 'register', incarnation, stoppedCleanly, attempt });
  const backoffMs = Math.min(
    FIRST_REGISTRATION_BACKOFF_MS * 2 ** attempt,
    Math.floor(config['broker.session.timeout.ms'] / 2),
  );
  ctx.after(backoffMs, register, { broker, attempt: attempt + 1, deadlineMs });
}

export function onRegisterResponse(
  ctx: Context,
  broker: Broker,
  { image, attempt }: MessageOf<'register-response'>,
): void {
  const timeoutMs = broker.config['broker.session.timeout.ms'];
  if (image) recover(ctx, broker, image);
  else if (attempt === 0) ctx.emit({ type: 'registration-refused', broker: broker.id, timeoutMs });
}

/** Rebuilds what is volatile, from the disk and the controller's image. */
function recover(ctx: Context, broker: Broker, image: Image): void {
  const { cause } = ctx;
  ctx.comeUp();
  broker.stoppedCleanly = false;
  for (const replica of broker.replicas.values()) {
    const { log, checkpointedWatermark } = replica;
    replica.highWatermark = Math.max(log.startOffset, Math.min(checkpointedWatermark, log.endOffset));
    // After LogLoader: an epoch in which this replica led but wrote nothing is forgotten.
    dropEpochsFrom(log, log.endOffset);
  }
  ctx.start(broker.heartbeat, HEARTBEAT);
  for (const timer of broker.periodicTasks) ctx.start(timer, broker);
  applyImage(ctx, broker, image);
  ctx.cause = cause;
  ctx.after(CATCH_UP_MS, openForRequests, broker);
}

function openForRequests(ctx: Context, broker: Broker): void {
  if (broker.status !== 'starting') return;
  broker.status = 'running';
  broker.downCause = null;
  ctx.emit({ type: 'broker-up', broker: broker.id });
  ctx.send(broker.controller, { type: 'unfence' });
  ctx.after(CATCH_UP_MS, reportStarted, broker);
}

function reportStarted(ctx: Context, broker: Broker): void {
  if (broker.status === 'running') finishTask(ctx, broker);
}

/** Whatever was under way with that peer has gone with the old connection. */
export function onConnectionReset(ctx: Context, broker: Broker, { peer }: ConnectionReset): void {
  if (!broker.image) return;
  for (const replica of broker.replicas.values()) {
    const { leadership, state } = replica;
    if (state.leader === peer) fetchAfterBackoff(ctx, replica);
    for (const follower of leadership?.followers ?? []) if (follower.id === peer) unpark(ctx, follower);
    if (leadership && peer === CONTROLLER) leadership.proposal = null;
  }
  if (peer !== CONTROLLER) return;
  ctx.start(broker.heartbeat, HEARTBEAT);
  ctx.send(CONTROLLER, HEARTBEAT);
  // Its heartbeat gets through before its metadata fetch, so it hears what it missed and what follows in one image.
  if (broker.status === 'running') ctx.send(CONTROLLER, { type: 'unfence' });
  ctx.send(CONTROLLER, { type: 'metadata-fetch' });
}
