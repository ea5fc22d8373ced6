import { assert, required } from '../../kernel/assert.ts';
import type { Context } from '../../protocol/context.ts';
import type { ChangeReason, ElectionBasis } from '../../protocol/facts.ts';
import { effectiveMinIsr, isActive, type PartitionState, sorted, without } from '../../protocol/metadata.ts';
import { write } from './metadata-log.ts';
import type { Controller } from './state.ts';

/** Every change of leader, ISR and ELR goes through here, as it goes through Kafka's PartitionChangeBuilder. */

export interface Change {
  reason: ChangeReason;
  isr?: readonly number[];
  election?: 'preferred' | 'unclean';
  /** A broker that is back from an unclean shutdown, so that its log can't be trusted. */
  distrusted?: number;
}

interface Winner {
  leader: number;
  basis: ElectionBasis;
}

/** Returns whether anything changed. The caller publishes. */
export function changePartition(ctx: Context, controller: Controller, before: PartitionState, change: Change): boolean {
  const { settings } = required(controller.topics, before.topic);
  const { hasElr } = controller;
  const minIsr = effectiveMinIsr(before, settings);
  let isr = change.isr ?? before.isr;
  // Under the minimum the watermark stands still, so whoever leaves now holds every committed record.
  let elr = !hasElr || isr.length >= minIsr ? [] : without([...before.elr, ...before.isr], [...isr, change.distrusted]);
  const election = change.election ?? (settings['unclean.leader.election.enable'] ? 'unclean' : undefined);
  const winner = elect(controller, { ...before, isr, elr }, election);
  const leader = winner?.leader ?? null;
  if (winner && !isr.includes(winner.leader)) {
    isr = [winner.leader];
    elr = winner.basis === 'elr' ? without(elr, isr) : [];
  }
  // With no ELR to remember who may lead, the last member stays in the ISR, whatever becomes of its log.
  if (!hasElr && isr.length === 0) isr = before.isr;
  assert(
    leader === null ? !isr.some((id) => isActive(controller, id)) : isr.includes(leader),
    'a partition is led from its ISR whenever a member is alive',
  );
  assert(!elr.some((id) => isr.includes(id)), 'no replica is in both the ISR and the ELR');
  const { cause } = ctx;
  const state: PartitionState = {
    ...before,
    leader,
    isr: sorted(isr),
    elr: sorted(elr),
    leaderEpoch: before.leaderEpoch + (leader === before.leader ? 0 : 1),
    partitionEpoch: before.partitionEpoch + 1,
    lastKnownLeader: hasElr && leader === null ? (before.leader ?? before.lastKnownLeader) : null,
  };
  report(ctx, before, state, { reason: change.reason, minIsr, basis: winner?.basis });
  if (ctx.cause === cause) return false;
  const electedBy = leader === before.leader ? before.electedBy : ctx.cause;
  write(controller, { partition: { ...state, changedBy: ctx.cause, electedBy } });
  return true;
}

/** The length of a replica's log plays no part: the controller doesn't know it. */
function elect(controller: Controller, state: PartitionState, election: Change['election']): Winner | null {
  const { replicas, isr, elr, leader, lastKnownLeader } = state;
  const isLive = (id: number): boolean => isActive(controller, id);
  const pool = isr.length > 0 ? isr : elr;
  const basis = isr.length > 0 ? 'isr' : 'elr';
  const candidates = replicas.filter((id) => pool.includes(id) && isLive(id));
  const [first] = candidates;
  if (election === 'preferred' && first === replicas[0] && first !== undefined && basis === 'isr') {
    return { leader: first, basis: 'preferred' };
  }
  if (leader !== null && candidates.includes(leader)) return { leader, basis };
  if (first !== undefined) return { leader: first, basis: controller.hasElr || leader !== null ? basis : 'last-in-isr' };
  if (pool.length === 0 && lastKnownLeader !== null && isLive(lastKnownLeader)) {
    return { leader: lastKnownLeader, basis: 'last-known-leader' };
  }
  const anyone = election === 'unclean' ? replicas.find(isLive) : undefined;
  return anyone === undefined ? null : { leader: anyone, basis: 'unclean' };
}

interface Grounds {
  reason: ChangeReason;
  minIsr: number;
  basis: ElectionBasis | undefined;
}

function report(ctx: Context, before: PartitionState, state: PartitionState, { reason, minIsr, basis }: Grounds): void {
  const { id: partition, isr, elr, leader } = state;
  const difference = (
    now: readonly number[],
    then: readonly number[],
  ): { added: number[]; removed: number[] } | null => {
    const [added, removed] = [without(now, then), without(then, now)];
    return added.length + removed.length > 0 ? { added, removed } : null;
  };
  const trigger = ctx.cause;
  const isrChange = difference(isr, before.isr);
  const elrChange = difference(elr, before.elr);
  if (isrChange) ctx.emit({ type: 'isr-changed', partition, isr, ...isrChange, minIsr, reason });
  const isrFact = ctx.cause;
  if (elrChange) ctx.emit({ type: 'elr-changed', partition, elr, ...elrChange, reason });
  if (isrChange) ctx.cause = isrFact;
  if (leader === before.leader) return;
  if (leader !== null && basis) {
    const epoch = state.leaderEpoch;
    ctx.emit({ type: 'leader-elected', partition, leader, previous: before.leader, epoch, basis }, trigger);
  } else if (before.leader !== null) {
    ctx.emit({ type: 'partition-offline', partition, previous: before.leader, elr }, trigger);
  }
}
