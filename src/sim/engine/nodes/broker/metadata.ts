import { assert, required } from '../../kernel/assert.ts';
import { noteEpochStart } from '../../log/epochs.ts';
import type { Context } from '../../protocol/context.ts';
import type { MessageOf } from '../../protocol/messages.ts';
import { type Image, type PartitionState, without } from '../../protocol/metadata.ts';
import { refuseWaitingConsumers } from './consumer-server.ts';
import { onFetchWaitOver, refuseParkedFetches } from './fetch-server.ts';
import { fetchNow } from './follower.ts';
import { advanceWatermark } from './isr.ts';
import { refuseWaitingProduces } from './produce-server.ts';
import { type Broker, createReplica, type Leadership, type Replica } from './state.ts';
import { tellTenant, wantRepeats } from './tenants.ts';

/** How a broker takes up the roles that the controller gives it. */

export function onMetadataUpdate(ctx: Context, broker: Broker, { image }: MessageOf<'metadata-update'>): void {
  if (broker.image) applyImage(ctx, broker, image);
}

export function applyImage(ctx: Context, broker: Broker, image: Image): void {
  const previous = broker.image;
  assert(image.offset >= (previous?.offset ?? 0), 'metadata only moves forward');
  broker.image = image;
  for (const state of toReview(broker, previous, image)) {
    const held = broker.replicas.get(state.id);
    if (!state.replicas.includes(broker.id)) {
      if (held) deleteReplica(ctx, held, state);
      continue;
    }
    const { settings } = required(image.topics, state.topic);
    const replica = held ?? createReplica(broker, state, settings);
    broker.replicas.set(state.id, replica);
    const known = held && previous?.partitions.get(state.id);
    if (state !== known) takeRole(ctx, replica, state, state.leaderEpoch !== known?.leaderEpoch);
    // Kafka applies topic settings after roles, so a lowered minimum moves no watermark until the next append.
    replica.settings = settings;
    wantRepeats(ctx, replica);
  }
}

/** Most images follow the one before and change one partition. All list them in the same order. */
function toReview({ tenants }: Broker, previous: Image | null, image: Image): Iterable<PartitionState> {
  const { topics, partitions } = image;
  if (!previous) return partitions.states;
  if (topics !== previous.topics && [...topics.values()].some((topic) => topic !== previous.topics.get(topic.name)))
    return partitions.states;
  const known = previous.partitions.states;
  if (known === partitions.before && tenants.size === 0) return partitions.changed;
  return partitions.states.filter(
    (state, place) => state !== known[place] || (tenants.size > 0 && tenants.has(state.topic)),
  );
}

function deleteReplica(ctx: Context, replica: Replica, { id: partition, changedBy }: PartitionState): void {
  ctx.emit({ type: 'replica-deleted', broker: replica.broker.id, partition }, changedBy);
  resign(ctx, replica);
  replica.broker.replicas.delete(partition);
}

function takeRole(ctx: Context, replica: Replica, state: PartitionState, isNewEpoch: boolean): void {
  // Dropping a replica begins an epoch with no election, and the requests that wait on the leader go on waiting.
  const kept = state.electedBy === replica.state.electedBy && replica.leadership;
  replica.state = state;
  ctx.cause = state.changedBy;
  if (kept) (isNewEpoch ? beginEpoch : trackFollowers)(ctx, kept);
  else if (isNewEpoch) {
    resign(ctx, replica);
    if (state.leader === replica.broker.id) becomeLeader(ctx, replica);
    else fetchNow(ctx, replica);
  }
  if (!replica.leadership) return;
  ctx.cause = state.changedBy;
  replica.leadership.proposal = null;
  advanceWatermark(ctx, replica.leadership);
}

/** Ends the replica's role, and tells everyone who waits on it. */
export function resign(ctx: Context, replica: Replica): void {
  const { leadership } = replica;
  replica.fetch = null;
  replica.leadership = null;
  if (!leadership) return;
  refuseWaitingProduces(ctx, leadership);
  refuseWaitingConsumers(ctx, leadership);
  refuseParkedFetches(ctx, leadership);
  for (const write of leadership.waitingWrites) {
    if ('marker' in write) replica.broker.transactions?.settleMarker(ctx, leadership, write.marker, false);
  }
  tellTenant(ctx, replica);
}

function becomeLeader(ctx: Context, replica: Replica): void {
  const { partition, state } = replica;
  replica.leadership = {
    replica,
    epochStartOffset: 0,
    followers: [],
    proposal: null,
    waitingProduces: [],
    waitingConsumers: [],
    waitingWrites: [],
    lastAwaited: [],
    lastHolders: [],
  };
  beginEpoch(ctx, replica.leadership);
  ctx.cause = state.electedBy;
  tellTenant(ctx, replica);
  ctx.note({ type: 'log-replaced', partition, reason: 'not-on-new-leader' });
}

/** A member of the ISR starts with a full allowance of lag time; anyone else must prove itself. */
function beginEpoch(ctx: Context, leadership: Leadership): void {
  const { state, log } = leadership.replica;
  refuseParkedFetches(ctx, leadership);
  trackFollowers(ctx, leadership);
  for (const follower of leadership.followers) {
    follower.lastCaughtUpMs = state.isr.includes(follower.id) ? ctx.nowMs : Number.NEGATIVE_INFINITY;
  }
  leadership.epochStartOffset = log.endOffset;
  noteEpochStart(log, state.leaderEpoch, log.endOffset);
}

function trackFollowers(ctx: Context, leadership: Leadership): void {
  const { broker, partition, state } = leadership.replica;
  leadership.followers = without(state.replicas, [broker.id]).map(
    (id) =>
      leadership.followers.find((known) => known.id === id) ?? {
        leadership,
        id,
        logEndOffset: -1,
        incarnation: null,
        lastCaughtUpMs: Number.NEGATIVE_INFINITY,
        lastFetchMs: Number.NEGATIVE_INFINITY,
        leaderEndAtLastFetch: -1,
        parked: null,
        fetchWait: ctx.timer(broker.config['replica.fetch.wait.max.ms'], onFetchWaitOver, partition),
      },
  );
}
