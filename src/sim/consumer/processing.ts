import { eachWithCause, emit, emitWhole } from '../core/events.ts';
import type { FactId, FactValues } from '../core/facts.ts';
import type { World } from '../core/world.ts';
import type { Consumer, Delivery } from './state.ts';

/** What the application does with the records that a poll returned. Kafka knows nothing of it. */

function valuesOf({ name, group }: Consumer, { partition, reads }: Delivery): FactValues['records-abandoned'] {
  return { consumer: name, group: group.name, partition, records: reads.map((read) => read.record) };
}

export function processDelivery(world: World, consumer: Consumer, delivery: Delivery, cause: FactId | null): void {
  for (const read of delivery.reads) consumer.read.push(read);
  const { name, group } = consumer;
  const { partition, reads } = delivery;
  const records = reads.map((read) => read.record);
  const { offset } = reads[0];
  emitWhole(world, {
    type: 'records-read',
    consumer: name,
    group: group.name,
    partition,
    records,
    offset,
    id: world.factCount,
    atMs: world.nowMs,
    cause,
  });
}

export function holdDelivery(world: World, consumer: Consumer, delivery: Delivery, cause: FactId | null): void {
  consumer.held.push(delivery);
  emit(world, { type: 'records-held', ...valuesOf(consumer, delivery), offset: delivery.reads[0].offset }, cause);
}

export function processHeld(world: World, consumer: Consumer): void {
  for (const delivery of consumer.held.splice(0)) processDelivery(world, consumer, delivery, null);
}

/** Of the records that go with the process, the group has passed over only those that its commit is past. */
export function abandonHeld(world: World, consumer: Consumer): void {
  const { committed, reached } = consumer.group;
  eachWithCause(world, consumer.held.splice(0), (delivery) => {
    const { partition, reads } = delivery;
    const passed = Math.max(reads[0].offset, committed.get(partition)?.offset ?? 0);
    reached.set(partition, Math.min(reached.get(partition) ?? passed, passed));
    emit(world, { type: 'records-abandoned', ...valuesOf(consumer, delivery) });
  });
}
