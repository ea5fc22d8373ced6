import { emit, required } from '../core/events.ts';
import type { ChangeReason, ElectionBasis } from '../core/facts.ts';
import type { World } from '../core/world.ts';
import { effectiveMinIsr, type PartitionState } from './state.ts';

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

export const without = (ids: readonly number[], others: readonly (number | undefined)[]): number[] =>
  ids.filter((id) => !others.includes(id));

const sorted = (ids: readonly number[]): number[] => [...ids].sort((a, b) => a - b);

/** Returns whether anything changed. The caller publishes. */
export function changePartition(world: World, before: PartitionState, change: Change): boolean {
  const { settings } = required(world.controller.topics, before.topic);
  const minIsr = effectiveMinIsr(before, settings);
  let isr = change.isr ?? before.isr;
  // Under the minimum the watermark stands still, so whoever leaves now holds every committed record.
  let elr = isr.length >= minIsr ? [] : without([...before.elr, ...before.isr], [...isr, change.distrusted]);
  const election = change.election ?? (settings['unclean.leader.election.enable'] ? 'unclean' : undefined);
  const winner = elect(world, { ...before, isr, elr }, election);
  const leader = winner?.leader ?? null;
  if (winner && !isr.includes(winner.leader)) {
    isr = [winner.leader];
    elr = winner.basis === 'elr' ? without(elr, isr) : [];
  }
  const factsBefore = world.factCount;
  const state: PartitionState = {
    ...before,
    leader,
    isr: sorted(isr),
    elr: sorted(elr),
    leaderEpoch: before.leaderEpoch + (leader === before.leader ? 0 : 1),
    partitionEpoch: before.partitionEpoch + 1,
    lastKnownLeader: leader === null ? (before.leader ?? before.lastKnownLeader) : null,
  };
  report(world, before, state, { reason: change.reason, minIsr, basis: winner?.basis });
  if (world.factCount === factsBefore) return false;
  const electedBy = leader === before.leader ? before.electedBy : world.cause;
  world.controller.partitions.set(state.id, Object.freeze({ ...state, changedBy: world.cause, electedBy }));
  return true;
}

/** The length of a replica's log plays no part: the controller doesn't know it. */
function elect(world: World, state: PartitionState, election: Change['election']): Winner | null {
  const { replicas, isr, elr, leader, lastKnownLeader } = state;
  const isLive = (id: number): boolean => required(world.controller.registrations, id).status === 'active';
  const pool = isr.length > 0 ? isr : elr;
  const basis = isr.length > 0 ? 'isr' : 'elr';
  const candidates = replicas.filter((id) => pool.includes(id) && isLive(id));
  const [first] = candidates;
  if (election === 'preferred' && first === replicas[0] && first !== undefined && basis === 'isr') {
    return { leader: first, basis: 'preferred' };
  }
  if (leader !== null && candidates.includes(leader)) return { leader, basis };
  if (first !== undefined) return { leader: first, basis };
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

function report(world: World, before: PartitionState, state: PartitionState, { reason, minIsr, basis }: Grounds): void {
  const { id: partition, isr, elr, leader } = state;
  const difference = (
    now: readonly number[],
    then: readonly number[],
  ): { added: number[]; removed: number[] } | null => {
    const [added, removed] = [without(now, then), without(then, now)];
    return added.length + removed.length > 0 ? { added, removed } : null;
  };
  const trigger = world.cause;
  const isrChange = difference(isr, before.isr);
  const elrChange = difference(elr, before.elr);
  if (isrChange) emit(world, { type: 'isr-changed', partition, isr, ...isrChange, minIsr, reason });
  const isrFact = world.cause;
  if (elrChange) emit(world, { type: 'elr-changed', partition, elr, ...elrChange, reason });
  if (isrChange) world.cause = isrFact;
  if (leader === before.leader) return;
  if (leader !== null && basis) {
    const epoch = state.leaderEpoch;
    emit(world, { type: 'leader-elected', partition, leader, previous: before.leader, epoch, basis }, trigger);
  } else if (before.leader !== null) {
    emit(world, { type: 'partition-offline', partition, previous: before.leader, elr }, trigger);
  }
}
