import type { BrokerSettings } from '../../experiment/settings.ts';
import { required } from '../../kernel/assert.ts';
import { eachWithCause } from '../../kernel/events.ts';
import type { Context, Handlers } from '../../protocol/context.ts';
import type { MessageOf, ToCoordinator } from '../../protocol/messages.ts';
import { expireOffsets } from './expiry.ts';
import { memberOf, onHeartbeat, onJoin, onRebalanceRequest, onSync, removeMember } from './rebalance.ts';
import type { Coordinator, Group, Member } from './state.ts';

/** The group coordinator. It stands outside the faults. */

function create(ctx: Context, { config, groups }: { config: BrokerSettings; groups: readonly string[] }): Coordinator {
  const createGroup = (name: string): Group => ({
    name,
    committed: new Map(),
    emptiedAtMs: 0,
    members: [],
    rebalance: null,
    formsAtMs: 0,
    isHandingOver: false,
  });
  const coordinator = { config, groups: new Map(groups.map((name) => [name, createGroup(name)])) };
  if (groups.length > 0)
    ctx.start(ctx.timer(config['offsets.retention.check.interval.ms'], expireOffsets), coordinator);
  return coordinator;
}

function onCommit(ctx: Context, { groups }: Coordinator, request: MessageOf<'offset-commit'>): void {
  const { group, consumer, offsets, automatic } = request;
  eachWithCause(ctx, offsets, ([partition, position]) => {
    required(groups, group).committed.set(partition, position);
    ctx.emit({ type: 'offset-committed', consumer, group, partition, offset: position.offset, automatic });
  });
  ctx.send(ctx.sender, { type: 'offset-commit-response', offsets });
}

function onDescribe(ctx: Context, { groups }: Coordinator, { group }: MessageOf<'describe-group'>): void {
  const { rebalance, isHandingOver, committed } = required(groups, group);
  ctx.send(ctx.sender, {
    type: 'describe-group-response',
    isRebalancing: rebalance !== null || isHandingOver,
    committed: new Map(committed),
  });
}

/** Ignores a sender that is no longer in the group. */
function fromMember<Request extends { group: string; memberId: number }>(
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
  'group-heartbeat': fromMember(onHeartbeat),
  'rebalance-request': fromMember(onRebalanceRequest),
  'leave-group': fromMember((ctx, member) => removeMember(ctx, member, 'closed')),
  'offset-commit': onCommit,
  'describe-group': onDescribe,
};

export const COORDINATOR_ROLE = { isServer: false, handlers, create };
