import { assert, required } from '../../kernel/assert.ts';
import type { Context } from '../../protocol/context.ts';
import type { FactValues } from '../../protocol/facts.ts';
import type { MessageOf } from '../../protocol/messages.ts';
import type { Coordinator, Group, Member } from './state.ts';

/** Membership and rebalancing under the classic protocol. After GroupMetadataManager. */

/** Finding the coordinator, joining and syncing. */
export const JOIN_MS = 200;

export function memberOf(
  ctx: Context,
  { groups }: Coordinator,
  message: { group: string; memberId: number },
): Member | undefined {
  return required(groups, message.group).members.find(
    ({ address, id }) => address === ctx.sender && id === message.memberId,
  );
}

/** Assignors order members by id, which is the client id, a dash and a random suffix. */
function inOrderOfIds({ members }: Group): Member[] {
  return members.toSorted((a, b) => (`${a.consumer}-` < `${b.consumer}-` ? -1 : 1));
}

export function onJoin(ctx: Context, coordinator: Coordinator, request: MessageOf<'join-group'>): void {
  const member = memberOf(ctx, coordinator, request) ?? admit(ctx, coordinator, request);
  member.hasRejoined = true;
  member.owned = request.owned;
  tryToFinishJoining(ctx, member.group);
}

function admit(ctx: Context, { groups, config }: Coordinator, request: MessageOf<'join-group'>): Member {
  const { memberId: id, consumer, sessionTimeoutMs, owned } = request;
  const group = required(groups, request.group);
  const initialDelayMs = group.members.length === 0 ? config['group.initial.rebalance.delay.ms'] : 0;
  const member = { group, address: ctx.sender, id, consumer, sessionTimeoutMs, heardAtMs: 0, hasRejoined: true, owned };
  group.members.push(member);
  group.formsAtMs = Math.max(group.formsAtMs, ctx.nowMs + JOIN_MS + initialDelayMs);
  ctx.emit({ type: 'consumer-joined', consumer, group: group.name });
  renewSession(ctx, member);
  beginRebalance(ctx, group, 'joined');
  ctx.after(group.formsAtMs - ctx.nowMs, tryToFinishJoining, group);
  return member;
}

/** The other members hear of it only in the answer to their next heartbeat. */
function beginRebalance(ctx: Context, group: Group, reason: FactValues['rebalance-started']['reason']): void {
  group.rebalance ??= ctx.emit({ type: 'rebalance-started', group: group.name, reason });
}

function callToRejoin(ctx: Context, { group, address, id, hasRejoined }: Member): void {
  if (group.rebalance === null || hasRejoined) return;
  ctx.cause = group.rebalance;
  ctx.send(address, { type: 'rebalance-in-progress', memberId: id });
}

export function onHeartbeat(ctx: Context, member: Member): void {
  renewSession(ctx, member);
  callToRejoin(ctx, member);
}

/** A rebalance that is already under way will see a new partition anyway. */
export function onRebalanceRequest(ctx: Context, member: Member, { reason }: MessageOf<'rebalance-request'>): void {
  if (reason === 'partitions-added' && member.group.rebalance !== null) return;
  beginRebalance(ctx, member.group, reason);
  callToRejoin(ctx, member);
}

function tryToFinishJoining(ctx: Context, group: Group): void {
  if (group.rebalance === null || ctx.nowMs < group.formsAtMs || group.members.some((one) => !one.hasRejoined)) return;
  const members = inOrderOfIds(group);
  ctx.cause = group.rebalance;
  if (members.length === 0) group.rebalance = null;
  for (const member of members) {
    member.hasRejoined = false;
    const owned = member === members[0] ? members.map((one) => one.owned) : null;
    ctx.send(member.address, { type: 'join-response', owned });
  }
}

export function onSync(
  ctx: Context,
  { group }: Member,
  { assignments, partitionCount }: MessageOf<'sync-group'>,
): void {
  const all = assignments.flat();
  assert(new Set(all).size === all.length, 'a partition has one owner');
  group.rebalance = null;
  group.isHandingOver = all.length < partitionCount;
  for (const [place, member] of inOrderOfIds(group).entries()) {
    member.owned = assignments[place] ?? [];
    renewSession(ctx, member);
    ctx.send(member.address, { type: 'sync-response', partitions: member.owned, partitionCount });
  }
}

function renewSession(ctx: Context, member: Member): void {
  member.heardAtMs = ctx.heardAtMs(member.heardAtMs);
  const leftMs = member.heardAtMs + member.sessionTimeoutMs - ctx.nowMs;
  if (Number.isFinite(leftMs)) ctx.after(leftMs, checkSession, member);
}

function checkSession(ctx: Context, member: Member): void {
  const { group, address, heardAtMs, sessionTimeoutMs } = member;
  if (!group.members.includes(member) || heardAtMs + sessionTimeoutMs > ctx.nowMs) return;
  ctx.cause = ctx.lastEndOf(address);
  removeMember(ctx, member, 'session-expired');
}

export function removeMember(ctx: Context, member: Member, reason: FactValues['consumer-left']['reason']): void {
  const { group, consumer } = member;
  group.members = group.members.filter((other) => other !== member);
  group.emptiedAtMs = ctx.nowMs;
  ctx.emit({ type: 'consumer-left', consumer, group: group.name, reason });
  if (group.members.length > 0) beginRebalance(ctx, group, 'left');
  tryToFinishJoining(ctx, group);
}
