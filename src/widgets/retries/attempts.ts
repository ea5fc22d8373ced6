import type { Fact, RecordId, ReplicaView } from '@offset-zero/sim';

type Handling = 'appended' | 'duplicate-recognised' | 'append-refused';

/** One request and what came of it. */
export interface Attempt {
  record: RecordId;
  broker: number;
  isRetry: boolean;
  handled: Handling | null;
  /** The acknowledged offset, or how the attempt failed. Null while it is open. */
  reply: number | 'silence' | 'refusal' | null;
}

const SILENCES: readonly string[] = ['NetworkException', 'TimeoutException'];

/** The requests that carried these records, in the order of sending. */
export function attemptsOf(facts: readonly Fact[], records: readonly RecordId[]): Attempt[] {
  const attempts: Attempt[] = [];
  for (const fact of facts) {
    const record = 'records' in fact ? records.find((id) => fact.records.includes(id)) : undefined;
    if (record === undefined) continue;
    const open = attempts.findLast((attempt) => attempt.record === record && attempt.reply === null);
    if (fact.type === 'request-sent') {
      const isRetry = attempts.some((attempt) => attempt.record === record);
      attempts.push({ record, broker: fact.broker, isRetry, handled: null, reply: null });
    }
    if (!open) continue;
    if (fact.type === 'appended' || fact.type === 'duplicate-recognised' || fact.type === 'append-refused')
      open.handled = fact.type;
    if (fact.type === 'send-acked') open.reply = fact.offset;
    if (fact.type === 'attempt-failed' || fact.type === 'send-failed')
      open.reply = SILENCES.includes(fact.error) ? 'silence' : 'refusal';
  }
  return attempts;
}

/** The number that a record bears in the first of these logs that has it. Null without idempotence. */
export function numberOf(replicas: readonly ReplicaView[], record: RecordId): { number: number; epoch: number } | null {
  const batches = replicas.flatMap(({ segments }) => segments.flatMap(({ batches }) => batches));
  const batch = batches.find(({ ids }) => ids.includes(record));
  if (!batch?.sequencing) return null;
  return { number: batch.sequencing.first + batch.ids.indexOf(record), epoch: batch.sequencing.epoch };
}
