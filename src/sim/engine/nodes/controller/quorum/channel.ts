import type { Context } from '../../../protocol/context.ts';
import { CONTROLLER, type MessageOf, type NodeMessage } from '../../../protocol/messages.ts';
import { memberOn, type Wish } from '../../../protocol/quorum.ts';
import { resign } from './roles.ts';
import type { Channel, Member } from './state.ts';
import { CONTROLLED_SHUTDOWN_MS } from './timing.ts';

/** Between a broker and the quorum, after BrokerLifecycleManager and NodeToControllerChannelManager. */

/** In a process with both roles the broker shuts down first. */
const BROKER_HEAD_START_MS = 250;

export function heartbeatOf({ incarnation }: Channel, wish: Wish): MessageOf<'session-heartbeat'> {
  return { type: 'session-heartbeat', incarnation, wish };
}

function forward(ctx: Context, { controller }: Channel, request: NodeMessage): void {
  if (controller !== null) ctx.send(memberOn(controller), request);
}

function restartHeartbeats(ctx: Context, channel: Channel): void {
  const { controller, registration, wish, heartbeat } = channel;
  ctx.stop(heartbeat);
  if (controller === null || registration || !wish) return;
  ctx.redirect(heartbeat, memberOn(controller));
  ctx.start(heartbeat, heartbeatOf(channel, wish));
  forward(ctx, channel, heartbeatOf(channel, wish));
}

function setWish(ctx: Context, { channel }: Member, wish: Wish | null): void {
  if (!channel) return;
  channel.wish = wish;
  restartHeartbeats(ctx, channel);
}

/** On a new connection, all that has had no answer is asked again. */
export function repeatRequests(ctx: Context, channel: Channel): void {
  if (channel.registration) forward(ctx, channel, { ...channel.registration, attempt: 0 });
  restartHeartbeats(ctx, channel);
  for (const proposal of channel.proposals.values()) forward(ctx, channel, proposal);
}

/** More of the log is committed. A new process takes up its roles once its own registration is in it. */
export function tellBroker(ctx: Context, { id: broker, channel, image, log, epoch, leader }: Member): void {
  if (!channel) return;
  for (const { partition, partitionEpoch } of channel.proposals.values()) {
    if (image.partitions.get(partition)?.partitionEpoch !== partitionEpoch) channel.proposals.delete(partition);
  }
  const imageEpoch = log[image.offset - 1]?.epoch ?? 0;
  if (image.brokers.get(broker)?.incarnation === channel.incarnation) {
    ctx.note({ type: 'metadata-known', image, epoch: imageEpoch });
    ctx.send(CONTROLLER, { type: 'image-heard', image });
    if (channel.registration) {
      channel.registration = null;
      ctx.send(broker, { type: 'register-response', image, attempt: 0 });
      restartHeartbeats(ctx, channel);
    } else ctx.send(broker, { type: 'metadata-update', image });
  }
  if (leader === null || imageEpoch !== epoch || channel.controllerEpoch === epoch) return;
  channel.controller = leader;
  channel.controllerEpoch = epoch;
  ctx.emit({ type: 'controller-found', broker, controller: leader, epoch });
  repeatRequests(ctx, channel);
}

export function register(ctx: Context, channel: Channel, request: MessageOf<'register'>): void {
  channel.incarnation = request.incarnation;
  channel.registration = request;
  channel.wish = 'stay-fenced';
  forward(ctx, channel, request);
}

export function askToServe(ctx: Context, member: Member): void {
  setWish(ctx, member, 'serve');
}

export function propose(ctx: Context, { channel }: Member, proposal: MessageOf<'alter-isr'>): void {
  if (!channel) return;
  channel.proposals.set(proposal.partition, proposal);
  forward(ctx, channel, proposal);
}

export function onRefusal(ctx: Context, { id, channel }: Member, refusal: MessageOf<'alter-isr-refusal'>): void {
  if (channel?.proposals.get(refusal.partition)?.id !== refusal.id) return;
  channel.proposals.delete(refusal.partition);
  ctx.send(id, refusal);
}

/** Until the controller agrees, the broker goes on leading and serving. */
export function askToShutDown(ctx: Context, member: Member): void {
  setWish(ctx, member, 'shut-down');
  ctx.after(CONTROLLED_SHUTDOWN_MS, stopWaiting, member);
}

function stopWaiting(ctx: Context, member: Member): void {
  if (member.channel?.wish !== 'shut-down') return;
  ctx.emit({ type: 'shutdown-timed-out', broker: member.id, timeoutMs: CONTROLLED_SHUTDOWN_MS });
  onShutdownApproved(ctx, member);
}

export function onShutdownApproved(ctx: Context, member: Member): void {
  if (member.channel?.wish !== 'shut-down') return;
  setWish(ctx, member, null);
  ctx.send(member.id, { type: 'shutdown-approved' });
  ctx.after(BROKER_HEAD_START_MS, stopVoting, member);
}

/** It still answers others' requests for votes, but no longer leads or stands. */
export function stopVoting(ctx: Context, member: Member): void {
  member.status = 'stopping';
  resign(ctx, member, 'shutdown');
}
