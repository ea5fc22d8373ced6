import { required } from '../../kernel/assert.ts';
import { eachWithCause } from '../../kernel/events.ts';
import type { Context } from '../../protocol/context.ts';
import type { ChangeReason } from '../../protocol/facts.ts';
import type { MessageOf } from '../../protocol/messages.ts';
import { type Registration, without } from '../../protocol/metadata.ts';
import { changePartition } from './election.ts';
import { publish, write } from './metadata-log.ts';
import type { Controller } from './state.ts';

/** Who is alive, as the controller sees it. After ClusterControlManager and ReplicationControlManager. */

export function onHeartbeat(ctx: Context, { heardAtMs }: Controller): void {
  heardAtMs.set(ctx.sender, ctx.heardAtMs(required(heardAtMs, ctx.sender)));
}

function sessionEndMs({ heardAtMs, config }: Controller, id: number): number {
  return required(heardAtMs, id) + config['broker.session.timeout.ms'];
}

function amend(controller: Controller, id: number, change: Partial<Registration>): void {
  const known = required(controller.brokers, id);
  const { incarnation = known.incarnation, status = known.status } = change;
  write(controller, { broker: { id, rack: known.rack, incarnation, status } });
}

/** Fences those whose sessions have ended, the longest silent first. Returns when the next one will end. */
export function checkSessions(ctx: Context, controller: Controller): number {
  let first: number | undefined;
  let endMs = Number.POSITIVE_INFINITY;
  for (const { id, status } of controller.brokers.values()) {
    if (status !== 'fenced' && sessionEndMs(controller, id) < endMs)
      [first, endMs] = [id, sessionEndMs(controller, id)];
  }
  if (first === undefined || endMs >= ctx.nowMs) return endMs;
  const timeoutMs = controller.config['broker.session.timeout.ms'];
  const silentMs = ctx.nowMs - endMs + timeoutMs;
  ctx.emit({ type: 'broker-fenced', broker: first, silentMs, timeoutMs }, ctx.troubleWith(first));
  deactivate(ctx, controller, first, { status: 'fenced' }, 'fenced');
  return checkSessions(ctx, controller);
}

/** Takes the broker out of every ISR and moves its leaderships. */
function deactivate(
  ctx: Context,
  controller: Controller,
  id: number,
  change: Partial<Registration>,
  reason: ChangeReason,
): void {
  amend(controller, id, change);
  const distrusted = reason === 'unclean-restart' ? id : undefined;
  eachWithCause(ctx, controller.partitions.values(), (state) => {
    if (state.isr.includes(id) || (distrusted !== undefined && state.elr.includes(distrusted))) {
      changePartition(ctx, controller, state, { reason, isr: without(state.isr, [id]), distrusted });
    }
  });
  publish(ctx, controller);
}

/** Refused while the session of the broker's last process lasts, even if that process stopped cleanly. */
export function admit(ctx: Context, controller: Controller, broker: number, request: MessageOf<'register'>): boolean {
  const { incarnation, stoppedCleanly } = request;
  if (sessionEndMs(controller, broker) >= ctx.nowMs) return false;
  controller.heardAtMs.set(broker, ctx.nowMs);
  // What an unclean return sets off goes back to the crash, not to whoever started the broker.
  const cause = stoppedCleanly ? ctx.cause : ctx.lastEndOf(broker);
  ctx.emit({ type: 'broker-registered', broker, cleanShutdown: stoppedCleanly }, cause);
  deactivate(
    ctx,
    controller,
    broker,
    { status: 'fenced', incarnation },
    stoppedCleanly ? 'shutdown' : 'unclean-restart',
  );
  return true;
}

export function unfence(ctx: Context, controller: Controller, broker: number): void {
  if (required(controller.brokers, broker).status !== 'fenced') return;
  amend(controller, broker, { status: 'active' });
  eachWithCause(ctx, controller.partitions.values(), (state) => {
    if (state.leader === null) changePartition(ctx, controller, state, { reason: 'election' });
  });
  publish(ctx, controller);
}

export function onBeginShutdown(ctx: Context, controller: Controller): void {
  onHeartbeat(ctx, controller);
  deactivate(ctx, controller, ctx.sender, { status: 'shutting-down' }, 'shutdown');
}

/** The end of a controlled shutdown. */
export function retire(ctx: Context, controller: Controller, broker: number): void {
  deactivate(ctx, controller, broker, { status: 'fenced' }, 'shutdown');
}
