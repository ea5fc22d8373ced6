import { assert, required } from '../../kernel/assert.ts';
import { eachWithCause } from '../../kernel/events.ts';
import type { Context } from '../../protocol/context.ts';
import type { FactValues, PartitionId } from '../../protocol/facts.ts';
import type { MessageOf, OfMember } from '../../protocol/messages.ts';
import { partitionId } from '../../protocol/metadata.ts';
import { noteSettled, reconcile, resume } from './reconcile.ts';
import { groupRecord } from './records.ts';
import type { Coordinator, Group, Member, WriteResult } from './state.ts';
import { store } from './writes.ts';

/** Membership and rebalancing under the classic protocol. After GroupMetadataManager. */

/** Finding the coordinator, joining and syncing. */
export const JOIN_MS = 200;

export function memberOf(ctx: Context, { groups }: Coordinator, message: OfMember): Member | undefined {
  return required(groups, message.group).members.find(
    ({ address, id }) => address === ctx.sender && id === message.memberId,
  );
}

/** The sender, if it belongs to the current generation. Any other is told so, with the commit that this costs it. */
function validMember(
  ctx: Context,
  coordinator: Coordinator,
  request: OfMember,
  committing: PartitionId | null = null,
): Member | undefined {
  const member = memberOf(ctx, coordinator, request);
  const group = required(coordinator.groups, request.group);
  const isCurrent =
    group.protocol === 'consumer' ? !member?.hasLeft : member?.hasRejoined || member?.generation === group.generation;
  if (member && isCurrent) return member;
  const fatal = !member && holderOf(group, request) ? 'FencedInstanceIdException' : null;
  ctx.send(ctx.sender, { type: 'member-refused', memberId: request.memberId, fatal, committing });
  return undefined;
}

/** Under the consumer protocol one that has left commits with no epoch, like an admin tool, which an empty group allows. */
export function mayCommit(ctx: Context, coordinator: Coordinator, request: MessageOf<'offset-commit'>): boolean {
  const [first] = request.automatic ? [] : request.offsets.keys();
  if (request.hasLeft && required(coordinator.groups, request.group).members.length === 0) return true;
  return validMember(ctx, coordinator, request, first) !== undefined;
}

function holderOf({ members }: Group, { instanceId }: OfMember): Member | undefined {
  return instanceId ? members.find((member) => member.instanceId === instanceId) : undefined;
}

