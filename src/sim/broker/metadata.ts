import type { AlterIsrRequest } from '../controller/alter-isr.ts';
import type { Image, PartitionState } from '../controller/state.ts';
import { required } from '../core/events.ts';
import { createTimer } from '../core/timer.ts';
import type { World } from '../core/world.ts';
import { noteEpochStart } from '../log/epochs.ts';
import { auditLosses } from '../results/losses.ts';
import { refuseWaitingConsumers } from './consumer-server.ts';
import { onFetchWaitOver, refuseParkedFetches, wakeParkedFetches } from './fetch-server.ts';
import { fetchNow } from './follower.ts';
import { advanceWatermark, clearProposal } from './isr.ts';
import { wakeAllParkedFetches } from './links.ts';
import { refuseWaitingProduces } from './produce-server.ts';
import type { Broker, Leadership, Replica } from './state.ts';
import { wakeHousekeeping } from './storage.ts';

/** How a broker takes up the roles that the controller gives it. */

interface ImageDelivery {
  broker: Broker;
  incarnation: number;
  image: Image;
}

export function receiveImage(world: World, { broker, incarnation, image }: ImageDelivery): void {
  if (broker.incarnation === incarnation && broker.isolatedBy === null) applyImage(world, broker, image);
}

/** The controller turned a proposal down. */
export function receiveIsrDecision(world: World, { replica: { leadership }, proposal }: AlterIsrRequest): void {
  if (leadership?.proposal !== proposal) return;
  clearProposal(world, leadership);
  advanceWatermark(world, leadership);
}

export function applyImage(world: World, broker: Broker, image: Image): void {
  const previous = broker.image;
  broker.image = image;
  for (const replica of broker.replicas.values()) {
    const state = image.partitions.get(replica.partition);
    if (!state) continue;
    const known = previous?.partitions.get(state.id);
    if (state !== known) takeRole(world, replica, state, state.leaderEpoch !== known?.leaderEpoch);
    // Kafka applies topic settings after roles, so a lowered minimum moves no watermark until the next append.
    replica.settings = required(image.topics, state.topic).settings;
    if (replica.leadership) wakeParkedFetches(world, replica.leadership);
  }
  wakeHousekeeping(world, broker);
}

function takeRole(world: World, replica: Replica, state: PartitionState, isNewEpoch: boolean): void {
  replica.state = state;
  world.cause = state.changedBy;
  if (isNewEpoch) {
    resign(world, replica);
    wakeAllParkedFetches(world);
    if (state.leader === replica.broker.id) becomeLeader(world, replica);
    else fetchNow(world, replica);
  }
  if (!replica.leadership) return;
  world.cause = state.changedBy;
  clearProposal(world, replica.leadership);
  advanceWatermark(world, replica.leadership);
}

/** Ends the replica's role, and tells everyone who waits on it. */
export function resign(world: World, replica: Replica): void {
  const { leadership } = replica;
  replica.fetch = null;
  replica.leadership = null;
  if (!leadership) return;
  refuseWaitingProduces(world, leadership);
  refuseWaitingConsumers(world, leadership);
  refuseParkedFetches(world, leadership);
}

function becomeLeader(world: World, replica: Replica): void {
  const { state, log } = replica;
  const leadership: Leadership = {
    replica,
    epochStartOffset: log.endOffset,
    followers: [],
    proposal: null,
    waitingProduces: [],
    waitingConsumers: [],
    lastAwaited: [],
    lastHolders: [],
  };
  leadership.followers = state.replicas
    .filter((id) => id !== state.leader)
    .map((id) => ({
      leadership,
      id,
      logEndOffset: -1,
      incarnation: null,
      // A member of the ISR starts with a full allowance of lag time; anyone else must prove itself.
      lastCaughtUpMs: state.isr.includes(id) ? world.nowMs : Number.NEGATIVE_INFINITY,
      lastFetchMs: Number.NEGATIVE_INFINITY,
      leaderEndAtLastFetch: -1,
      parked: null,
      fetchWait: createTimer(world, world.config['replica.fetch.wait.max.ms'], onFetchWaitOver),
    }));
  replica.leadership = leadership;
  noteEpochStart(log, state.leaderEpoch, log.endOffset);
  world.cause = state.electedBy;
  auditLosses(world, replica.partition, 'not-on-new-leader');
}
