import { resolveProducerSettings } from '../../experiment/settings.ts';
import type { ProducerSpec } from '../../experiment/types.ts';
import type { Context, Handlers } from '../../protocol/context.ts';
import { CONTROLLER, FIRST_SOCKET_ID, requestFor, type ToProducer } from '../../protocol/messages.ts';
import { startSending } from './accumulator.ts';
import { onConnectResponse, onMetadata } from './connections.ts';
import { crash } from './crash.ts';
import { onConnectionClosed, onProduceResponse } from './responses.ts';
import type { Producer } from './state.ts';

function create(
  ctx: Context,
  { name, settings: given, id, image, placeAsOther }: ProducerSpec & Pick<Producer, 'id' | 'image' | 'placeAsOther'>,
): Producer {
  const settings = Object.freeze(resolveProducerSettings(given));
  const producer: Producer = {
    name,
    id,
    transactions: null,
    error: null,
    lastRequestId: 0,
    settings,
    image,
    metadataAge: ctx.beat(settings['metadata.max.age.ms'], CONTROLLER),
    refresh: null,
    refreshNotBeforeMs: 0,
    idleRefreshes: 0,
    queues: new Map(),
    busyQueues: [],
    bufferedBytes: 0,
    blocked: null,
    connections: new Map(),
    placeAsOther: settings.partitioner === 'java' ? undefined : placeAsOther,
    sticky: new Map(),
    stickyDraws: 0,
    backoffDraws: 0,
    sendAtMs: null,
    wokeAtMs: 0,
    deadlineCheckAtMs: null,
  };
  for (const broker of image.brokers.keys()) {
    producer.connections.set(broker, {
      producer,
      broker,
      socketId: FIRST_SOCKET_ID,
      inFlight: [],
      isUsed: false,
      isConnecting: false,
      failures: 0,
      retryAtMs: 0,
    });
  }
  ctx.start(producer.metadataAge, requestFor(image));
  return producer;
}

const handlers: Handlers<Producer, ToProducer, 'send' | 'crash-producer'> = {
  'metadata-response': onMetadata,
  'connect-response': onConnectResponse,
  'connection-closed': onConnectionClosed,
  'produce-response': onProduceResponse,
  send: startSending,
  'crash-producer': crash,
};

export const PRODUCER_ROLE = { isServer: false, handlers, create };
