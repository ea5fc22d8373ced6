import { required } from '../../kernel/assert.ts';
import { eachWithCause } from '../../kernel/events.ts';
import type { Address } from '../../kernel/state.ts';
import type { Context, Handlers } from '../../protocol/context.ts';
import type { FactValues, PartitionId } from '../../protocol/facts.ts';
import type { MessageOf, OfMember, Position, ToCoordinator, ToTenant } from '../../protocol/messages.ts';
import { partitionId } from '../../protocol/metadata.ts';
import { expireOffsets } from './expiry.ts';
import { ofOwnGroups, onConnect, onRepeatsWanted, onShardRole } from './hosting.ts';
import { mayCommit, memberOf, onHeartbeat, onJoin, onRebalanceRequest, onSync, removeMember } from './rebalance.ts';
import { leaveForNow, onReport } from './reconcile.ts';
import { commitRecord, loadGroup } from './records.ts';
import type { Coordinator, Group, Member, WriteResult } from './state.ts';
import { onAppended, store } from './writes.ts';

/** The group coordinator: one in each broker if the cluster has an offsets topic, and otherwise one outside the faults. */

function create(ctx: Context, { config, homes }: Pick<Coordinator, 'config' | 'homes'>): Coordinator {
  const unplaced = homes.filter(([, partition]) => partition === null);
  const coordinator = {
    config,
    homes,
    unverified: [],
    groups: new Map(unplaced.map(([name]) => [name, loadGroup(name, null, [], 0)])),
  };
  if (homes.length > 0) ctx.start(ctx.timer(config['offsets.retention.check.interval.ms'], expireOffsets), coordinator);
  return coordinator;
}

interface Commit {
  readonly group: Group;
  readonly client: Address;
  readonly request: MessageOf<'offset-commit'>;
}

/** Where there is a log, consumers send their automatic commits whether or not they have moved. */
function isNews({ group, request }: Commit, [partition, { offset }]: [PartitionId, Position]): boolean {
  return !group.home || !request.automatic || group.committed.get(partition)?.offset !== offset;
}

function onCommit(ctx: Context, coordinator: Coordinator, request: MessageOf<'offset-commit'>): void {
  const { id, automatic } = request;
  const group = required(coordinator.groups, request.group);
  if (!mayCommit(ctx, coordinator, request)) {
    ctx.send(ctx.sender, { type: 'offset-commit-response', id, offsets: new Map() });
    return;
  }
  const commit = { group, client: ctx.sender, request };
  const offsets = [...request.offsets];
  const records = offsets.map(([partition, position]) =>
    commitRecord(group, partition, position, automatic ? null : ctx.nowMs),
  );
  store(ctx, group, records, onCommitWritten, commit, id === null && !offsets.some((one) => isNews(commit, one)));
}

/** `client` knows of it already. */
export function announceCommit(
  ctx: Context,
  { members }: Group,
  values: FactValues['offset-committed'],
  client: Address | null,
): void {
  const { partition, automatic } = values;
  ctx.emit({ type: 'offset-committed', ...values });
  const owner =
    !automatic && members.find(({ topic, owned }) => owned.some((index) => partitionId(topic, index) === partition));
  if (owner && owner.address !== client) ctx.send(owner.address, { type: 'commit-overwritten', partition });
}

function onCommitWritten(ctx: Context, commit: Commit, result: WriteResult): void {
  const { client, request } = commit;
  const { id, group, consumer, offsets, automatic } = request;
  if (result === 'failed') {
    ctx.send(client, { type: 'not-coordinator', request });
    return;
  }
  eachWithCause(ctx, offsets, ([partition, position]) => {
    if (isNews(commit, [partition, position]))
      announceCommit(ctx, commit.group, { consumer, group, partition, offset: position.offset, automatic }, client);
  });
  if (result === 'stored') ctx.send(client, { type: 'offset-commit-response', id, offsets });
}

function onDescribe(ctx: Context, { groups }: Coordinator, { group }: MessageOf<'describe-group'>): void {
  const { protocol, rebalance, isHandingOver, committed, pending } = required(groups, group);
  ctx.send(ctx.sender, {
    type: 'describe-group-response',
    isRebalancing: protocol === 'classic' && (rebalance !== null || isHandingOver),
    committed: new Map(committed),
    unstable: pending.map(({ partition }) => partition),
  });
}

/** Ignores a sender that is no longer in the group. */
function fromMember<Request extends OfMember>(
  handle: (ctx: Context, member: Member, request: Request) => void,
): (ctx: Context, coordinator: Coordinator, request: Request) => void {
  return (ctx, coordinator, request) => {
    const member = memberOf(ctx, coordinator, request);
    if (member) handle(ctx, member, request);
  };
}

const requests: Handlers<Coordinator, ToCoordinator> = {
  'coordinator-connect': onConnect,
  'join-group': onJoin,
  'join-abandoned': fromMember((_, member) => {
    member.hasRejoined = false;
  }),
  'sync-group': fromMember(onSync),
  'group-heartbeat': onHeartbeat,
  'rebalance-request': fromMember(onRebalanceRequest),
  'leave-group': fromMember((ctx, member, { reason }) =>
    member.instanceId ? leaveForNow(ctx, member) : removeMember(ctx, member, reason),
  ),
  'member-report': fromMember(onReport),
  'offset-commit': onCommit,
  'describe-group': onDescribe,
};

const handlers: Handlers<Coordinator, ToCoordinator & ToTenant> = {
  ...ofOwnGroups(requests),
  'shard-role': onShardRole,
  'shard-wants-repeats': onRepeatsWanted,
  'shard-append-response': onAppended,
};

export const COORDINATOR_ROLE = { isServer: false, handlers, create };
