import { required } from '../../kernel/assert.ts';
import type { Context } from '../../protocol/context.ts';
import type { FactValues } from '../../protocol/facts.ts';
import {
  isReassigning,
  type PartitionState,
  partitionId,
  settledOn,
  sorted,
  without,
} from '../../protocol/metadata.ts';
import type { AdminStep } from '../../protocol/quorum.ts';
import { type Change, changePartition } from './election.ts';
import { publish } from './metadata-log.ts';
import type { Controller } from './state.ts';

/** Starting and cancelling a reassignment, after ReplicationControlManager. Any later change may complete it. */

type Answer = Pick<Change, 'assignment' | 'isr'> | FactValues['reassignment-refused']['reason'];

export function reassign(ctx: Context, controller: Controller, command: AdminStep<'reassign'>): void {
  const partition = partitionId(command.topic, command.partition);
  const state = controller.partitions.get(partition);
  const { settings } = required(controller.topics, command.topic);
  // The controller may have refused to add this partition.
  if (!state) return;
  const answer = command.replicas
    ? start(ctx, state, command.replicas)
    : cancel(ctx, state, settings['unclean.leader.election.enable']);
  if (typeof answer === 'string') ctx.emit({ type: 'reassignment-refused', partition, reason: answer });
  else changePartition(ctx, controller, state, { reason: 'reassigned', ...answer });
  publish(ctx, controller);
}

function start(ctx: Context, state: PartitionState, target: readonly number[]): Answer {
  const [added, removed] = [sorted(without(target, state.replicas)), sorted(without(state.replicas, target))];
  // On top of another reassignment, Kafka keeps each of the old lists unless the new one has members.
  const adding = added.length > 0 ? added : state.adding;
  const removing = removed.length > 0 ? removed : state.removing;
  const assignment = { replicas: [...target, ...removed], adding, removing };
  if (`${assignment.replicas} ${removing}` === `${state.replicas} ${state.removing}`) return 'no-change';
  ctx.emit({ type: 'reassignment-started', partition: state.id, replicas: target, adding, removing });
  return { assignment };
}

/** The order is the target's still, so a cancel may leave another preferred leader. */
function cancel(ctx: Context, state: PartitionState, allowsUnclean: boolean): Answer {
  if (!isReassigning(state)) return 'none-under-way';
  const [replicas, isr] = [without(state.replicas, state.adding), without(state.isr, state.adding)];
  if (isr.length === 0 && !allowsUnclean) return 'needs-unclean-election';
  ctx.emit({ type: 'reassignment-cancelled', partition: state.id, replicas });
  return { assignment: settledOn(replicas), isr: isr.length > 0 ? isr : replicas.slice(0, 1) };
}
