import type { PartitionId, Timeline } from '@offset-zero/sim';

const LETTERS = { least: 3, most: 12, ofHead: 5 };

/** What a run needs at its fullest. The picture is sized for that, so it keeps one shape while it plays. */
export interface Room {
  /** Of the longest log, with the slot for its next record. */
  columns: number;
  /** Of the longest value. */
  letters: number;
  /** The most replicas that each partition has at once, the partitions that a later step adds included. */
  replicas: ReadonlyMap<PartitionId, number>;
  /** The topics that each producer writes to. Its partitions would give away where a record is going. */
  targets: ReadonlyMap<string, ReadonlySet<string>>;
}

/** A Hangul syllable is as wide as two Latin letters. */
function widthInLetters(text: string): number {
  return text.length + (text.match(/\p{Script=Hangul}/gu)?.length ?? 0);
}

export function roomOf({ facts, result }: Timeline): Room {
  let [end, ghosts, letters] = [0, 0, LETTERS.least];
  const replicas = new Map(Object.entries(result.partitions).map(([id, { assignment }]) => [id, assignment.length]));
  for (const fact of facts) {
    if (fact.type === 'reassignment-started') {
      const count = new Set([...fact.replicas, ...fact.removing]).size;
      replicas.set(fact.partition, Math.max(count, replicas.get(fact.partition) ?? 0));
    }
    if (fact.type === 'appended') end = Math.max(end, fact.offset + fact.records.length);
    if (fact.type === 'marker-written') end = Math.max(end, fact.offset + 1);
    if (fact.type === 'truncated') ghosts = Math.max(ghosts, fact.records.length);
  }
  const targets = new Map<string, Set<string>>();
  for (const { producer, topic, key, value } of result.ledger) {
    targets.set(producer, (targets.get(producer) ?? new Set()).add(topic));
    // The offset and a short key share a line, in smaller type.
    const head = Math.min(LETTERS.ofHead, String(end).length + widthInLetters(key ?? '')) * 0.9;
    letters = Math.max(letters, head, widthInLetters(value ?? ''));
  }
  return {
    columns: end + Math.max(1, ghosts),
    letters: Math.min(letters, LETTERS.most),
    replicas,
    targets,
  };
}
