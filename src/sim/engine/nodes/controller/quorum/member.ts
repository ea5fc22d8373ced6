import type { BrokerFault } from '../../../experiment/types.ts';
import { FOREVER } from '../../../kernel/timers.ts';
import type { Context, Handlers } from '../../../protocol/context.ts';
import type { MessageOf, ToMember } from '../../../protocol/messages.ts';
import type { MetadataRecord } from '../../../protocol/metadata.ts';
import { type MetadataEntry, memberOn } from '../../../protocol/quorum.ts';
import { imageAfter, NO_METADATA } from '../metadata-log.ts';
import { activate, ifActive, onAdminRequest, onProposal, onRegistration, onSessionHeartbeat } from './active.ts';
import { askToServe, askToShutDown, heartbeatOf, onRefusal, onShutdownApproved, propose, register } from './channel.ts';
import {
  boot,
  crashController,
  endProcess,
  onConnectionReset,
  onNamedLeader,
  startController,
  stopController,
} from './process.ts';
import { onQuorumFetch, onQuorumFetchResponse } from './replication.ts';
import { checkContact, follow, onBeginEpoch, onEndEpoch, onFindLeader, onQuorumBeat, takeLead } from './roles.ts';
import { type Channel, isVoter, type Member, otherVoters } from './state.ts';
import { FETCH_WAIT_MS, isTooSlow, WATCH_MS } from './timing.ts';
import { onVote, onVoteResponse } from './votes.ts';

const FIRST_EPOCH = 1;

/** What every member has committed when a run begins. */
export function firstLog(records: readonly MetadataRecord[]): Pick<Member, 'log' | 'image'> {
  const log = [null, ...records].map((record): MetadataEntry => Object.freeze({ epoch: FIRST_EPOCH, record }));
  return { log, image: imageAfter(NO_METADATA, records, log.length) };
}

interface MemberSetup extends Pick<Member, 'id' | 'voters' | 'nodes' | 'config' | 'hasElr' | 'log' | 'image'> {
  isBroker: boolean;
}

function openChannel(ctx: Context, { config }: MemberSetup, controller: number): Channel {
  const channel: Channel = {
    controller,
    controllerEpoch: FIRST_EPOCH,
    incarnation: 0,
    registration: null,
    wish: 'serve',
    proposals: new Map(),
    heartbeat: ctx.beat(config['broker.heartbeat.interval.ms'], memberOn(controller)),
  };
  ctx.startMidPeriod(channel.heartbeat, heartbeatOf(channel, 'serve'), 1);
  return channel;
}

/** The first voter leads. */
function create(ctx: Context, setup: MemberSetup): Member {
  const { isBroker, log, ...given } = setup;
  const leader = setup.voters[0] as number;
  const member: Member = {
    ...given,
    log: [...log],
    epoch: FIRST_EPOCH,
    leader,
    votedFor: null,
    wasWiped: false,
    status: 'running',
    downCause: null,
    task: null,
    role: 'unattached',
    turn: 0,
    lastId: 0,
    heardAtMs: new Map(),
    beats: new Map(),
    watch: ctx.timer(WATCH_MS, checkContact),
    fetchId: null,
    hasFetched: false,
    ballot: null,
    leadership: null,
    channel: isBroker ? openChannel(ctx, setup, leader) : null,
  };
  for (const id of isVoter(member) ? otherVoters(member) : [])
    member.beats.set(id, ctx.beat(FETCH_WAIT_MS, memberOn(id)));
  // Following has it send, which must wait until the other nodes are there.
  if (member.id === leader) activate(ctx, member, takeLead(ctx, member, 0), FOREVER);
  else ctx.after(0, followFirstLeader, member);
  return member;
}

function followFirstLeader(ctx: Context, member: Member): void {
  follow(ctx, member, FIRST_EPOCH, member.voters[0] as number);
}

type Handle<Message> = (ctx: Context, member: Member, message: Message) => void;

function ifHeard<Message>(handle: Handle<Message>): Handle<Message> {
  return (ctx, member, message) => {
    if (member.status !== 'down' && member.status !== 'starting' && !isTooSlow(ctx)) handle(ctx, member, message);
  };
}

/** A request of its own broker is passed on, and one that another member has passed on is served. */
function passOnOrServe<Message>(passOn: Handle<Message>, serve: Handle<Message>): Handle<Message> {
  return (ctx, member, message) => (ctx.sender === member.id ? passOn : serve)(ctx, member, message);
}

/** A broker's first request to register is the first sign of its new process. */
function registerOwnBroker(ctx: Context, member: Member, request: MessageOf<'register'>): void {
  if (member.channel) register(ctx, member.channel, request);
  if (member.status === 'down') boot(ctx, member);
}

const ignore = (): void => undefined;

const handlers: Handlers<Member, ToMember, Exclude<BrokerFault, 'isolate'>> & {
  'connection-reset': typeof onConnectionReset;
} = {
  'find-leader': ifHeard(onFindLeader),
  'named-leader': ifHeard(onNamedLeader),
  'begin-epoch': ifHeard(onBeginEpoch),
  'end-epoch': ifHeard(onEndEpoch),
  vote: ifHeard(onVote),
  'vote-response': ifHeard(onVoteResponse),
  'quorum-fetch': ifHeard(onQuorumFetch),
  'quorum-fetch-response': ifHeard(onQuorumFetchResponse),
  'quorum-beat': onQuorumBeat,
  'session-heartbeat': ifActive(onSessionHeartbeat),
  'admin-request': ifActive(onAdminRequest),
  register: passOnOrServe(registerOwnBroker, ifHeard(ifActive(onRegistration))),
  'alter-isr': ifHeard(passOnOrServe(propose, ifActive(onProposal))),
  'alter-isr-refusal': ifHeard(onRefusal),
  'shutdown-approved': ifHeard(onShutdownApproved),
  unfence: askToServe,
  'begin-shutdown': askToShutDown,
  // The channel sends heartbeats of its own, and a shutdown has ended for the controller once it is approved.
  'broker-heartbeat': ignore,
  'end-shutdown': ignore,
  'process-ended': (ctx, member, { how }) => endProcess(ctx, member, how),
  'connection-reset': ifHeard(onConnectionReset),
  stop: stopController,
  kill: crashController,
  'power-off': crashController,
  wipe: crashController,
  start: startController,
};

export const MEMBER_ROLE = { isServer: true, handlers, create };
