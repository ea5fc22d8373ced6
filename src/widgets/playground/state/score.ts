import type { Fate, LedgerEntry, SendResult } from '@offset-zero/sim';

const RESULTS = ['acked', 'failed', 'pending'] as const satisfies readonly SendResult[];
const FATES = [
  'lost',
  'duplicated',
  'reordered',
  'unavailable',
  'aborted',
  'open',
  'withheld',
  'abandoned',
  'read',
  'read-twice',
  'skipped',
  'expired',
  'compacted',
] as const satisfies readonly Fate[];

export type Measure = 'sent' | 'slowestMs' | (typeof RESULTS)[number] | (typeof FATES)[number];

/** What became of a run's records, in the order in which a comparison lists it. */
export function scoreOf(ledger: readonly LedgerEntry[]): Map<Measure, number> {
  const count = (isCounted: (entry: LedgerEntry) => boolean): number => ledger.filter(isCounted).length;
  return new Map<Measure, number>([
    ['sent', ledger.length],
    ...RESULTS.map((result) => [result, count((entry) => entry.result === result)] as const),
    ...FATES.map((fate) => [fate, count((entry) => entry.fates.includes(fate))] as const),
    ['slowestMs', Math.max(0, ...ledger.map(({ latencyMs }) => latencyMs ?? 0))],
  ]);
}
