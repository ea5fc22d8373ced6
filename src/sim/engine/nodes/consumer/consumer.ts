import { resolveConsumerSettings } from '../../experiment/settings.ts';
import type { ConsumerSpec } from '../../experiment/types.ts';
import type { Context, Handlers } from '../../protocol/context.ts';
import { CONTROLLER, COORDINATOR, type ToConsumer } from '../../protocol/messages.ts';
import type { Image } from '../../protocol/metadata.ts';
import { onFetchResponse } from './fetching.ts';
import { closeConsumer, crashConsumer, onCommitted, onJoined, onRebalanceInProgress, onSynced } from './group.ts';
import { onMetadata, onMetadataChanged } from './metadata.ts';
import { autoCommit } from './positions.ts';
import { processHeld } from './processing.ts';
import { commitByHand, endActivity, onGroupDescribed, seek, startConsuming, startPoll } from './reading.ts';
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
    isJoining: false,
    afterCommit: null,
    toAssign: null,
    partitionCount: 0,
    lastRequestId: 0,
    image,
    cursors: [],
    fetched: [],
    activity: null,
    seeks: [],
    held: [],
    read: [],
    error: null,
    heartbeat: ctx.beat(settings['heartbeat.interval.ms'], COORDINATOR),
    autoCommit: ctx.timer(settings['auto.commit.interval.ms'], autoCommit),
    metadataAge: ctx.beat(settings['metadata.max.age.ms'], CONTROLLER),
    isWatching: false,
  };
}

type ConsumerStep = 'poll' | 'consume' | 'seek' | 'process' | 'commit' | 'pause' | 'close' | 'crash';

const handlers: Handlers<Consumer, ToConsumer, ConsumerStep> = {
  'metadata-response': onMetadata,
  'metadata-changed': onMetadataChanged,
  'consumer-fetch-response': onFetchResponse,
  'join-response': onJoined,
  'sync-response': onSynced,
  'rebalance-in-progress': onRebalanceInProgress,
  'offset-commit-response': onCommitted,
  'describe-group-response': onGroupDescribed,
  poll: startPoll,
  consume: startConsuming,
  seek,
  process: processHeld,
  commit: commitByHand,
  pause: endActivity,
  close: closeConsumer,
  crash: crashConsumer,
};

export const CONSUMER_ROLE = { isServer: false, handlers, create };
