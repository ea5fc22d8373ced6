import type { Context } from '../../protocol/context.ts';
import type { MessageOf } from '../../protocol/messages.ts';
import { sorted } from '../../protocol/metadata.ts';
import { beginRebalance, inOrderOfIds, removeMember, renewSession, sendAssignment } from './rebalance.ts';
import { groupRecord } from './records.ts';
import type { Group, Member, WriteResult } from './state.ts';
import { store } from './writes.ts';

/**
 * The consumer protocol (KIP-848). The coordinator works out a target, and moves each member towards it at that
 * member's own heartbeats, so nobody waits for the whole group. After CurrentAssignmentBuilder.
 */

/** The default of `group.consumer.assignment.interval.ms`. */
const ASSIGNMENT_INTERVAL_MS = 1000;

/** A member gives up what it must before it gets anything, and gets only what its last owner has let go of. */
export function reconcile(ctx: Context, member: Member): void {
  const { group, owned, hasRejoined: isNew } = member;
  if (member.isRevoking || member.hasLeft || !group.members.includes(member)) return;
  ctx.cause = group.rebalance ?? ctx.cause;
  if (group.targetGeneration < group.generation && ctx.nowMs >= group.assignsAtMs) {
    assignUniformly(inOrderOfIds(group), group.partitionCounts.get(member.topic) ?? 0);
    group.targetGeneration = group.generation;
    group.assignsAtMs = ctx.nowMs + ASSIGNMENT_INTERVAL_MS;
    // A heartbeat that comes too soon for a new target has to be heard again.
    ctx.after(ASSIGNMENT_INTERVAL_MS, noteSettled, group);
  }
  const kept = owned.filter((index) => member.target.includes(index));
  member.hasRejoined = false;
  member.isRevoking = kept.length < owned.length;
  if (member.isRevoking) {
    storeThenAssign(ctx, member, kept);
    ctx.after(member.rebalanceTimeoutMs, stopWaitingForRevocation, { member, owned });
    return;
  }
  const others = group.members.flatMap((other) => (other === member ? [] : other.owned));
  member.generation = group.targetGeneration;
  member.owned = member.target.filter((index) => !others.includes(index));
  if (isNew || member.owned.length > owned.length) storeThenAssign(ctx, member, member.owned);
  noteSettled(ctx, group);
}

function storeThenAssign(ctx: Context, member: Member, partitions: Member['owned']): void {
  store(ctx, member.group, [groupRecord(member.group)], onWritten, { member, partitions });
}

function onWritten(
  ctx: Context,
  { member, partitions }: { member: Member; partitions: Member['owned'] },
  result: WriteResult,
): void {
  if (result === 'stored') sendAssignment(ctx, member, partitions);
  if (result === 'failed') ctx.send(member.address, { type: 'not-coordinator', request: null });
}

/** A member that has found its coordinator again says what it owns, since either may have missed the other's last word. */
export function resume(ctx: Context, member: Member, { owned, generation }: MessageOf<'join-group'>): void {
  member.claimed = owned;
  endRevocation(
    member,
    member.owned.filter((index) => member.target.includes(index) || owned.includes(index)),
  );
  member.hasRejoined = generation === 0 || `${owned}` !== `${member.owned}`;
  reconcile(ctx, member);
}

function stopWaitingForRevocation(ctx: Context, { member, owned }: { member: Member; owned: Member['owned'] }): void {
  if (member.owned === owned && member.group.members.includes(member)) removeMember(ctx, member, 'rebalance-timeout');
}

export function onReport(ctx: Context, member: Member, { owned, partitionCount }: MessageOf<'member-report'>): void {
  const { group, topic } = member;
  if (partitionCount > (group.partitionCounts.get(topic) ?? 0)) {
    group.partitionCounts.set(topic, partitionCount);
    beginRebalance(ctx, group, 'partitions-added');
  }
  if (!owned) return;
  member.claimed = owned;
  renewSession(ctx, member);
  if (owned.length < member.owned.length) endRevocation(member, owned);
  reconcile(ctx, member);
}

function endRevocation(member: Member, kept: Member['owned']): void {
  if (member.isRevoking) member.owned = kept;
  member.isRevoking = false;
}

/** A static member's partitions wait for it until its session ends. */
export function leaveForNow(ctx: Context, member: Member): void {
  member.hasLeft = true;
  endRevocation(
    member,
    member.owned.filter((index) => member.target.includes(index)),
  );
  store(ctx, member.group, [groupRecord(member.group)], null, null);
}

export function noteSettled(_: Context, group: Group): void {
  const isSettled = ({ generation, claimed, target }: Member): boolean =>
    generation === group.generation && claimed.length === target.length;
  if (group.members.every(isSettled)) group.rebalance = null;
}

/** After UniformHomogeneousAssignmentBuilder, which takes the members in the order of their random ids. */
function assignUniformly(members: readonly Member[], partitionCount: number): void {
  const share = Math.floor(partitionCount / members.length);
  let spare = partitionCount % members.length;
  const taken = members.flatMap(({ target }) => target);
  const free = [...Array(partitionCount).keys()].filter((index) => !taken.includes(index));
  const quotas = members.map(({ target }, place) => {
    const quota = (target.length > share || members.length - place <= spare) && spare-- > 0 ? share + 1 : share;
    free.push(...target.slice(quota));
    return quota;
  });
  for (const [place, member] of members.entries()) {
    const quota = quotas[place] ?? 0;
    member.target = sorted([...member.target.slice(0, quota), ...free.splice(0, quota - member.target.length)]);
  }
}
