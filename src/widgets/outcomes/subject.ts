import type { ClusterView, Fate, LedgerEntry } from '@offset-zero/sim';
import type { Lane } from '../stage/view.ts';

export const HARMS = ['lost', 'duplicated', 'reordered'] as const satisfies Fate[];

/** Null while the broker runs. */
export function absenceOf({ brokers }: ClusterView, broker: number | undefined): 'down' | 'stopped' | null {
  const absent = brokers.find(({ id, status }) => id === broker && status === 'down');
  if (!absent) return null;
  return absent.downCause === 'stop' ? 'stopped' : 'down';
}

/** The record that a comparison is about: the first that comes to harm in any run, or else the one that waits longest. */
export function subjectOf(lanes: readonly Lane[]): LedgerEntry | undefined {
  const entries = lanes.flatMap(({ player }) => player.$timeline.get().result.ledger);
  const slowest = entries.reduce<LedgerEntry | undefined>(
    (most, entry) => (most && (most.latencyMs ?? 0) >= (entry.latencyMs ?? 0) ? most : entry),
    undefined,
  );
  return entries.find(({ fates }) => HARMS.some((harm) => fates.includes(harm))) ?? slowest;
}
