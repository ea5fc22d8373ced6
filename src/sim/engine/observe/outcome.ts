import { required } from '../kernel/assert.ts';
import { indexOf } from '../log/indexes.ts';
import type { Log } from '../log/state.ts';
import { lastStableOffset } from '../log/transactions.ts';
import type { Replica } from '../nodes/broker/state.ts';
import type { Consumer } from '../nodes/consumer/state.ts';
import type { Group } from '../nodes/coordinator/state.ts';
import { listOf } from '../protocol/attempts.ts';
import { effectiveMinIsr, type PartitionState } from '../protocol/metadata.ts';
import type { SentRecord, World } from '../world.ts';
import { groupsOf } from './groups.ts';
import { inStepOrder, takeLedger } from './ledger.ts';
import { leaderReplica, replicasOf } from './losses.ts';
import type {
  ConsumerOutcome,
  Health,
  PartitionOutcome,
  RecordOutcome,
  ReplicaOutcome,
  SendOutcome,
  Snapshot,
} from './outcome-types.ts';
import { describeWithTwins } from './twins.ts';

function recordsIn(log: Log): RecordOutcome[] {
  const records: RecordOutcome[] = [];
  for (const { batches } of log.segments) {
    for (const { entries } of batches) {
      for (const { offset, record } of entries) records.push({ offset, key: record.key, value: record.value });
    }
  }
  return records;
}

function replicaOutcome({ broker, log, highWatermark, settings }: Replica, twin?: ReplicaOutcome): ReplicaOutcome {
  return {
    broker: broker.id,
    logStartOffset: log.startOffset,
    highWatermark,
    lastStableOffset: lastStableOffset(log, highWatermark),
    logEndOffset: log.endOffset,
    segments: log.segments.map((segment) => segment.baseOffset),
    segmentBytes: log.segments.map((segment) => segment.bytes),
    indexes: twin?.indexes ?? log.segments.map((segment) => indexOf(segment, log, settings)),
    epochs: log.epochs.map((start) => ({ ...start })),
    records: twin?.records ?? recordsIn(log),
  };
}

function partitionOutcome(world: World, state: PartitionState): PartitionOutcome {
  const { id, leader, leaderEpoch, isr, elr } = state;
  const described = describeWithTwins(replicasOf(world, id), replicaOutcome);
  const replicas = Object.fromEntries(described.map((replica) => [replica.broker, replica]));
  const own = leader === null ? undefined : replicas[leader];
  return {
    leader,
    leaderEpoch,
    isr: [...isr],
    elr: [...elr],
    assignment: [...state.replicas],
    logStartOffset: own?.logStartOffset ?? null,
    highWatermark: own?.highWatermark ?? null,
    lastStableOffset: own?.lastStableOffset ?? null,
    logEndOffset: own?.logEndOffset ?? null,
    segments: own?.segments ?? null,
    records: own?.records ?? null,
    replicas,
  };
}

function sendOutcome(world: World, { data, result, partition, offset, error, attempts }: SentRecord): SendOutcome {
  const hasSucceeded = result === 'acked' || result === 'unconfirmed';
  return {
    key: data.key,
    value: data.value,
    result,
    partition: hasSucceeded ? required(world.controller.partitions, partition).index : null,
    offset,
    error,
    attempts: listOf(attempts),
  };
}

function consumerOutcome(world: World, { read, cursors, error }: Consumer): ConsumerOutcome {
  return {
    read: read.map(({ record, partition, offset }) => ({
      partition,
      offset,
      value: world.records[record]?.data.value ?? null,
    })),
    assigned: cursors.map((cursor) => cursor.index),
    error,
  };
}

export function takeHealth(world: World): Health {
  const { partitions, topics } = world.controller;
  const named = (matches: (state: PartitionState) => boolean): string[] =>
    [...partitions.values()].filter(matches).map(({ id }) => id);
  const lag = groupsOf(world).map(({ name, committed }) => {
    const gaps = [...committed].map(([id, { offset }]) =>
      Math.max(0, (leaderReplica(world, id)?.highWatermark ?? 0) - offset),
    );
    return [name, gaps.reduce((sum, gap) => sum + gap, 0)];
  });
  // As with the brokers' metrics, only a leader counts its partition as under-replicated.
  return {
    underReplicated: named(
      ({ leader, isr, replicas, adding }) => leader !== null && isr.length < replicas.length - adding.length,
    ),
    underMinIsr: named(
      (state) =>
        state.leader !== null && state.isr.length < effectiveMinIsr(state, required(topics, state.topic).settings),
    ),
    offline: named(({ leader }) => leader === null),
    lag: Object.fromEntries(lag),
  };
}

export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** Each large part is built when somebody first reads it. `comeBack` then brings back a world that has moved since. */
export function finalSnapshot(world: World, comeBack?: () => void): Snapshot {
  const later = <Value>(make: () => Value): (() => Value) =>
    once(() => {
      comeBack?.();
      return make();
    });
  const mapped = <Item, Result>(
    items: Iterable<[string, Item]>,
    convert: (item: Item) => Result,
  ): Record<string, Result> => Object.fromEntries([...items].map(([name, item]) => [name, convert(item)]));
  const committing = groupsOf(world)
    .filter(({ committed }) => committed.size > 0)
    .map((group): [string, Group] => [group.name, group]);
  const partitions = later(() =>
    Object.fromEntries(
      [...world.controller.partitions.values()].map((state) => [state.id, partitionOutcome(world, state)]),
    ),
  );
  const sends = later(() => inStepOrder(world).map((record) => sendOutcome(world, record)));
  const consumers = later(() => mapped(world.consumers, (consumer) => consumerOutcome(world, consumer)));
  const ledger = later(() => takeLedger(world, inStepOrder(world)));
  return {
    atMs: world.nowMs,
    get partitions() {
      return partitions();
    },
    get sends() {
      return sends();
    },
    get consumers() {
      return consumers();
    },
    producers: mapped(world.producers, ({ error }) => ({ error })),
    committed: mapped(committing, (group) => mapped(group.committed, (position) => position.offset)),
    get ledger() {
      return ledger();
    },
    health: takeHealth(world),
  };
}

export function takeSnapshot(world: World): Snapshot {
  return { ...finalSnapshot(world) };
}
