import type { LedgerEntry } from '../../engine/observe/outcome-types.ts';
import type { Fact, RecordId } from '../../engine/protocol/facts.ts';

/** The order in which records were read, against the order in which they were sent. Ids count in sending order. */

export interface ReadInOrder {
  record: RecordId;
  consumer: string;
  /** Records that were sent before this one and that the group had not read yet. */
  overtook: RecordId[];
  /** Those of them that have its key. Null keys promise no order, so they have none. */
  overtookOwnKey: RecordId[];
}

/** Everything that a group read, in order. `ledger` is indexed by record id, as in a view. */
export function readingOrder(facts: readonly Fact[], ledger: readonly LedgerEntry[], group: string): ReadInOrder[] {
  const reads = facts.flatMap((fact) =>
    fact.type === 'records-read' && fact.group === group
      ? fact.records.map((record) => ({ record, consumer: fact.consumer }))
      : [],
  );
  const seen = new Set<RecordId>();
  return reads.map(({ record, consumer }) => {
    const { key, topic } = ledger[record] as LedgerEntry;
    const passed = ledger.slice(0, record).filter((earlier) => earlier.topic === topic && !seen.has(earlier.id));
    seen.add(record);
    return {
      record,
      consumer,
      overtook: passed.map(({ id }) => id),
      overtookOwnKey: passed.filter((earlier) => key !== null && earlier.key === key).map(({ id }) => id),
    };
  });
}

/** Records that were sent one after another to the same partition. */
export interface Stay {
  partition: number;
  first: RecordId;
  count: number;
}

export function partitionStays(ledger: readonly LedgerEntry[]): Stay[] {
  const stays: Stay[] = [];
  for (const { id, partition } of ledger) {
    const last = stays.at(-1);
    if (last?.partition === partition) last.count++;
    else stays.push({ partition, first: id, count: 1 });
  }
  return stays;
}
