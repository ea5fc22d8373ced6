import type { Context } from '../../../protocol/context.ts';
import type { FactValues } from '../../../protocol/facts.ts';
import type { MessageOf } from '../../../protocol/messages.ts';
import { sorted } from '../../../protocol/metadata.ts';
import { memberOn, nodeOf } from '../../../protocol/quorum.ts';
import {
  afterElectionTimeout,
  become,
  detach,
  drawElectionMs,
  follow,
  inThisTurn,
  lead,
  lookForLeader,
  onBeginEpoch,
} from './roles.ts';
import { type Ballot, lastEpochOf, type Member, majorityOf, otherVoters } from './state.ts';

/** Elections. A voter raises the epoch only once a majority has said that it would vote for it (KIP-996). */

export function startPreVote(
  ctx: Context,
  member: Member,
  reason: FactValues['pre-vote-started']['reason'] = 'no-leader',
): void {
  ctx.emit({ type: 'pre-vote-started', controller: member.id, epoch: member.epoch, reason });
  become(ctx, member, 'prospective', member.epoch, member.leader);
  lookForLeader(ctx, member);
  afterElectionTimeout(ctx, member, reportFailure);
  canvass(ctx, member);
}

function reportFailure(ctx: Context, member: Member): void {
  const granted = member.ballot?.granted.length ?? 1;
  ctx.emit({ type: 'pre-vote-failed', controller: member.id, granted, needed: majorityOf(member) });
}

/** Kafka repeats a lost pre-vote without end. The answers stay the same until a voter or a link changes, so it waits for that. */
export function renewPreVote(ctx: Context, member: Member): void {
  const { role, ballot } = member;
  if (role !== 'prospective' || !ballot || ballot.isRenewing) return;
  ballot.isRenewing = true;
  inThisTurn(ctx, member, drawElectionMs(ctx, member), canvass);
}

function canvass(ctx: Context, member: Member): void {
  const round = ++member.lastId;
  const { epoch, role, log } = member;
  member.ballot = { round, granted: [], isRenewing: false };
  const request = { epoch, round, isPreVote: role === 'prospective', lastEpoch: lastEpochOf(member) };
  for (const id of otherVoters(member)) ctx.send(memberOn(id), { type: 'vote', ...request, endOffset: log.length });
  count(ctx, member, member.ballot, member.id);
}

function count(ctx: Context, member: Member, { granted }: Ballot, voter: number): void {
  if (granted.push(voter) < majorityOf(member) || member.status !== 'running') return;
  const { id: controller, epoch } = member;
  if (member.role === 'candidate') {
    ctx.emit({ type: 'controller-elected', controller, epoch, votes: sorted(granted) });
    lead(ctx, member);
    return;
  }
  become(ctx, member, 'candidate', epoch + 1, null);
  member.votedFor = controller;
  ctx.emit({ type: 'vote-requested', controller, epoch: member.epoch });
  afterElectionTimeout(ctx, member, startPreVote);
  canvass(ctx, member);
}

function wouldGrant(member: Member, candidate: number, vote: MessageOf<'vote'>): boolean {
  const { role, votedFor, leader, hasFetched } = member;
  const isUpToDate = (vote.lastEpoch - lastEpochOf(member) || vote.endOffset - member.log.length) >= 0;
  if (vote.isPreVote) return isUpToDate && role !== 'leader' && !hasFetched;
  if (role !== 'unattached' && role !== 'prospective') return false;
  return votedFor === null ? leader === null && isUpToDate : votedFor === candidate;
}

export function onVote(ctx: Context, member: Member, vote: MessageOf<'vote'>): void {
  const candidate = nodeOf(ctx.sender);
  if (vote.epoch > member.epoch) detach(ctx, member, vote.epoch);
  const { id: controller, epoch, role } = member;
  const isGranted = vote.epoch === epoch && wouldGrant(member, candidate, vote);
  if (isGranted && !vote.isPreVote) {
    member.votedFor = candidate;
    ctx.emit({ type: 'vote-granted', controller, epoch, candidate });
  }
  const leader = role === 'leader' || role === 'follower' ? member.leader : null;
  ctx.send(ctx.sender, { type: 'vote-response', epoch, round: vote.round, leader, isGranted });
}

export function onVoteResponse(ctx: Context, member: Member, response: MessageOf<'vote-response'>): void {
  const { epoch, round, leader, isGranted } = response;
  const voter = nodeOf(ctx.sender);
  if (leader === voter) onBeginEpoch(ctx, member, response);
  else if (epoch > member.epoch) {
    // A voter with a new disk may hear that it is the leader itself.
    if (leader === null || leader === member.id) detach(ctx, member, epoch);
    else follow(ctx, member, epoch, leader);
  } else if (isGranted && member.ballot?.round === round) count(ctx, member, member.ballot, voter);
}
