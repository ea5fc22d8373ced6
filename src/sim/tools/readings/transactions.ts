import type { ClusterView, ConsumerView, ReplicaView } from '../../engine/observe/view-types.ts';
import type { Fact } from '../../engine/protocol/facts.ts';

export type TransactionStage = 'idle' | 'open' | 'commit' | 'abort' | 'crashed';

/** What a producer's application believes after these facts. A zombie still believes that its transaction is open. */
export function transactionStage(facts: readonly Fact[], producer: string): TransactionStage {
  return facts.reduce<TransactionStage>((stage, fact) => {
    if (!('producer' in fact) || fact.producer !== producer) return stage;
    if (fact.type === 'transaction-ended') return fact.result;
    if (fact.type === 'transaction-begun') return 'open';
    return fact.type === 'producer-crashed' ? 'crashed' : stage;
  }, 'idle');
}

export interface Receipt {
  offset: number;
  times: number;
  /** Why it has not got the record, where a transaction is the reason. */
  reason: 'waits' | 'skipped' | null;
}

/** What a consumer has got of each record in the leader's log of a partition. */
export function receiptsOf(
  { ledger }: ClusterView,
  facts: readonly Fact[],
  { name, read, settings, positions }: ConsumerView,
  index: number,
  leader: ReplicaView,
): Receipt[] {
  const skipped = new Set(
    facts.flatMap((fact) => (fact.type === 'aborted-skipped' && fact.consumer === name ? fact.records : [])),
  );
  const isStrict = settings['isolation.level'] === 'read_committed' && positions.some((one) => one.index === index);
  return leader.cells.map(({ offset, record }) => {
    const times = read.filter((one) => one.record === record && one.offset === offset).length;
    const waits = isStrict && ledger[record]?.fates.includes('withheld');
    return { offset, times, reason: skipped.has(record) ? 'skipped' : waits ? 'waits' : null };
  });
}
