import { assert, required } from '../../kernel/assert.ts';
import type { Context } from '../../protocol/context.ts';
import type { ChangeReason, ElectionBasis } from '../../protocol/facts.ts';
import {
  type Assignment,
  effectiveMinIsr,
  isActive,
  isReassigning,
  type PartitionState,
  partitionId,
  settledOn,
  sorted,
  without,
} from '../../protocol/metadata.ts';
import { write } from './metadata-log.ts';
import type { Controller } from './state.ts';

/** Every change of leader, ISR and ELR goes through here, as it goes through Kafka's PartitionChangeBuilder. */

export interface Change {
  reason: ChangeReason;
  isr?: readonly number[];
  assignment?: Assignment;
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
  const { cause } = ctx;
  let isr = change.isr ?? before.isr;
  let moved: Assignment = change.assignment ?? before;
  if (isComplete(moved, isr)) {
    isr = without(isr, moved.removing);
    moved = settledOn(without(moved.replicas, moved.removing));
    ctx.emit({ type: 'reassignment-completed', partition: before.id, replicas: moved.replicas });
  }
  // The controller takes the topic's factor from its first partition, where a broker counts the partition's own.
  const elrMinimum = effectiveMinIsr(required(controller.partitions, partitionId(before.topic, 0)), settings);
  // Under the minimum the watermark stands still, so whoever leaves now holds every committed record.
  let elr =
    !hasElr || isr.length >= elrMinimum ? [] : without([...before.elr, ...before.isr], [...isr, change.distrusted]);
  const election = change.election ?? (settings['unclean.leader.election.enable'] ? 'unclean' : undefined);
  const winner = elect(controller, before, { replicas: moved.replicas, isr, elr }, election);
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
  const dropsReplica = without(before.replicas, moved.replicas).length > 0;
  // Spelled out as in `newPartition`: a spread would give each state a hidden class of its own.
  const state = {
    id: before.id,
    topic: before.topic,
    index: before.index,
    replicas: moved.replicas,
    adding: moved.adding,
    removing: moved.removing,
    leader,
    isr: sorted(isr),
    elr: sorted(elr),
    leaderEpoch: before.leaderEpoch + (dropsReplica || leader !== before.leader ? 1 : 0),
    partitionEpoch: before.partitionEpoch + 1,
    lastKnownLeader: hasElr && leader === null ? (before.leader ?? before.lastKnownLeader) : null,
    changedBy: before.changedBy,
    electedBy: before.electedBy,
  };
  // A cancel that leaves nobody in the ISR puts a replica there unchecked.
  const basis = change.assignment && winner && !before.isr.includes(winner.leader) ? 'unclean' : winner?.basis;
  report(ctx, before, state, { reason: change.reason, minIsr: effectiveMinIsr(state, settings), basis });
  if (ctx.cause === cause && !change.assignment) return false;
  state.changedBy = ctx.cause;
  if (leader !== before.leader) state.electedBy = ctx.cause;
  write(controller, { partition: state });
  // A dropped replica can never lead, so its copy stops counting now, however long its disk keeps it.
  if (dropsReplica) ctx.note({ type: 'log-replaced', partition: state.id, reason: 'not-on-new-leader' });
  return true;
}

/** After PartitionReassignmentReplicas: the new replicas are in sync, and so are all the rest if the factor falls. */
function isComplete(assignment: Assignment, isr: readonly number[]): boolean {
  if (!isReassigning(assignment)) return false;
  const { replicas, adding, removing } = assignment;
  const staying = without(isr, removing);
  const awaited = adding.length < removing.length ? [...adding, ...without(replicas, removing)] : adding;
  return staying.length > 0 && without(awaited, staying).length === 0;
}

/** The length of a replica's log plays no part: the controller doesn't know it. */
function elect(
  controller: Controller,
  { leader, lastKnownLeader }: PartitionState,
  { replicas, isr, elr }: Pick<PartitionState, 'replicas' | 'isr' | 'elr'>,
  election: Change['election'],
): Winner | null {
  const isLive = (id: number): boolean => isActive(controller, id);
  const pool = isr.length > 0 ? isr : elr;
  const basis = isr.length > 0 ? 'isr' : 'elr';
  const candidates = replicas.filter((id) => pool.includes(id) && isLive(id));
  const [first] = candidates;
  if (election === 'preferred' && first === replicas[0] && first !== undefined && basis === 'isr') {
    return { leader: first, basis: 'preferred' };
  }
  if (leader !== null && candidates.includes(leader)) return { leader, basis };
  if (first !== undefined)
    return { leader: first, basis: controller.hasElr || leader !== null ? basis : 'last-in-isr' };
  if (pool.length === 0 && lastKnownLeader !== null && replicas.includes(lastKnownLeader) && isLive(lastKnownLeader)) {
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
