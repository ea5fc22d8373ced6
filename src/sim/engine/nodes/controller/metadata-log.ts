import type { Context } from '../../protocol/context.ts';
import type { MessageOf } from '../../protocol/messages.ts';
import type { Image, MetadataRecord } from '../../protocol/metadata.ts';
import type { Controller } from './state.ts';

/** Every decision of the controller is a record in its log, and the others learn of it from there. */

type Tables = Pick<Controller, 'log' | 'partitions' | 'topics' | 'brokers'>;

export function write(tables: Tables, record: MetadataRecord): void {
  tables.log.push(Object.freeze(record));
  if ('partition' in record) tables.partitions.set(record.partition.id, Object.freeze(record.partition));
  else if ('topic' in record) tables.topics.set(record.topic.name, Object.freeze(record.topic));
  else tables.brokers.set(record.broker.id, Object.freeze(record.broker));
}

export function replay(log: readonly MetadataRecord[]): Tables {
  const tables: Tables = { log: [], partitions: new Map(), topics: new Map(), brokers: new Map() };
  for (const record of log) write(tables, record);
  return tables;
}

export function takeImage({ log, partitions, topics, brokers }: Tables): Image {
  return Object.freeze({
    offset: log.length,
    partitions: new Map(partitions),
    topics: new Map(topics),
    brokers: new Map(brokers),
  });
}

/** Every broker in touch has a fetch waiting at the end of the log. Clients hear only when they next ask. */
export function publish(ctx: Context, controller: Controller): void {
  if (controller.image.offset === controller.log.length) return;
  controller.image = takeImage(controller);
  for (const id of controller.brokers.keys()) {
    if (ctx.troubleWith(id) === null) ctx.send(id, { type: 'metadata-update', image: controller.image });
  }
  for (const client of controller.watchers.splice(0)) ctx.send(client, { type: 'metadata-changed' });
}

export function onMetadataFetch(ctx: Context, { image }: Controller): void {
  ctx.send(ctx.sender, { type: 'metadata-update', image });
}

/** A client may ask any broker, and one is assumed to have the controller's current image. */
export function onMetadataRequest(
  ctx: Context,
  { image }: Controller,
  { knownOffset }: MessageOf<'metadata-request'>,
): void {
  if (knownOffset !== image.offset) ctx.send(ctx.sender, { type: 'metadata-response', image });
}
