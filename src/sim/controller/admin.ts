import { createReplica } from '../broker/storage.ts';
import { eachWithCause, emit, required } from '../core/events.ts';
import type { PartitionId } from '../core/facts.ts';
import type { World } from '../core/world.ts';
import { placeReplicas } from '../experiment/placement.ts';
import type { TopicSettings } from '../experiment/settings.ts';
import { changePartition } from './election.ts';
import { publish } from './publish.ts';
import { type PartitionState, partitionId } from './state.ts';

/** What an operator asks of the controller, and the elections that it starts on its own schedule. */

type Election = 'preferred' | 'unclean';

export function createPartition(
  world: World,
  topic: string,
  index: number,
  replicas: readonly number[],
  settings: TopicSettings,
): PartitionId {
  const { controller } = world;
  const id = partitionId(topic, index);
  const live = replicas.filter((broker) => required(controller.registrations, broker).status === 'active');
  const state: PartitionState = {
    id,
    topic,
    index,
    replicas,
    leader: live[0] ?? null,
    isr: [...live].sort((a, b) => a - b),
    elr: [],
    leaderEpoch: 0,
    partitionEpoch: 0,
    lastKnownLeader: null,
    changedBy: world.cause,
    electedBy: null,
  };
  controller.partitions.set(id, Object.freeze(state));
  for (const broker of replicas) createReplica(required(world.brokers, broker), state, settings);
  return id;
}

export function addPartitions(world: World, topic: string, total: number): void {
  const { controller } = world;
  const { settings, overrides, partitions } = required(controller.topics, topic);
  if (total <= partitions.length) return;
  const factor = required(controller.partitions, partitionId(topic, 0)).replicas.length;
  const statusOf = (id: number): string => required(controller.registrations, id).status;
  const usable = world.experiment.brokers.filter(({ id }) => statusOf(id) !== 'shutting-down');
  const fenced = usable.map(({ id }) => id).filter((id) => statusOf(id) === 'fenced');
  const unfenced = usable.length - fenced.length;
  if (unfenced === 0 || usable.length < factor) {
    emit(world, { type: 'partitions-refused', topic, factor, usable: usable.length, unfenced });
    return;
  }
  emit(world, { type: 'partitions-added', topic, from: partitions.length, to: total });
  const all = [...partitions];
  for (let index = all.length; index < total; index++) {
    all.push(createPartition(world, topic, index, placeReplicas(usable, index, factor, fenced), settings));
  }
  controller.topics.set(topic, Object.freeze({ settings, overrides, partitions: all }));
  publish(world);
}

export function alterTopic(world: World, topic: string, changes: Partial<TopicSettings>): void {
  const { controller } = world;
  const before = required(controller.topics, topic);
  const { partitions } = before;
  const settings = Object.freeze({ ...before.settings, ...changes });
  const overrides = Object.freeze({ ...before.overrides, ...changes });
  controller.topics.set(topic, Object.freeze({ settings, overrides, partitions }));
  emit(world, { type: 'topic-altered', topic, settings: changes });
  // The ELR's guarantee was given under the old minimum. Setting a topic's own value again writes no record.
  if (overrides['min.insync.replicas'] !== before.overrides['min.insync.replicas']) {
    eachWithCause(world, partitions, (id) => clearElr(world, id));
  }
  publish(world);
}

function clearElr(world: World, id: PartitionId): void {
  const state = required(world.controller.partitions, id);
  if (state.elr.length === 0 && state.lastKnownLeader === null) return;
  if (state.elr.length > 0) {
    emit(world, { type: 'elr-changed', partition: id, elr: [], added: [], removed: state.elr, reason: 'altered' });
  }
  const cleared = { ...state, elr: [], lastKnownLeader: null, partitionEpoch: state.partitionEpoch + 1 };
  world.controller.partitions.set(id, Object.freeze(cleared));
}

function needsElection(state: PartitionState, election: Election): boolean {
  return election === 'preferred' ? state.leader !== state.replicas[0] : state.leader === null;
}

export function electOnRequest(world: World, partition: PartitionId, election: Election): void {
  const state = world.controller.partitions.get(partition);
  if (!state || !needsElection(state, election)) {
    emit(world, { type: 'election-refused', partition, election, reason: 'not-needed' });
  } else if (changePartition(world, state, { reason: 'election', election })) publish(world);
  else emit(world, { type: 'election-refused', partition, election, reason: 'no-candidate' });
}

export function electOnSchedule(world: World, election: Election): void {
  const { partitions, topics } = world.controller;
  let changed = false;
  eachWithCause(world, partitions.values(), (state) => {
    const allowed =
      election === 'preferred' || required(topics, state.topic).settings['unclean.leader.election.enable'];
    if (allowed && needsElection(state, election)) {
      world.cause = state.changedBy;
      changed = changePartition(world, state, { reason: 'election', election }) || changed;
    }
  });
  if (changed) publish(world);
}