/** Assignors put static members first, by instance id. The others' ids are the client id, a dash and a random suffix. */
export function inOrderOfIds({ members }: Group): Member[] {
  const keyOf = ({ instanceId, consumer }: Member): string => (instanceId ? `0${instanceId}` : `1${consumer}-`);
  return members.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

export function onJoin(ctx: Context, coordinator: Coordinator, request: MessageOf<'join-group'>): void {
  const isNew = request.generation === 0 && !memberOf(ctx, coordinator, request);
  const member = (isNew ? admit : validMember)(ctx, coordinator, request);
  if (member && !isNew && request.protocol === 'consumer') resume(ctx, member, request);
  if (!member || request.protocol === 'consumer') return;
  // It was cut off from a rebalance that has left no trace in the log.
  if (!member.hasRejoined) beginRebalance(ctx, member.group, 'joined');
  member.hasRejoined = true;
  member.claimed = request.owned;
  if (member.group.rebalance !== null) member.owned = request.owned;
  tryToFinishJoining(ctx, member.group);
}

function admit(ctx: Context, { groups, config }: Coordinator, request: MessageOf<'join-group'>): Member | undefined {
  const { memberId: id, consumer, topic, protocol, instanceId, sessionTimeoutMs, rebalanceTimeoutMs } = request;
  const group = required(groups, request.group);
  const initialDelayMs = group.members.length === 0 ? config['group.initial.rebalance.delay.ms'] : 0;
  const previous = holderOf(group, request);
  if (protocol === 'consumer' && previous && !previous.hasLeft) {
    ctx.send(ctx.sender, {
      type: 'member-refused',
      memberId: id,
      fatal: 'UnreleasedInstanceIdException',
      committing: null,
    });
    return undefined;
  }
  const member: Member = {
    group,
    address: ctx.sender,
    id,
    consumer,
    topic,
    instanceId,
    sessionTimeoutMs,
    rebalanceTimeoutMs,
    generation: protocol === 'consumer' ? (previous?.generation ?? 0) : group.generation,
    heardAtMs: 0,
    hasRejoined: true,
    claimed: [],
    owned: previous?.owned ?? [],
    target: previous?.target ?? [],
    isRevoking: false,
    hasLeft: false,
  };
  group.protocol = protocol;
  group.members = [...group.members.filter((other) => other !== previous), member];
  group.formsAtMs = Math.max(group.formsAtMs, ctx.nowMs + JOIN_MS + initialDelayMs);
  const values = { consumer, group: group.name };
  ctx.emit(previous ? { type: 'member-replaced', ...values, instanceId } : { type: 'consumer-joined', ...values });
  renewSession(ctx, member);
  if (previous?.topic !== topic || group.isHandingOver) beginRebalance(ctx, group, 'joined');
  if (protocol === 'consumer') {
    group.partitionCounts.set(topic, Math.max(group.partitionCounts.get(topic) ?? 0, request.partitionCount));
    ctx.after(JOIN_MS, reconcile, member);
    return member;
  }
  if (group.rebalance === null) ctx.after(JOIN_MS, handBack, member);
  ctx.after(group.formsAtMs - ctx.nowMs, tryToFinishJoining, group);
  return member;
}

/** A static member that returns to a stable group gets its partitions with no rebalance. */
function handBack(ctx: Context, member: Member): void {
  const { group, hasRejoined } = member;
  if (group.rebalance !== null || !hasRejoined || !group.members.includes(member)) return;
  member.hasRejoined = false;
  storeAssignment(ctx, group, [member]);
}

/** The other members hear of it only in the answer to their next heartbeat. */
export function beginRebalance(ctx: Context, group: Group, reason: FactValues['rebalance-started']['reason']): void {
  if (group.protocol === 'consumer') group.generation++;
  if (group.rebalance !== null) return;
  group.rebalance = ctx.emit({ type: 'rebalance-started', group: group.name, reason });
  if (group.protocol === 'classic') awaitMembers(ctx, group, stopWaitingForJoins);
}

interface Wait {
  readonly group: Group;
  readonly generation: number;
  readonly rebalance: Group['rebalance'];
}

/** The group waits as long as its most patient member's `max.poll.interval.ms`. */
function awaitMembers(ctx: Context, group: Group, onTimeout: (ctx: Context, wait: Wait) => void): void {
  const { members, generation, rebalance, formsAtMs } = group;
  const timeoutMs = Math.max(formsAtMs - ctx.nowMs, ...members.map((member) => member.rebalanceTimeoutMs));
  ctx.after(timeoutMs, onTimeout, { group, generation, rebalance });
}

/** Static members stay although they have not rejoined, and are dealt partitions. */
function stopWaitingForJoins(ctx: Context, { group, rebalance }: Wait): void {
  if (group.rebalance !== rebalance) return;
  removeLate(ctx, group, ({ hasRejoined, instanceId }) => !hasRejoined && !instanceId);
  if (group.members.some((member) => member.hasRejoined)) finishJoining(ctx, group);
  else if (group.rebalance !== null) awaitMembers(ctx, group, stopWaitingForJoins);
}

function stopWaitingForSyncs(ctx: Context, { group, generation }: Wait): void {
  if (group.rebalance === null && group.generation === generation)
    removeLate(ctx, group, (member) => member.generation !== generation);
}

function removeLate(ctx: Context, group: Group, isLate: (member: Member) => boolean): void {
  eachWithCause(ctx, group.members.filter(isLate), (member) => removeMember(ctx, member, 'rebalance-timeout'));
}

function callToRejoin(ctx: Context, { group, address, id, hasRejoined }: Member): void {
  if (group.rebalance === null || hasRejoined) return;
  ctx.cause = group.rebalance;
  ctx.send(address, { type: 'rebalance-in-progress', memberId: id });
}

export function onHeartbeat(ctx: Context, coordinator: Coordinator, request: OfMember): void {
  const member = validMember(ctx, coordinator, request);
  if (!member) return;
  renewSession(ctx, member);
  if (member.group.protocol === 'classic') callToRejoin(ctx, member);
  // The last of the heartbeats that were slept through arrives late, and had nothing to do in its time.
  else if (member.heardAtMs >= ctx.nowMs) reconcile(ctx, member);
}

/** A rebalance that is already under way will see a new partition anyway. */
export function onRebalanceRequest(ctx: Context, member: Member, { reason }: MessageOf<'rebalance-request'>): void {
  if (reason === 'partitions-added' && member.group.rebalance !== null) return;
  beginRebalance(ctx, member.group, reason);
  callToRejoin(ctx, member);
}

function tryToFinishJoining(ctx: Context, group: Group): void {
  if (group.rebalance === null || ctx.nowMs < group.formsAtMs || group.members.some((one) => !one.hasRejoined)) return;
  finishJoining(ctx, group);
}

function finishJoining(ctx: Context, group: Group): void {
  const members = inOrderOfIds(group);
  const joined = members.filter((member) => member.hasRejoined);
  const claims = members.map(({ hasRejoined, claimed }) => (hasRejoined ? claimed : []));
  const topics = members.map(({ topic }) => topic);
  ctx.cause = group.rebalance;
  group.generation++;
  if (members.length === 0) group.rebalance = null;
  for (const member of joined) {
    member.hasRejoined = false;
    member.generation = group.generation;
    ctx.send(member.address, { type: 'join-response', topics, owned: member === joined[0] ? claims : null });
  }
  if (joined.length < members.length) awaitMembers(ctx, group, stopWaitingForSyncs);
}

export function onSync(
  ctx: Context,
  { group }: Member,
  { assignments, partitionCounts }: MessageOf<'sync-group'>,
): void {
  const members = inOrderOfIds(group);
  const all = members.flatMap(
    ({ topic }, place) => assignments[place]?.map((index) => partitionId(topic, index)) ?? [],
  );
  assert(new Set(all).size === all.length, 'a partition has one owner in a generation');
  group.rebalance = null;
  group.partitionCounts = new Map(partitionCounts);
  group.isHandingOver = all.length < [...partitionCounts.values()].reduce((sum, count) => sum + count);
  for (const [place, member] of members.entries()) {
    member.owned = assignments[place] ?? [];
    renewSession(ctx, member);
  }
  storeAssignment(
    ctx,
    group,
    inOrderOfIds(group).filter(({ generation }) => generation === group.generation),
  );
}

/** No member hears of its partitions until the log has them. */
function storeAssignment(ctx: Context, group: Group, members: Member[]): void {
  store(ctx, group, [groupRecord(group)], onAssignmentWritten, { members, generation: group.generation });
}

function onAssignmentWritten(
  ctx: Context,
  { members, generation }: { members: Member[]; generation: number },
  result: WriteResult,
): void {
  for (const member of members) {
    const { group, address, hasRejoined } = member;
    if (result === 'late' || hasRejoined || member.generation !== generation || !group.members.includes(member))
      continue;
    if (result === 'stored') sendAssignment(ctx, member);
    else ctx.send(address, { type: 'not-coordinator', request: null });
  }
}

export function sendAssignment(ctx: Context, member: Member, partitions = member.owned): void {
  const { address, id, generation, group, topic } = member;
  ctx.send(address, {
    type: 'sync-response',
    memberId: id,
    partitions,
    partitionCount: group.partitionCounts.get(topic) ?? 0,
    generation,
  });
}

export function renewSession(ctx: Context, member: Member): void {
  member.heardAtMs = ctx.heardAtMs(member.heardAtMs);
  const leftMs = member.heardAtMs + member.sessionTimeoutMs - ctx.nowMs;
  if (Number.isFinite(leftMs)) ctx.after(leftMs, checkSessions, member.group);
}

/** Sessions that end in one millisecond end in the members' order, whenever each was last renewed. */
function checkSessions(ctx: Context, { members }: Group): void {
  for (const member of members.filter(({ heardAtMs, sessionTimeoutMs }) => heardAtMs + sessionTimeoutMs <= ctx.nowMs)) {
    ctx.cause = ctx.lastEndOf(member.address);
    removeMember(ctx, member, 'session-expired');
  }
}

export function removeMember(ctx: Context, member: Member, reason: FactValues['consumer-left']['reason']): void {
  const { group, consumer } = member;
  group.members = group.members.filter((other) => other !== member);
  group.emptiedAtMs = ctx.nowMs;
  ctx.emit({ type: 'consumer-left', consumer, group: group.name, reason });
  if (group.members.length > 0) beginRebalance(ctx, group, 'left');
  (group.protocol === 'classic' ? tryToFinishJoining : noteSettled)(ctx, group);
  if (group.members.length === 0 || group.protocol === 'consumer') store(ctx, group, [groupRecord(group)], null, null);
}
