import { required } from '../../../kernel/assert.ts';
import type { Context } from '../../../protocol/context.ts';
import type { FactValues } from '../../../protocol/facts.ts';
import type { MessageOf } from '../../../protocol/messages.ts';
import { memberOn, nodeOf } from '../../../protocol/quorum.ts';
import { append, fetchLog } from './replication.ts';
import {
  isVoter,
  type Leadership,
  type Member,
  majorityOf,
  otherVoters,
  reachedByMajority,
  type VoterRole,
} from './state.ts';
import { CHECK_QUORUM_MS, ELECTION_BACKOFF_MAX_MS, ELECTION_TIMEOUT_MS, FETCH_TIMEOUT_MS, hearBeat } from './timing.ts';
import { renewPreVote, startPreVote } from './votes.ts';

/** Who leads and who follows, after QuorumState and KafkaRaftClient. */

export function become(ctx: Context, member: Member, role: VoterRole, epoch: number, leader: number | null): void {
  if (member.leadership && epoch > member.epoch)
    ctx.emit({ type: 'controller-resigned', controller: member.id, epoch: member.epoch, reason: 'newer-epoch' });
  for (const timer of [...member.beats.values(), ...(member.leadership?.duties ?? [])]) ctx.stop(timer);
  member.heardAtMs.clear();
  if (epoch > member.epoch) member.votedFor = null;
  Object.assign(member, { role, epoch, leader, fetchId: null, hasFetched: false, ballot: null, leadership: null });
  member.turn++;
}

export function lookForLeader(ctx: Context, member: Member): void {
  for (const id of otherVoters(member)) ctx.send(memberOn(id), { type: 'find-leader' });
}

export function drawElectionMs(ctx: Context, member: Member): number {
  return ctx.draw(1, ++member.lastId, ELECTION_TIMEOUT_MS);
}

type Timeout = (ctx: Context, member: Member) => void;

/** Unless its role changes first. */
export function inThisTurn(ctx: Context, member: Member, delayMs: number, act: Timeout): void {
  ctx.after(delayMs, actIfCurrent, { member, turn: member.turn, act });
}

function actIfCurrent(ctx: Context, { member, turn, act }: { member: Member; turn: number; act: Timeout }): void {
  if (member.turn === turn && member.status === 'running') act(ctx, member);
}

export function afterElectionTimeout(ctx: Context, member: Member, act: Timeout): void {
  const isAlone = member.voters.length === 1;
  inThisTurn(ctx, member, isAlone ? 0 : ELECTION_TIMEOUT_MS + drawElectionMs(ctx, member), act);
}

export function detach(ctx: Context, member: Member, epoch: number): void {
  become(ctx, member, 'unattached', epoch, null);
  lookForLeader(ctx, member);
  if (isVoter(member)) afterElectionTimeout(ctx, member, startPreVote);
}

function keepInTouch(ctx: Context, member: Member, peer: number): void {
  member.heardAtMs.set(peer, ctx.nowMs);
  ctx.start(required(member.beats, peer), { type: 'quorum-beat', epoch: member.epoch });
  // In step with each other, the followers would split their votes every time.
  ctx.startMidPeriod(member.watch, member, 2);
}

export function follow(ctx: Context, member: Member, epoch: number, leader: number): void {
  become(ctx, member, 'follower', epoch, leader);
  if (isVoter(member)) keepInTouch(ctx, member, leader);
  fetchLog(ctx, member, null);
}

export function takeLead(ctx: Context, member: Member, epochStartOffset: number): Leadership {
  become(ctx, member, 'leader', member.epoch, member.id);
  for (const id of otherVoters(member)) keepInTouch(ctx, member, id);
  const reached = new Map<number, number>();
  member.leadership = { epochStartOffset, reached, parked: new Map(), controller: null, duties: [], replies: [] };
  return member.leadership;
}

/** An observer would learn of the epoch from whichever voter it next asked. Here it is told as the voters are. */
export function lead(ctx: Context, member: Member): void {
  takeLead(ctx, member, member.log.length);
  for (const id of member.nodes) {
    if (id !== member.id) ctx.send(memberOn(id), { type: 'begin-epoch', epoch: member.epoch });
  }
  append(ctx, member, [null]);
}

