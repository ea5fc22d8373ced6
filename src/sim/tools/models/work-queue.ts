import type { Fact, RecordId } from '../../engine/protocol/facts.ts';

/** Not Kafka: a classic queue, for contrast. It gives each message to whoever asks first, and then forgets it. */
export interface WorkQueue {
  waiting: RecordId[];
  /** Every request in order, with null where the queue was empty. */
  deliveries: { consumer: string; record: RecordId | null }[];
}

/** What a queue would hold had it been given the run's records, and asked for one whenever a consumer read one. */
export function workQueueAfter(facts: readonly Fact[]): WorkQueue {
  const queue: WorkQueue = { waiting: [], deliveries: [] };
  for (const fact of facts) {
    if (fact.type === 'appended') queue.waiting.push(...fact.records);
    if (fact.type !== 'records-read') continue;
    for (const _ of fact.records)
      queue.deliveries.push({ consumer: fact.consumer, record: queue.waiting.shift() ?? null });
  }
  return queue;
}
