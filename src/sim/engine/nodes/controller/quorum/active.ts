import { required } from '../../../kernel/assert.ts';
import type { Address } from '../../../kernel/state.ts';
import type { Context } from '../../../protocol/context.ts';
import { CONTROLLER, type MessageOf, type NodeMessage } from '../../../protocol/messages.ts';
import { type AdminStep, nodeOf } from '../../../protocol/quorum.ts';
import { ADMIN_HANDLERS, alterIsr, isCurrentProposal, startDuties } from '../controller.ts';
import { replay } from '../metadata-log.ts';
import { admit, retire, unfence } from '../sessions.ts';
import { append, recordsOf } from './replication.ts';
import { type ActiveController, type Leadership, type Member, majorityOf } from './state.ts';
import { hearBeat } from './timing.ts';

/** The controller on the quorum's leader. It acts on its own latest records, and nobody else does until they are committed. */

/** Sessions are kept in no log, so each unfenced broker counts as heard at `heardMs`, alive or not. */
export function activate(ctx: Context, member: Member, leadership: Leadership, heardMs: number): void {
  const { config, hasElr } = member;
  const tables = replay(recordsOf(member.log));
  const heardAtMs = new Map<number, number>();
  for (const { id, status } of tables.brokers.values())
    heardAtMs.set(id, status === 'fenced' ? Number.NEGATIVE_INFINITY : heardMs);
  leadership.controller = { config, hasElr, ...tables, log: [], heardAtMs, publish: handToQuorum, member };
  leadership.duties = startDuties(ctx, leadership.controller);
}

function handToQuorum(ctx: Context, { log, member }: ActiveController): void {
  if (log.length === 0) return;
  const from = member.log.length;
  const needed = majorityOf(member);
  ctx.emit({ type: 'metadata-appended', controller: member.id, from, to: from + log.length, needed });
  append(ctx, member, log.splice(0));
}

export function onCommitted(ctx: Context, member: Member, leadership: Leadership): void {
  const { id: controller, epoch, image, config } = member;
  ctx.send(CONTROLLER, { type: 'image-committed', image, epoch });
  const { replies } = leadership;
  leadership.replies = replies.filter(({ offset }) => offset > image.offset);
  for (const { offset, to, message } of replies) if (offset <= image.offset) ctx.send(to, message);
  if (leadership.controller) return;
  ctx.emit({ type: 'controller-activated', controller, epoch, sessionTimeoutMs: config['broker.session.timeout.ms'] });
  activate(ctx, member, leadership, ctx.nowMs);
  ctx.send(CONTROLLER, { type: 'controller-ready' });
}

function replyOnCommit(ctx: Context, { leadership, log, image }: Member, to: Address, message: NodeMessage): void {
  if (image.offset === log.length) ctx.send(to, message);
  else leadership?.replies.push({ offset: log.length, to, message });
}

/** Any other voter would answer NOT_CONTROLLER, and the sender would try again once it knew of another. */
export function ifActive<Message>(
  handle: (ctx: Context, controller: ActiveController, message: Message) => void,
): (ctx: Context, member: Member, message: Message) => void {
  return (ctx, { leadership }, message) => {
    if (leadership?.controller) handle(ctx, leadership.controller, message);
  };
}

/** The broker learns of an acceptance from the log. */
export function onRegistration(ctx: Context, controller: ActiveController, request: MessageOf<'register'>): void {
  const broker = nodeOf(ctx.sender);
  if (request.incarnation <= required(controller.brokers, broker).incarnation) return;
  if (!admit(ctx, controller, broker, request))
    ctx.send(broker, { type: 'register-response', image: null, attempt: request.attempt });
}

export function onSessionHeartbeat(
  ctx: Context,
  controller: ActiveController,
  { incarnation, wish }: MessageOf<'session-heartbeat'>,
): void {
  const broker = nodeOf(ctx.sender);
  const registration = required(controller.brokers, broker);
  if (incarnation !== registration.incarnation || !hearBeat(ctx, controller.heardAtMs, broker)) return;
  if (wish === 'serve') unfence(ctx, controller, broker);
  if (wish !== 'shut-down') return;
  if (registration.status !== 'fenced') retire(ctx, controller, broker);
  replyOnCommit(ctx, controller.member, ctx.sender, { type: 'shutdown-approved' });
}

/** An outdated proposal may be the repeat of one that was accepted, so its leader is left to wait for the metadata. */
export function onProposal(ctx: Context, controller: ActiveController, proposal: MessageOf<'alter-isr'>): void {
  const { partition, id } = proposal;
  if (isCurrentProposal(controller, nodeOf(ctx.sender), proposal) && !alterIsr(ctx, controller, proposal))
    replyOnCommit(ctx, controller.member, ctx.sender, { type: 'alter-isr-refusal', partition, id });
}

export function onAdminRequest(
  ctx: Context,
  controller: ActiveController,
  { id, step }: MessageOf<'admin-request'>,
): void {
  const perform = ADMIN_HANDLERS[step.type] as (ctx: Context, controller: ActiveController, step: AdminStep) => void;
  perform(ctx, controller, step);
  replyOnCommit(ctx, controller.member, CONTROLLER, { type: 'admin-response', id });
}