export function onFindLeader(ctx: Context, member: Member): void {
  if (member.leadership) ctx.send(ctx.sender, { type: 'begin-epoch', epoch: member.epoch });
  else if (member.voters.includes(nodeOf(ctx.sender))) renewPreVote(ctx, member);
  // A follower would say the same, but a real restart outlasts its fetch timeout.
  if (member.role === 'prospective' && member.leader === nodeOf(ctx.sender))
    ctx.send(ctx.sender, { type: 'named-leader', epoch: member.epoch });
}

export function onBeginEpoch(ctx: Context, member: Member, { epoch }: Pick<MessageOf<'begin-epoch'>, 'epoch'>): void {
  if (epoch > member.epoch || (epoch === member.epoch && member.role !== 'follower' && !member.leadership))
    follow(ctx, member, epoch, nodeOf(ctx.sender));
  else if (epoch === member.epoch && !member.leadership) fetchLog(ctx, member, null);
}

/** The voters with the longest logs are asked to stand first. */
export function resign(ctx: Context, member: Member, reason: FactValues['controller-resigned']['reason']): void {
  const { id, epoch, leadership } = member;
  if (!leadership) return;
  ctx.emit({ type: 'controller-resigned', controller: id, epoch, reason });
  const endOf = (voter: number): number => leadership.reached.get(voter) ?? 0;
  const successors = otherVoters(member).sort((a, b) => endOf(b) - endOf(a));
  stayResigned(ctx, member);
  for (const voter of successors) ctx.send(memberOn(voter), { type: 'end-epoch', epoch, successors });
  lookForLeader(ctx, member);
}

/** A voter never leads the same epoch twice, even after a restart. */
export function stayResigned(ctx: Context, member: Member): void {
  become(ctx, member, 'resigned', member.epoch, member.id);
  afterElectionTimeout(ctx, member, leaveEpoch);
}

function leaveEpoch(ctx: Context, member: Member): void {
  become(ctx, member, 'unattached', member.epoch + 1, null);
  startPreVote(ctx, member);
}

export function onEndEpoch(ctx: Context, member: Member, { epoch, successors }: MessageOf<'end-epoch'>): void {
  if (epoch !== member.epoch || member.role !== 'follower') return;
  const place = successors.indexOf(member.id);
  const backoffMs = place === 0 ? 0 : ELECTION_BACKOFF_MAX_MS >> (successors.length - place);
  inThisTurn(ctx, member, backoffMs, succeedLeader);
}

function succeedLeader(ctx: Context, member: Member): void {
  startPreVote(ctx, member, 'leader-resigned');
}

export function onQuorumBeat(ctx: Context, member: Member, { epoch }: MessageOf<'quorum-beat'>): void {
  if (epoch === member.epoch) hearBeat(ctx, member.heardAtMs, nodeOf(ctx.sender));
}

/** A follower's fetch timeout, and a leader's check of its quorum. Returns when the silence will have been too long. */
export function checkContact(ctx: Context, member: Member): number {
  const { heardAtMs, leadership } = member;
  if (heardAtMs.size === 0 || member.status !== 'running') return Number.POSITIVE_INFINITY;
  const deadlineMs = leadership
    ? reachedByMajority(member, Number.MAX_VALUE, heardAtMs) + CHECK_QUORUM_MS
    : required(heardAtMs, member.leader) + FETCH_TIMEOUT_MS;
  if (deadlineMs > ctx.nowMs) return deadlineMs;
  // Of several faults, the one that took the majority away is to blame.
  const troubles = [...heardAtMs.keys()].flatMap((id) => ctx.troubleWith(memberOn(id)) ?? []).sort((a, b) => a - b);
  ctx.cause = troubles[leadership ? member.voters.length - majorityOf(member) : 0] ?? null;
  if (leadership) resign(ctx, member, 'no-majority');
  else startPreVote(ctx, member, 'leader-silent');
  return Number.POSITIVE_INFINITY;
}
