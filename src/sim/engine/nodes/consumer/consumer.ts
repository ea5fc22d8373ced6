import { resolveConsumerSettings } from '../../experiment/settings.ts';
import type { ConsumerSpec } from '../../experiment/types.ts';
import type { Context, Handlers } from '../../protocol/context.ts';
import { CONTROLLER, COORDINATOR, type ToConsumer } from '../../protocol/messages.ts';
import type { Image } from '../../protocol/metadata.ts';
import { ifCurrent, onFound, onNotCoordinator, onReady } from './discovery.ts';
import { onFetchResponse } from './fetching.ts';
import {
  closeConsumer,
  crashConsumer,
  onCommitted,
  onJoined,
  onRebalanceInProgress,
  onRefused,
  onSynced,
} from './group.ts';
import { onMetadata, onMetadataChanged } from './metadata.ts';
import { onCommitTime, stall, unlessStalled } from './poll-loop.ts';
import { processHeld } from './processing.ts';
import {
  askForMissingPositions,
  commitByHand,
  onGroupDescribed,
  pause,
  seek,
  startConsuming,
  startPoll,
} from './reading.ts';
import type { Consumer } from './state.ts';

function create(
  ctx: Context,
  { name, topic, group, settings: given, image }: ConsumerSpec & { image: Image },
): Consumer {
  const settings = Object.freeze(resolveConsumerSettings(given));
  return {
    name,
    topic,
    group,
    settings,
    status: 'outside',
    memberId: 0,
    generation: 0,
    isEvicted: false,
    away: null,
    due: [],
    stalledSteps: null,
    isJoining: false,
    afterCommit: null,
    toAssign: null,
    partitionCount: 0,
    coordinator: COORDINATOR,
    coordinatorBroker: null,
    failedAttempts: 0,
    unsent: [],
    awaited: [],
    lastRequestId: 0,
    image,
    cursors: [],
    idle: [],
    fetched: [],
    activity: null,
    seeks: [],
    held: [],
    read: [],
    error: null,
    heartbeat: ctx.beat(settings['heartbeat.interval.ms'], COORDINATOR),
    autoCommit: ctx.timer(settings['auto.commit.interval.ms'], onCommitTime),
    metadataAge: ctx.beat(settings['metadata.max.age.ms'], CONTROLLER),
    isWatching: false,
  };
}

type ConsumerStep = 'poll' | 'consume' | 'seek' | 'process' | 'commit' | 'pause' | 'stall' | 'close' | 'crash';

const handlers: Handlers<Consumer, ToConsumer, ConsumerStep> = {
  'metadata-response': onMetadata,
  'metadata-changed': onMetadataChanged,
  'consumer-fetch-response': onFetchResponse,
  'find-coordinator-response': onFound,
  'coordinator-ready': onReady,
  'repeats-wanted': () => undefined,
  'not-coordinator': onNotCoordinator,
  'join-response': ifCurrent(onJoined),
  'sync-response': ifCurrent(onSynced),
  'rebalance-in-progress': ifCurrent(onRebalanceInProgress),
  'member-refused': ifCurrent(onRefused),
  'commit-overwritten': (_, { cursors }, { partition }) => {
    for (const cursor of cursors) if (cursor.partition === partition) cursor.committedOffset = null;
  },
  'offset-commit-response': onCommitted,
  'describe-group-response': onGroupDescribed,
  'offsets-stable': askForMissingPositions,
  poll: unlessStalled(startPoll),
  consume: unlessStalled(startConsuming),
  seek: unlessStalled(seek),
  process: unlessStalled(processHeld),
  commit: unlessStalled(commitByHand),
  pause: unlessStalled(pause),
  stall: unlessStalled(stall),
  close: unlessStalled(closeConsumer),
  crash: unlessStalled(crashConsumer),
};

export const CONSUMER_ROLE = { isServer: false, handlers, create };
