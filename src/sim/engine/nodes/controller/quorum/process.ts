import { hold } from '../../../kernel/task.ts';
import type { Command, ConnectionReset, Context } from '../../../protocol/context.ts';
import type { DownCause } from '../../../protocol/facts.ts';
import { CONTROLLER, type MessageOf } from '../../../protocol/messages.ts';
import { BOOT_MS, SHUTDOWN_MS } from '../../../protocol/process.ts';
import { memberOn } from '../../../protocol/quorum.ts';
import { NO_METADATA } from '../metadata-log.ts';
import { repeatRequests, stopVoting } from './channel.ts';
import { become, detach, follow, lookForLeader, resign, stayResigned } from './roles.ts';
import { isVoter, type Member } from './state.ts';
import { renewPreVote } from './votes.ts';

/** A member's process. Beside a broker it starts and ends with that broker, which gets the steps. */

function finishTask(ctx: Context, member: Member): void {
  if (member.task) ctx.release(member.task);
  member.task = null;
}

export function stopController(ctx: Context, member: Member, { task }: Command<'stop'>): void {
  if (member.status === 'starting') endProcess(ctx, member, 'stop');
  if (member.status !== 'running') return;
  member.task = hold(task);
  stopVoting(ctx, member);
  ctx.after(SHUTDOWN_MS, closeCleanly, member);
}

function closeCleanly(ctx: Context, member: Member): void {
  endProcess(ctx, member, 'stop');
}

export function crashController(ctx: Context, member: Member, { type }: Command<'kill' | 'power-off' | 'wipe'>): void {
  if (type !== 'kill' || member.status !== 'down') endProcess(ctx, member, type);
}

/** The log is flushed at every append, so a power cut takes no more than a kill does. */
export function endProcess(ctx: Context, member: Member, how: DownCause): void {
  if (how === 'stop' || how === 'registration-timeout') resign(ctx, member, 'shutdown');
  const cause = isVoter(member) ? ctx.emit({ type: 'controller-down', controller: member.id, how }) : ctx.cause;
  ctx.goDown(cause ?? ctx.nextFactId);
  become(ctx, member, 'unattached', member.epoch, member.leader);
  Object.assign(member, { status: 'down', downCause: how, image: NO_METADATA });
  if (how === 'wipe') Object.assign(member, { log: [], epoch: 0, leader: null, votedFor: null, wasWiped: true });
  if (member.channel) Object.assign(member.channel, { controller: null, controllerEpoch: 0 }).proposals.clear();
  finishTask(ctx, member);
}

/** Only a voter with a new disk can have forgotten that it led. Kafka takes that for a bug, and exits. */
export function onNamedLeader(ctx: Context, member: Member, { epoch }: MessageOf<'named-leader'>): void {
  if (member.role !== 'unattached' || epoch < member.epoch) return;
  if (member.channel) ctx.send(member.id, { type: 'fatal-error' });
  else endProcess(ctx, member, 'fatal-error');
}

export function startController(ctx: Context, member: Member, { task }: Command<'start'>): void {
  if (member.status !== 'down') return;
  member.status = 'starting';
  member.task = hold(task);
  ctx.after(BOOT_MS, boot, member);
}

/** A controller is up without a quorum. It goes on from the epoch and the leader that its disk remembers. */
export function boot(ctx: Context, member: Member): void {
  const { id, epoch, leader, log } = member;
  ctx.comeUp();
  member.status = 'running';
  member.downCause = null;
  if (isVoter(member)) ctx.emit({ type: 'controller-up', controller: id, epoch, logEndOffset: log.length });
  if (leader === null) detach(ctx, member, epoch);
  else {
    if (leader === id) stayResigned(ctx, member);
    else follow(ctx, member, epoch, leader);
    lookForLeader(ctx, member);
  }
  finishTask(ctx, member);
}

export function onConnectionReset(ctx: Context, member: Member, { peer }: ConnectionReset): void {
  const { channel, leadership, image, epoch } = member;
  if (peer === CONTROLLER) {
    if (!leadership?.controller) return;
    ctx.send(CONTROLLER, { type: 'image-committed', image, epoch });
    ctx.send(CONTROLLER, { type: 'controller-ready' });
    return;
  }
  if (!member.voters.some((id) => memberOn(id) === peer)) return;
  ctx.send(peer, { type: 'find-leader' });
  renewPreVote(ctx, member);
  if (channel?.controller != null && memberOn(channel.controller) === peer) repeatRequests(ctx, channel);
}
