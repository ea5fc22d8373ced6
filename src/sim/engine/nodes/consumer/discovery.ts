import { OFFSETS_TOPIC } from '../../experiment/internal-topics.ts';
import type { Context } from '../../protocol/context.ts';
import { CONTROLLER, COORDINATOR, coordinatorOn, type GroupRequest, type MessageOf } from '../../protocol/messages.ts';
import { failIfEvicted } from './awaited.ts';
import { resumeJoining } from './group.ts';
import { watchMetadata } from './metadata.ts';
import { askForMissingPositions } from './reading.ts';
import type { Consumer, Handle } from './state.ts';

/** How a consumer finds its group's coordinator, and what waits until it has. After AbstractCoordinator. */

/** retry.backoff.ms and retry.backoff.max.ms */
const FIRST_BACKOFF_MS = 100;
const LONGEST_BACKOFF_MS = 1000;

/** Whether the coordinator runs on a broker, and so can fail. */
export const hasPlacedCoordinator = ({ image }: Pick<Consumer, 'image'>): boolean => image.topics.has(OFFSETS_TOPIC);

/** With no coordinator, a request that somebody waits for is kept, and any other is dropped. A join is made anew. */
export function toCoordinator(ctx: Context, consumer: Consumer, request: GroupRequest): void {
  const { coordinator, unsent } = consumer;
  if (coordinator !== null) ctx.send(coordinator, request);
  else if (request.type === 'offset-commit' ? request.id !== null : request.type === 'describe-group')
    unsent.push(request);
}

/** The client closes its connection to a coordinator that it gives up on, and hears no more from it. */
export function ifCurrent<Message>(handle: Handle<Message>): Handle<Message> {
  return (ctx, consumer, message) => {
    if (ctx.sender === consumer.coordinator) handle(ctx, consumer, message);
  };
}

/** A new client knows no coordinator. */
export function startDiscovery(ctx: Context, consumer: Consumer): void {
  if (!hasPlacedCoordinator(consumer)) return;
  forget(ctx, consumer);
  consumer.coordinatorBroker = null;
  consumer.unsent = [];
  consumer.failedAttempts = 0;
  findCoordinator(ctx, consumer);
}

/** The heartbeats keep their rhythm, and go where no group is. */
function forget(ctx: Context, consumer: Consumer): void {
  consumer.coordinator = null;
  ctx.redirect(consumer.heartbeat, COORDINATOR);
}

const isLooking = ({ status, coordinator }: Consumer): boolean => status === 'member' && coordinator === null;

export function findCoordinator(ctx: Context, consumer: Consumer): void {
  if (isLooking(consumer))
    ctx.send(CONTROLLER, { type: 'find-coordinator', topic: OFFSETS_TOPIC, key: consumer.group });
}

export function onFound(ctx: Context, consumer: Consumer, { broker }: MessageOf<'find-coordinator-response'>): void {
  if (broker === null) watchMetadata(ctx, consumer);
  else ctx.send(coordinatorOn(broker), { type: 'coordinator-connect', group: consumer.group });
}

export function onReady(
  ctx: Context,
  consumer: Consumer,
  { broker, generation }: MessageOf<'coordinator-ready'>,
): void {
  if (!isLooking(consumer)) return;
  const { name, group, coordinatorBroker, heartbeat, unsent } = consumer;
  if (broker !== coordinatorBroker) ctx.emit({ type: 'coordinator-found', consumer: name, group, broker });
  consumer.coordinator = ctx.sender;
  consumer.coordinatorBroker = broker;
  ctx.redirect(heartbeat, ctx.sender);
  resumeJoining(ctx, consumer, generation);
  for (const request of unsent.splice(0)) resend(ctx, consumer, request);
  askForMissingPositions(ctx, consumer);
}

function resend(ctx: Context, consumer: Consumer, request: GroupRequest): void {
  const commit = consumer.awaited.find(({ id }) => 'id' in request && id === request.id);
  const isWanted = request.type === 'describe-group' || (commit && !failIfEvicted(ctx, commit));
  if (isWanted) toCoordinator(ctx, consumer, request);
}

export function onNotCoordinator(ctx: Context, consumer: Consumer, { request }: MessageOf<'not-coordinator'>): void {
  if (consumer.status !== 'member') return;
  const isCurrent = ctx.sender === consumer.coordinator;
  if (isCurrent) forget(ctx, consumer);
  if (request) resend(ctx, consumer, request);
  if (isCurrent || request?.type === 'coordinator-connect')
    ctx.after(
      Math.min(FIRST_BACKOFF_MS * 2 ** consumer.failedAttempts++, LONGEST_BACKOFF_MS),
      findCoordinator,
      consumer,
    );
}
