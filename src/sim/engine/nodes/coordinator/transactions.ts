import { OFFSETS_TOPIC, TRANSACTIONS_TOPIC } from '../../experiment/internal-topics.ts';
import { eachWithCause } from '../../kernel/events.ts';
import type { Address } from '../../kernel/state.ts';
import type { Context, Handlers } from '../../protocol/context.ts';
import type { PartitionId } from '../../protocol/facts.ts';
import {
  COORDINATOR,
  coordinatorOn,
  type MessageOf,
  type ToProducer,
  transactionCoordinatorOn,
} from '../../protocol/messages.ts';
import { partitionId, shardOf } from '../../protocol/metadata.ts';
import { askForImage, sendAlong, wayThrough } from '../../protocol/relay.ts';
import type { ToTransactionalBroker, ToTransactionalGroups } from '../../protocol/transaction-messages.ts';
import { announceCommit } from './coordinator.ts';
import { commitRecord, takeCommit } from './records.ts';
import type { Coordinator, Group, WriteResult } from './state.ts';
import { store } from './writes.ts';

/** Offsets in a transaction: they are pending until its marker reaches the offsets log. After OffsetMetadataManager. */

interface Commit {
  readonly client: Address;
  readonly request: MessageOf<'transaction-offset-commit'>;
}

type Refusal = MessageOf<'transaction-response'>['refusal'];

const shardIdOf = ({ home }: Group): PartitionId => home?.partition ?? partitionId(OFFSETS_TOPIC, 0);

function answer(ctx: Context, { client, request: { id, producerId, epoch } }: Commit, refusal: Refusal): void {
  ctx.send(client, { type: 'transaction-response', id, ...(refusal ? { refusal } : { refusal, producerId, epoch }) });
}

function onCommit(ctx: Context, coordinator: Coordinator, request: Commit['request']): void {
  const commit = { client: ctx.sender, request };
  const group = coordinator.groups.get(request.group);
  if (!group) {
    answer(ctx, commit, 'unavailable');
    return;
  }
  coordinator.unverified.push(commit);
  askForImage(ctx, group.home?.broker ?? null);
}

/** Like a leader, it first has its partition added to the transaction. */
function onImage(ctx: Context, { groups, unverified }: Coordinator, { image }: MessageOf<'metadata-response'>): void {
  for (const commit of unverified.splice(0)) {
    const { transactionalId, producerId, epoch } = commit.request;
    const group = groups.get(commit.request.group);
    const leader = shardOf(image, TRANSACTIONS_TOPIC, transactionalId)?.leader;
    if (!group || leader === null) {
      answer(ctx, commit, 'unavailable');
      continue;
    }
    const [from, to] = [group.home?.broker ?? null, leader ?? null];
    const way = wayThrough(from === null ? COORDINATOR : coordinatorOn(from), from, to, transactionCoordinatorOn(to));
    const values = { transactionalId, producerId, epoch, partitions: [shardIdOf(group)], request: commit };
    sendAlong(ctx, way, { type: 'add-partitions-to-transaction', way, ...values });
  }
}

/** This is what fences a worker whose partitions have gone to another (KIP-447). */
function refusalOf(group: Group, request: Commit['request']): Refusal {
  const { address, memberId, instanceId, generation, offsets } = request;
  const member = group.members.find((one) => one.address === address && one.id === memberId);
  if (group.protocol === 'classic') {
    if (member) return generation === group.generation ? null : 'not-a-member';
    return instanceId && group.members.some((one) => one.instanceId === instanceId)
      ? 'instance-fenced'
      : 'not-a-member';
  }
  if (!member || member.hasLeft) return 'not-a-member';
  const owned = member.owned.map((index) => partitionId(member.topic, index));
  return generation === member.generation || [...offsets.keys()].every((id) => owned.includes(id))
    ? null
    : 'not-a-member';
}

function onAdded(ctx: Context, { groups }: Coordinator, response: MessageOf<'add-partitions-response'>): void {
  const commit = response.request as Commit;
  const { transactionalId, producerId, epoch, offsets, consumer } = commit.request;
  const group = groups.get(commit.request.group);
  const refusal = response.refusal ?? (group ? refusalOf(group, commit.request) : 'unavailable');
  if (refusal || !group) {
    answer(ctx, commit, refusal);
    return;
  }
  const openIn = { transactionalId, producerId, epoch };
  const records = [...offsets].map(([partition, position]) => ({
    ...commitRecord(group, partition, position, ctx.nowMs, consumer),
    openIn,
  }));
  store(ctx, group, records, onWritten, commit);
}

function onWritten(ctx: Context, commit: Commit, result: WriteResult): void {
  const { group, transactionalId, offsets } = commit.request;
  eachWithCause(ctx, result === 'failed' ? [] : offsets, ([partition, { offset }]) => {
    ctx.emit({ type: 'offset-pending', group, transactionalId, partition, offset });
  });
  if (result !== 'late') answer(ctx, commit, result === 'failed' ? 'unavailable' : null);
}

function onMarker(ctx: Context, { groups }: Coordinator, marker: MessageOf<'shard-marker'>): void {
  eachWithCause(ctx, groups.values(), (group) => {
    const ended = group.pending.filter(({ producerId }) => producerId === marker.producerId);
    if (ended.length === 0 || shardIdOf(group) !== marker.partition) return;
    eachWithCause(ctx, ended, (pending) => {
      const { partition, position, consumer, isSuperseded } = pending;
      const values = { group: group.name, partition, offset: position.offset };
      if (marker.result === 'abort') ctx.emit({ type: 'offset-dropped', ...values });
      else if (!isSuperseded) {
        takeCommit(group, pending, group.pending.slice(0, group.pending.indexOf(pending)));
        announceCommit(ctx, group, { ...values, consumer, automatic: false }, null);
      }
    });
    group.pending = group.pending.filter((pending) => !ended.includes(pending));
    for (const { address } of group.members) ctx.send(address, { type: 'offsets-stable' });
  });
}

type Inbox = ToTransactionalGroups &
  Pick<ToTransactionalBroker, 'add-partitions-response'> &
  Pick<ToProducer, 'metadata-response'>;

export const GROUP_HANDLERS: Handlers<Coordinator, Inbox> = {
  'transaction-offset-commit': onCommit,
  'metadata-response': onImage,
  'add-partitions-response': onAdded,
  'shard-marker': onMarker,
};
