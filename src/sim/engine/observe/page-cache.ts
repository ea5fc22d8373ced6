import { WRITEBACK_MS } from '../log/log.ts';
import type { Fact, RecordId } from '../protocol/facts.ts';

/**
 * A teaching model of one broker's page cache, not of Linux's: it holds `capacity` whole records, a write or a read
 * brings a record in, and the one unused for longest makes room. It has no read-ahead, and a miss takes no time.
 */

/** The capacity that pictures and queries use: small enough to watch it fill. */
export const CACHED_RECORDS = 8;

export interface CacheRead {
  consumer: string;
  record: RecordId;
  isHit: boolean;
}

export interface CacheUse {
  /** The next to be evicted comes first. */
  cached: RecordId[];
  reads: CacheRead[];
}

/** For a run with one broker, since a read doesn't name the broker that served it. */
export function pageCacheUse(facts: readonly Fact[], capacity: number): CacheUse {
  const cached = new Set<RecordId>();
  const reads: CacheRead[] = [];
  for (const fact of facts) {
    if (fact.type !== 'appended' && fact.type !== 'records-read') continue;
    for (const record of fact.records) {
      const isHit = cached.delete(record);
      if (fact.type === 'records-read') reads.push({ consumer: fact.consumer, record, isHit });
      cached.add(record);
      const [oldest] = cached;
      if (cached.size > capacity && oldest !== undefined) cached.delete(oldest);
    }
  }
  return { cached: [...cached], reads };
}

/** When the operating system will write a leader's copy of the record to disk, if nothing flushes it sooner. */
export function writeBackAtMs(facts: readonly Fact[], record: RecordId): number | null {
  const append = facts.findLast((fact) => fact.type === 'appended' && fact.records.includes(record));
  return append ? append.atMs + WRITEBACK_MS : null;
}
