import type { BrokerFault } from '../../experiment/types.ts';
import type { Address } from '../../kernel/state.ts';
import type { Context, Handlers } from '../../protocol/context.ts';
import { FIRST_SOCKET_ID, type ToBroker } from '../../protocol/messages.ts';
import type { Image } from '../../protocol/metadata.ts';
import { onConsumerFetch, onConsumerFetchCancel } from './consumer-server.ts';
import { onFetch } from './fetch-server.ts';
import { onFetchResponse } from './follower.ts';
import { checkFollowerLag, onAlterIsrRefusal } from './isr.ts';
import {
  beginClosing,
  crashBroker,
  endProcess,
  HEARTBEAT,
  onConnectionReset,
  onRegisterResponse,
  startBroker,
  stopBroker,
} from './lifecycle.ts';
import { applyImage, onMetadataUpdate } from './metadata.ts';
import { onConnect, onDisconnect, onProduce, openSocket } from './produce-server.ts';
import type { Broker } from './state.ts';
import { checkpointWatermarks, cleanLogs, enforceRetention } from './storage.ts';
import { onShardAppend } from './tenants.ts';

interface BrokerSetup extends Pick<Broker, 'id' | 'config' | 'controller' | 'tenants' | 'cleanLog'> {
  image: Image;
  /** They are connected from the start. */
  producers: readonly Address[];
}

function create(ctx: Context, { id, config, controller, tenants, cleanLog, image, producers }: BrokerSetup): Broker {
  const broker: Broker = {
    id,
    config,
    controller,
    tenants,
    transactions: null,
    cleanLog,
    replicas: new Map(),
    stoppedCleanly: false,
    incarnation: 0,
    lastId: FIRST_SOCKET_ID,
    status: 'running',
    downCause: null,
    image: null,
    sockets: [],
    closedBy: new Map(),
    task: null,
    heartbeat: ctx.beat(config['broker.heartbeat.interval.ms'], controller),
    periodicTasks: [
      ctx.timer(Math.floor(config['replica.lag.time.max.ms'] / 2), checkFollowerLag),
      ctx.timer(config['replica.high.watermark.checkpoint.interval.ms'], checkpointWatermarks),
      ctx.timer(config['log.retention.check.interval.ms'], enforceRetention),
      ctx.timer(config['log.cleaner.backoff.ms'], cleanLogs),
    ],
  };
  ctx.startMidPeriod(broker.heartbeat, HEARTBEAT, 1);
  for (const [index, timer] of broker.periodicTasks.entries()) ctx.startMidPeriod(timer, broker, index + 2);
  for (const producer of producers) openSocket(broker, producer, FIRST_SOCKET_ID);
  // Its roles have it send, which must wait until the other nodes are there.
  ctx.after(0, takeFirstRoles, { broker, image });
  return broker;
}

function takeFirstRoles(ctx: Context, { broker, image }: { broker: Broker; image: Image }): void {
  applyImage(ctx, broker, image);
}

const handlers: Handlers<Broker, ToBroker, Exclude<BrokerFault, 'isolate'>> & {
  'connection-reset': typeof onConnectionReset;
} = {
  connect: onConnect,
  disconnect: onDisconnect,
  produce: onProduce,
  fetch: onFetch,
  'fetch-response': onFetchResponse,
  'consumer-fetch': onConsumerFetch,
  'consumer-fetch-cancel': onConsumerFetchCancel,
  'metadata-update': onMetadataUpdate,
  'shard-append': onShardAppend,
  'alter-isr-refusal': onAlterIsrRefusal,
  'register-response': onRegisterResponse,
  'fatal-error': (ctx, broker) => endProcess(ctx, broker, 'fatal-error'),
  'shutdown-approved': beginClosing,
  'connection-reset': onConnectionReset,
  stop: stopBroker,
  kill: crashBroker,
  'power-off': crashBroker,
  wipe: crashBroker,
  start: startBroker,
};

export const BROKER_ROLE = { isServer: true, handlers, create };
