import type { Fact, RecordId } from '../../engine/protocol/facts.ts';

/**
 * One key in a leaderless store with majority reads and writes, in the manner of Cassandra at QUORUM. It meets the
 * writes, outages and reads of a Kafka run. It has no hinted handoff and no anti-entropy, so only a read mends a copy.
 */
export interface LeaderlessStore {
  /** Records are numbered in the order of sending, so the number also serves as the write's timestamp. */
  nodes: { id: number; isUp: boolean; record: RecordId | null }[];
  /** Null before the first read, and after one that found no majority. */
  lastRead: { asked: number[]; record: RecordId | null; repaired: number[] } | null;
}

const majorityOf = ({ nodes }: LeaderlessStore): number => Math.floor(nodes.length / 2) + 1;

function write(store: LeaderlessStore, record: RecordId): void {
  const live = store.nodes.filter((node) => node.isUp);
  if (live.length < majorityOf(store)) return;
  for (const node of live) node.record = record;
}

function read(store: LeaderlessStore, preferred: readonly number[]): LeaderlessStore['lastRead'] {
  const asked = store.nodes
    .filter((node) => node.isUp)
    .sort((a, b) => Number(preferred.includes(b.id)) - Number(preferred.includes(a.id)))
    .slice(0, majorityOf(store));
  if (asked.length < majorityOf(store)) return null;
  const versions = asked.flatMap((node) => node.record ?? []);
  const record = versions.length > 0 ? Math.max(...versions) : null;
  const stale = asked.filter((node) => node.record !== record);
  for (const node of stale) node.record = record;
  return { asked: asked.map(({ id }) => id), record, repaired: stale.map(({ id }) => id) };
}

/** A read asks a majority of the live nodes, taking the `preferred` ones first. */
export function leaderlessAfter(
  facts: readonly Fact[],
  nodeIds: readonly number[],
  preferred: readonly number[],
): LeaderlessStore {
  const store: LeaderlessStore = { nodes: nodeIds.map((id) => ({ id, isUp: true, record: null })), lastRead: null };
  for (const fact of facts) {
    if (fact.type === 'record-sent') for (const record of fact.records) write(store, record);
    else if (fact.type === 'poll-ended') store.lastRead = read(store, preferred);
    else if (fact.type === 'broker-down' || fact.type === 'broker-up') {
      for (const node of store.nodes) if (node.id === fact.broker) node.isUp = fact.type === 'broker-up';
    }
  }
  return store;
}
