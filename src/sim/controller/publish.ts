import { receiveImage } from '../broker/metadata.ts';
import type { Broker } from '../broker/state.ts';
import { noticeNewImage } from '../consumer/metadata.ts';
import { transmit } from '../core/network.ts';
import { wake } from '../core/timer.ts';
import type { World } from '../core/world.ts';
import type { Controller, Image } from './state.ts';

export function takeImage({
  partitions,
  topics,
  registrations,
}: Pick<Controller, 'partitions' | 'topics' | 'registrations'>): Image {
  const active = [...registrations].filter(([, { status }]) => status === 'active');
  return Object.freeze({
    partitions: new Map(partitions),
    topics: new Map(topics),
    activeBrokers: new Map(active.map(([id, { incarnation }]) => [id, incarnation])),
  });
}

/** Brokers follow the metadata log and hear at once. Clients hear only when they next ask. */
export function publish(world: World): void {
  const { controller } = world;
  controller.image = takeImage(controller);
  for (const broker of world.brokers.values()) sendImage(world, broker);
  for (const producer of world.producers.values()) wake(world, producer.metadataAge);
  for (const consumer of world.consumers.values()) noticeNewImage(world, consumer);
  wake(world, controller.balanceCheck);
  wake(world, controller.uncleanCheck);
}

export function sendImage(world: World, broker: Broker): void {
  if (!broker.image || broker.isolatedBy !== null) return;
  const payload = { broker, incarnation: broker.incarnation, image: world.controller.image };
  transmit(world, world.controller, broker, { kind: 'metadata' }, receiveImage, payload);
}
