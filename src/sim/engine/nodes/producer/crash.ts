import { remove } from '../../kernel/deque.ts';
import { PRODUCER_ID_STRIDE } from '../../log/idempotence.ts';
import type { Context } from '../../protocol/context.ts';
import { CONTROLLER, requestFor } from '../../protocol/messages.ts';
import { unblock } from './accumulator.ts';
import { retire } from './responses.ts';
import { restartSequences } from './sequences.ts';
import { type Producer, unfinishedBatches } from './state.ts';

/** What is on the wire still arrives. The steps that were sending go on with the new instance. */
export function crash(ctx: Context, producer: Producer): void {
  const { name, transactions, blocked } = producer;
  const cause = ctx.emit({ type: 'producer-crashed', producer: name });
  for (const batch of unfinishedBatches(producer)) {
    ctx.emit({ type: 'send-abandoned', producer: name, partition: batch.queue.partition, records: batch.ids }, cause);
    remove(batch.queue.waiting, batch);
    retire(ctx, producer, batch);
  }
  for (const connection of producer.connections.values()) {
    const { broker, socketId } = connection;
    if (socketId !== null) ctx.send(broker, { type: 'disconnect', socketId });
    Object.assign(connection, { socketId: null, inFlight: [], failures: 0, retryAtMs: 0 });
  }
  producer.id += PRODUCER_ID_STRIDE;
  producer.sticky.clear();
  restartSequences(producer);
  ctx.send(CONTROLLER, requestFor(null));
  transactions?.hooks.onCrash(ctx, producer);
  if (!blocked) return;
  ctx.emit(
    { type: 'send-abandoned', producer: name, partition: blocked.queue.partition, records: [blocked.data.id] },
    cause,
  );
  unblock(ctx, blocked, null);
}
