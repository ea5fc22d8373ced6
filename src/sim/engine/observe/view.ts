import { OFFSETS_TOPIC, TRANSACTIONS_TOPIC } from '../experiment/internal-topics.ts';
import { transactionalIdsOf } from '../experiment/transactions.ts';
import { required } from '../kernel/assert.ts';
import { itemsOf } from '../kernel/deque.ts';
import { indexOf } from '../log/indexes.ts';
import { durableOffset } from '../log/log.ts';
import { batchesOf, type Log, timestampOf } from '../log/state.ts';
import { lastStableOffset, transactionOf } from '../log/transactions.ts';
import type { Replica } from '../nodes/broker/state.ts';
import type { Consumer } from '../nodes/consumer/state.ts';
import type { Group, Member } from '../nodes/coordinator/state.ts';
import { effectiveMinIsr, type PartitionState, type Registration, shardOf } from '../protocol/metadata.ts';
import type { World } from '../world.ts';
import { bookmarksOf } from './bookmarks.ts';
import { groupsOf } from './groups.ts';
import { takeLedger } from './ledger.ts';
import { faultyLinks, isIsolated } from './links.ts';
import { actingLeader, replicasOf } from './losses.ts';
import { takeHealth } from './outcome.ts';
import { describeWithTwins } from './twins.ts';
import type {
  BrokerView,
  CellView,
  ClusterView,
  ConsumerView,
  GroupView,
  MarkerView,
  PartitionView,
  ReplicaView,
  TransactionView,
} from './view-types.ts';

function brokerView(world: World, { id, rack, status }: Registration): BrokerView {
  const broker = required(world.brokers, id);
  const isolated = isIsolated(world, id);
  return { id, rack, status: broker.status, downCause: broker.downCause, isolated, fenced: status === 'fenced' };
}

function cellsOf(log: Log): CellView[] {
  const cells: CellView[] = [];
  for (const batch of batchesOf(log)) {
    const { leaderEpoch } = batch;
    const state = transactionOf(log, batch);
    const transaction = state && { id: batch.sequencing?.transactionalId ?? '', state };
    for (const entry of batch.entries) {
      const { id: record, key, value } = entry.record;
      const cell = { offset: entry.offset, record, key, value, leaderEpoch, timestampMs: timestampOf(batch, entry) };
      cells.push(transaction ? { ...cell, transaction } : cell);
    }
  }
  return cells;
}

function markersOf(log: Log): MarkerView[] {
  return batchesOf(log)
    .filter(({ marker }) => marker)
    .map(({ baseOffset, marker, sequencing, leaderEpoch }) => ({
      offset: baseOffset,
      transactionalId: sequencing?.transactionalId ?? '',
      result: marker?.result ?? 'commit',
      leaderEpoch,
    }));
}

function transactionView(world: World, transactionalId: string): TransactionView {
  const shard = shardOf(world.controller, TRANSACTIONS_TOPIC, transactionalId);
  const entry = world.transactionCoordinators
    .find(({ broker }) => broker === (shard?.leader ?? null))
    ?.entries.get(transactionalId);
  return {
    transactionalId,
    coordinator: shard ? { partition: shard.id, broker: entry ? shard.leader : null } : null,
    state: entry?.stored ?? null,
    unmarked: entry?.markers.map(({ partition }) => partition) ?? [],
  };
}

function replicaView(world: World, replica: Replica, twin?: ReplicaView): ReplicaView {
  const { broker, log } = replica;
  const leader = actingLeader(world, replica.partition);
  const progress = leader?.leadership?.followers.find(({ id }) => id === broker.id);
  const isBehind =
    progress && progress.logEndOffset !== leader?.log.endOffset && Number.isFinite(progress.lastCaughtUpMs);
  const cells = twin?.cells ?? cellsOf(log);
  const ghosts = new Map(replica.ghosts.map((ghost) => [ghost.entry.record.id, ghost]));
  if (ghosts.size > 0) for (const cell of cells) ghosts.delete(cell.record);
  return {
    broker: broker.id,
    actsAsLeader: replica.leadership !== null,
    logStartOffset: log.startOffset,
    highWatermark: replica.highWatermark,
    lastStableOffset: lastStableOffset(log, replica.highWatermark),
    logEndOffset: log.endOffset,
    durableOffset: durableOffset(log, world.nowMs),
    cells,
    markers: twin?.markers ?? markersOf(log),
    ghosts: [...ghosts.values()].map(({ entry: { offset, record }, reason }) => ({
      offset,
      record: record.id,
      key: record.key,
      value: record.value,
      reason,
    })),
    segments: log.segments.map((segment, place) => ({
      baseOffset: segment.baseOffset,
      bytes: segment.bytes,
      batches: [...segment.batches],
      maxTimestampMs: segment.batches.length > 0 ? segment.maxTimestampMs : null,
      index: twin?.segments[place]?.index ?? indexOf(segment, log, replica.settings),
    })),
    epochs: log.epochs,
    reportedOffset: progress && progress.logEndOffset >= 0 ? progress.logEndOffset : null,
    behindSinceMs: isBehind ? progress.lastCaughtUpMs : null,
  };
}

