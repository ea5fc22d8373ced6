import { type Job, movesOf, type Past } from './service.ts';

/** Not Kafka: a table in which a service overwrites each key's status with every event that it finishes. */
export interface Status {
  key: string | null;
  /** In the order in which they were written. */
  written: (string | null)[];
  /** An older event has overwritten a newer one. */
  isStale: boolean;
}

export function statusesAfter(past: Past): Status[] {
  const jobs = movesOf(past).flatMap((move) => (move.phase === 'finish' ? move.job : []));
  const ageOf = ({ original }: Job): number => original.offsets[0] ?? 0;
  return [...new Set(past.ledger.map(({ key }) => key))].map((key) => {
    const own = jobs.filter(({ entry }) => entry.key === key);
    const ages = own.map(ageOf);
    return { key, written: own.map(({ entry }) => entry.value), isStale: ages.some((age) => age > (ages.at(-1) ?? 0)) };
  });
}
