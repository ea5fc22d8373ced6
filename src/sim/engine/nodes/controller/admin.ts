import { placeReplicas } from '../../experiment/placement.ts';
import { required } from '../../kernel/assert.ts';
import { eachWithCause } from '../../kernel/events.ts';
import type { FactId } from '../../kernel/state.ts';
import type { Context } from '../../protocol/context.ts';
import type { PartitionId } from '../../protocol/facts.ts';
import { isActive, type PartitionState, partitionId, sorted } from '../../protocol/metadata.ts';
import type { AdminStep } from '../../protocol/quorum.ts';
import { changePartition } from './election.ts';
import { publish, write } from './metadata-log.ts';
import type { Controller } from './state.ts';

/** What an operator asks of the controller, and the elections that it starts on its own schedule. */

type Election = 'preferred' | 'unclean';

export function newPartition(
  topic: string,
  index: number,
  replicas: readonly number[],
  live: readonly number[],
  changedBy: FactId | null,
): PartitionState {
  return {
    id: partitionId(topic, index),
    topic,
    index,
    replicas,
    adding: [],
    removing: [],
    leader: live[0] ?? null,
    isr: sorted(live),
    elr: [],
    leaderEpoch: 0,
    partitionEpoch: 0,
    lastKnownLeader: null,
    changedBy,
    electedBy: null,
  };
}

export function addPartitions(
  ctx: Context,
  controller: Controller,
  { topic, total }: AdminStep<'add-partitions'>,
): void {
  const before = required(controller.topics, topic);
  const partitions = [...before.partitions];
  if (total <= partitions.length) return;
  const factor = required(controller.partitions, partitionId(topic, 0)).replicas.length;
  const usable = [...controller.brokers.values()].filter(({ status }) => status !== 'shutting-down');
  const fenced = usable.filter(({ status }) => status === 'fenced').map(({ id }) => id);
  const unfenced = usable.length - fenced.length;
  if (unfenced === 0 || usable.length < factor) {
    ctx.emit({ type: 'partitions-refused', topic, factor, usable: usable.length, unfenced });
    return;
  }
  ctx.emit({ type: 'partitions-added', topic, from: partitions.length, to: total });
  for (let index = partitions.length; index < total; index++) {
    const replicas = placeReplicas(usable, index, factor, fenced);
    const live = replicas.filter((id) => isActive(controller, id));
    const partition = newPartition(topic, index, replicas, live, ctx.cause);
    write(controller, { partition });
    partitions.push(partition.id);
  }
  write(controller, { topic: { ...before, partitions } });
  publish(ctx, controller);
}

export function alterTopic(
  ctx: Context,
  controller: Controller,
  { topic, settings: changes }: AdminStep<'alter'>,
): void {
  const before = required(controller.topics, topic);
  const settings = Object.freeze({ ...before.settings, ...changes });
  const overrides = { ...before.overrides, ...changes };
  write(controller, { topic: { ...before, settings, overrides } });
  ctx.emit({ type: 'topic-altered', topic, settings: changes });
  // The ELR's guarantee was given under the old minimum. Setting a topic's own value again writes no record.
  if (overrides['min.insync.replicas'] !== before.overrides['min.insync.replicas']) {
    eachWithCause(ctx, before.partitions, (id) => clearElr(ctx, controller, id));
  }
  publish(ctx, controller);
}

function clearElr(ctx: Context, controller: Controller, id: PartitionId): void {
  const state = required(controller.partitions, id);
  if (state.elr.length === 0 && state.lastKnownLeader === null) return;
  if (state.elr.length > 0) {
    ctx.emit({ type: 'elr-changed', partition: id, elr: [], added: [], removed: state.elr, reason: 'altered' });
  }
  write(controller, {
    partition: { ...state, elr: [], lastKnownLeader: null, partitionEpoch: state.partitionEpoch + 1 },
  });
}

function needsElection(state: PartitionState, election: Election): boolean {
  return election === 'preferred' ? state.leader !== state.replicas[0] : state.leader === null;
}

export function electOnRequest(ctx: Context, controller: Controller, command: AdminStep<'elect'>): void {
  const { election } = command;
  const partition = partitionId(command.topic, command.partition);
  const state = controller.partitions.get(partition);
  const isNeeded = state && needsElection(state, election);
  if (isNeeded && changePartition(ctx, controller, state, { reason: 'election', election })) publish(ctx, controller);
  else ctx.emit({ type: 'election-refused', partition, election, reason: isNeeded ? 'no-candidate' : 'not-needed' });
}

export function electOnSchedule(ctx: Context, [controller, election]: [Controller, Election]): void {
  eachWithCause(ctx, controller.partitions.values(), (state) => {
    const { settings } = required(controller.topics, state.topic);
    if ((election === 'preferred' || settings['unclean.leader.election.enable']) && needsElection(state, election)) {
      ctx.cause = state.changedBy;
      changePartition(ctx, controller, state, { reason: 'election', election });
    }
  });
  publish(ctx, controller);
}
