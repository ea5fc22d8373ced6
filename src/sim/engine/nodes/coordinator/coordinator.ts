import type { BrokerSettings } from '../../experiment/settings.ts';
import { required } from '../../kernel/assert.ts';
import { eachWithCause } from '../../kernel/events.ts';
import type { Context, Handlers } from '../../protocol/context.ts';
import type { PartitionId } from '../../protocol/facts.ts';
import type { MessageOf, OfMember, Position, ToCoordinator } from '../../protocol/messages.ts';
import { expireOffsets } from './expiry.ts';
import { mayCommit, memberOf, onHeartbeat, onJoin, onRebalanceRequest, onSync, removeMember } from './rebalance.ts';
import { leaveForNow, onReport } from './reconcile.ts';
import type { Coordinator, Group, Member } from './state.ts';

/** The group coordinator. It stands outside the faults. */

function create(ctx: Context, { config, groups }: { config: BrokerSettings; groups: readonly string[] }): Coordinator {
  const createGroup = (name: string): Group => ({
    name,
    committed: new Map(),
    emptiedAtMs: 0,
    members: [],
    generation: 0,
    protocol: 'classic',
    partitionCounts: new Map(),
    targetGeneration: 0,
    assignsAtMs: 0,
    rebalance: null,
    formsAtMs: 0,
    isHandingOver: false,
  });
  const coordinator = { config, groups: new Map(groups.map((name) => [name, createGroup(name)])) };
  if (groups.length > 0)
    ctx.start(ctx.timer(config['offsets.retention.check.interval.ms'], expireOffsets), coordinator);
  return coordinator;
}

function onCommit(ctx: Context, coordinator: Coordinator, request: MessageOf<'offset-commit'>): void {
  const { groups } = coordinator;
  const { group, consumer, automatic } = request;
  const offsets = mayCommit(ctx, coordinator, request) ? request.offsets : new Map<PartitionId, Position>();
  eachWithCause(ctx, offsets, ([partition, position]) => {
    required(groups, group).committed.set(partition, position);
    ctx.emit({ type: 'offset-committed', consumer, group, partition, offset: position.offset, automatic });
  });
  ctx.send(ctx.sender, { type: 'offset-commit-response', offsets });
}

function onDescribe(ctx: Context, { groups }: Coordinator, { group }: MessageOf<'describe-group'>): void {
  const { protocol, rebalance, isHandingOver, committed } = required(groups, group);
  ctx.send(ctx.sender, {
    type: 'describe-group-response',
    isRebalancing: protocol === 'classic' && (rebalance !== null || isHandingOver),
    committed: new Map(committed),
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

const handlers: Handlers<Coordinator, ToCoordinator> = {
  'join-group': onJoin,
  'join-abandoned': fromMember((_, member) => {
    member.hasRejoined = false;
  }),
  'sync-group': fromMember(onSync),
  'group-heartbeat': onHeartbeat,
  'rebalance-request': fromMember(onRebalanceRequest),
  'leave-group': fromMember((ctx, member, { reason }) =>
    member.instanceId ? leaveForNow(member) : removeMember(ctx, member, reason),
  ),
  'member-report': fromMember(onReport),
  'offset-commit': onCommit,
  'describe-group': onDescribe,
};

export const COORDINATOR_ROLE = { isServer: false, handlers, create };
