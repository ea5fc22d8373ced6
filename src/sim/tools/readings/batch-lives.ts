import type { ClusterView } from '../../engine/observe/view-types.ts';
import type { Fact, RecordId } from '../../engine/protocol/facts.ts';

export interface BatchLife {
  records: readonly RecordId[];
  bytes: number;
  createdAtMs: number;
  /** Of its first request; null while it has never left the producer. */
  sentAtMs: number | null;
}

/** The batches so far of the run's first producer and partition, oldest first. Each that has left took one request. */
export function batchLives(facts: readonly Fact[], view: ClusterView): BatchLife[] {
  const first = facts.find((fact) => fact.type === 'record-sent');
  if (!first) return [];
  const sent = facts.slice(0, view.factCount).flatMap((fact) => {
    if (fact.type !== 'request-sent' || fact.attempt > 1) return [];
    const { producer, partition, records, bytes, atMs, waitedMs } = fact;
    const isOwn = producer === first.producer && partition === first.partition;
    return isOwn ? [{ records, bytes, createdAtMs: atMs - waitedMs, sentAtMs: atMs }] : [];
  });
  const tried = new Set(sent.flatMap(({ records }) => records));
  const waiting = (view.producers.find(({ name }) => name === first.producer)?.batches ?? [])
    .filter(({ partition, records }) => partition === first.partition && !records.some((id) => tried.has(id)))
    .map(({ records, bytes, createdAtMs }) => ({ records, bytes, createdAtMs, sentAtMs: null }));
  return [...sent, ...waiting];
}
