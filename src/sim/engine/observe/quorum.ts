import { ExperimentError } from '../experiment/problem.ts';
import { required } from '../kernel/assert.ts';
import type { Member } from '../nodes/controller/quorum/state.ts';
import type { Note } from '../protocol/context.ts';
import type { FactOf } from '../protocol/facts.ts';
import { without } from '../protocol/metadata.ts';
import type { QuorumObserver, World } from '../world.ts';
import { isIsolated } from './links.ts';
import { auditLosses } from './losses.ts';
import type { QuorumView, VoterView } from './quorum-types.ts';

function activeController({ members }: World): number | null {
  const leaders = [...members.values()].filter(({ leadership }) => leadership);
  return leaders.sort((a, b) => b.epoch - a.epoch)[0]?.id ?? null;
}

function voterView(world: World, member: Member, rack: string | null): VoterView {
  const { id, status, downCause, role, epoch, leader, votedFor, log, image } = member;
  const broker = world.brokers.get(id);
  return {
    id,
    rack: rack ?? world.controller.brokers.get(id)?.rack ?? null,
    isBroker: broker !== undefined,
    status: status === 'down' && broker?.status === 'starting' ? 'starting' : status,
    downCause,
    isolated: isIsolated(world, id),
    role: status === 'down' || status === 'starting' ? null : role,
    epoch,
    leader,
    votedFor,
    logEndOffset: log.length,
    highWatermark: image.offset,
    entries: [...log],
  };
}

function quorumView(world: World): QuorumView {
  const { members, experiment, brokers, committed } = world;
  const voters = (experiment.controllers ?? []).map(({ id, rack }) => voterView(world, required(members, id), rack));
  return {
    active: activeController(world),
    epoch: Math.max(...voters.map(({ epoch }) => epoch)),
    majority: Math.floor(voters.length / 2) + 1,
    committedOffset: Math.max(committed.offset, ...voters.map(({ highWatermark }) => highWatermark)),
    voters,
    brokers: [...brokers.values()].map(({ id, image }) => ({
      id,
      controller: required(members, id).channel?.controller ?? null,
      metadataOffset: image?.offset ?? null,
    })),
  };
}

/** Committed metadata has left the quorum. From now on the observers go by it. */
function adoptMetadata(world: World, { image, epoch }: Note & { type: 'metadata-known' }): void {
  if (image.offset <= world.committed.offset) return;
  const before = world.controller;
  world.controller = image;
  world.committed = { offset: image.offset, epoch };
  for (const state of before.partitions.values()) {
    const now = required(image.partitions, state.id);
    if (now !== state && without(state.replicas, now.replicas).length > 0)
      auditLosses(world, state.id, 'not-on-new-leader');
  }
}

/** A voter on a new disk has forgotten what it promised. What Kafka does after such an election is not modelled. */
function auditElection({ members, committed }: World, { controller, epoch }: FactOf<'controller-elected'>): void {
  const all = [...members.values()];
  if (!all.some(({ id, voters, wasWiped }) => wasWiped && voters.includes(id))) return;
  const hasRival = all.some((member) => member.epoch === epoch && member.leader !== null);
  if (hasRival || required(members, controller).log[committed.offset - 1]?.epoch !== committed.epoch)
    throw new ExperimentError([{ code: 'conflict', conflict: 'metadata-lost', path: ['controllers'] }]);
}

export const QUORUM_OBSERVER: QuorumObserver = Object.freeze({
  activeController,
  quorumView,
  adoptMetadata,
  auditElection,
});
