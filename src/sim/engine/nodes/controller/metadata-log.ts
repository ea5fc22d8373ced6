import type { Context } from '../../protocol/context.ts';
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

/** On top of `base`, if there is one. */
export function replay(log: readonly MetadataRecord[], base?: Image): Tables {
  const tables: Tables = {
    log: [],
    partitions: new Map(base?.partitions),
    topics: new Map(base?.topics),
    brokers: new Map(base?.brokers),
  };
  for (const record of log) write(tables, record);
  return tables;
}

export function takeImage({ log, partitions, topics, brokers }: Tables, offset: number = log.length): Image {
  return Object.freeze({
    offset,
    partitions: new Map(partitions),
    topics: new Map(topics),
    brokers: new Map(brokers),
  });
}

export function publish(ctx: Context, controller: Controller): void {
  controller.publish(ctx, controller);
}
