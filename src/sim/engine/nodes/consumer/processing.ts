import { eachWithCause } from '../../kernel/events.ts';
import type { FactId } from '../../kernel/state.ts';
import type { Context } from '../../protocol/context.ts';
import type { FactValues } from '../../protocol/facts.ts';
import type { Consumer, Delivery } from './state.ts';

/** What the application does with the records that a poll returned. Kafka knows nothing of it. */

function valuesOf({ name, group }: Consumer, { partition, reads }: Delivery): FactValues['records-abandoned'] {
  return { consumer: name, group, partition, records: reads.map((read) => read.record) };
}

export function processDelivery(ctx: Context, consumer: Consumer, delivery: Delivery, cause: FactId | null): void {
  for (const read of delivery.reads) consumer.read.push(read);
  const { name, group } = consumer;
  const { partition, reads } = delivery;
  const records = reads.map((read) => read.record);
  const { offset } = reads[0];
  ctx.emitStamped({
    type: 'records-read',
    consumer: name,
    group,
    partition,
    records,
    offset,
    id: ctx.nextFactId,
    atMs: ctx.nowMs,
    cause,
  });
}

export function holdDelivery(ctx: Context, consumer: Consumer, delivery: Delivery, cause: FactId | null): void {
  consumer.held.push(delivery);
  ctx.emit({ type: 'records-held', ...valuesOf(consumer, delivery), offset: delivery.reads[0].offset }, cause);
}

export function processHeld(ctx: Context, consumer: Consumer): void {
  for (const delivery of consumer.held.splice(0)) processDelivery(ctx, consumer, delivery, null);
}

export function abandonHeld(ctx: Context, consumer: Consumer): void {
  eachWithCause(ctx, consumer.held, (delivery) => {
    ctx.emit({ type: 'records-abandoned', ...valuesOf(consumer, delivery) });
  });
  consumer.held = [];
}
