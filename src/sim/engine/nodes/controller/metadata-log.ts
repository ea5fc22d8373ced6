import type { Context } from '../../protocol/context.ts';
import { type Image, type MetadataRecord, PartitionTable } from '../../protocol/metadata.ts';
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

export const NO_METADATA: Image = Object.freeze({
  offset: 0,
  partitions: new PartitionTable(),
  topics: new Map(),
  brokers: new Map(),
});

const merged = <Key, Value>(known: ReadonlyMap<Key, Value>, changed: Map<Key, Value>): ReadonlyMap<Key, Value> =>
  changed.size > 0 ? new Map([...known, ...changed]) : known;

/** `base` with the records that follow it. It shares the tables that they leave alone. */
export function imageAfter(
  base: Image,
  records: readonly MetadataRecord[],
  offset = base.offset + records.length,
): Image {
  const { partitions, topics, brokers } = replay(records);
  return Object.freeze({
    offset,
    partitions: new PartitionTable(base.partitions, partitions.values()),
    topics: merged(base.topics, topics),
    brokers: merged(base.brokers, brokers),
  });
}

export function publish(ctx: Context, controller: Controller): void {
  controller.publish(ctx, controller);
}