function partitionView(world: World, state: PartitionState): PartitionView {
  const { id, topic, index, leader, leaderEpoch, isr, elr, adding, removing, lastKnownLeader } = state;
  const { settings } = required(world.controller.topics, topic);
  const replicas = describeWithTwins<ReplicaView>(replicasOf(world, id), (replica, twin) =>
    replicaView(world, replica, twin),
  );
  return {
    id,
    topic,
    index,
    settings,
    leader,
    leaderEpoch,
    isr,
    elr,
    adding,
    removing,
    lastKnownLeader,
    minIsr: effectiveMinIsr(state, settings),
    replicas,
  };
}

function consumerView({
  name,
  group,
  topic,
  settings,
  status,
  generation,
  activity,
  cursors,
  held,
  read,
  error,
}: Consumer): ConsumerView {
  const positions = cursors.map(({ partition, index, position }) => ({
    partition,
    index,
    offset: position?.offset ?? null,
  }));
  return {
    name,
    group,
    topic,
    settings,
    status,
    generation,
    isReading: activity !== null,
    positions,
    held: held.flatMap(({ reads }) => reads),
    read: [...read],
    error,
  };
}

function groupView(world: World, group: Group): GroupView {
  const { name, members, rebalance, generation } = group;
  const bookmarks = bookmarksOf(world, group);
  const shard = shardOf(world.controller, OFFSETS_TOPIC, name);
  const isSilent = ({ consumer, id }: Member): boolean => {
    const { status, memberId, isEvicted } = required(world.consumers, consumer);
    return status !== 'member' || isEvicted || memberId !== id;
  };
  return {
    name,
    members: members.map((member) => member.consumer),
    silent: members.filter(isSilent).map(({ consumer, topic, owned, heardAtMs, sessionTimeoutMs }) => ({
      name: consumer,
      topic,
      partitions: owned,
      expiresAtMs: heardAtMs + sessionTimeoutMs,
    })),
    generation,
    coordinator: shard ? { partition: shard.id, broker: group.home?.broker ?? null } : null,
    isRebalancing: rebalance !== null,
    bookmarks,
    pending: group.pending.map(({ partition, position }) => ({ partition, offset: position.offset })),
    committed: bookmarks.flatMap(({ partition, committed: offset, lag }) =>
      offset === null ? [] : [{ partition, offset, lag }],
    ),
  };
}

export function takeView(world: World): ClusterView {
  const pending = world.records.filter((record) => record.result === 'pending' && !record.abandoned);
  return {
    atMs: world.nowMs,
    factCount: world.factCount,
    config: world.config,
    brokers: [...world.controller.brokers.values()].map((registration) => brokerView(world, registration)),
    quorum: world.quorum?.quorumView(world) ?? null,
    links: faultyLinks(world),
    partitions: [...world.controller.partitions.values()].map((state) => partitionView(world, state)),
    producers: [...world.producers.values()].map(
      ({ name, settings, queues, bufferedBytes, blocked, transactions, error }) => ({
        name,
        settings,
        batches: [...queues.values()].flatMap(({ partition, waiting }) =>
          itemsOf(waiting).map(({ ids, bytes, createdAtMs }) => ({ partition, records: [...ids], bytes, createdAtMs })),
        ),
        bufferedBytes,
        blocked: blocked?.data.id ?? null,
        transaction: transactions && { status: transactions.status, epoch: transactions.epoch },
        error,
        pending: pending.filter((record) => record.producer === name).map((record) => record.data.id),
      }),
    ),
    consumers: [...world.consumers.values()].map(consumerView),
    groups: groupsOf(world).map((group) => groupView(world, group)),
    transactions: transactionalIdsOf(world.experiment).map((id) => transactionView(world, id)),
    ledger: takeLedger(world, world.records),
    health: takeHealth(world),
  };
}
