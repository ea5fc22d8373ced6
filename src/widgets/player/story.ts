import { type Fact, type FactType, OFFSETS_TOPIC, type Timeline, TRANSACTIONS_TOPIC } from '@offset-zero/sim';

/** Which facts make the story that a learner follows, and which are detail shown on request. */

const DETAILS: ReadonlySet<FactType> = new Set<FactType>([
  'request-sent',
  'follower-reported',
  'watermark-learned',
  'follower-caught-up',
  'broker-registered',
  'partitions-revoked',
  'vote-granted',
  'controller-found',
  'transaction-completed',
  'transaction-ended',
  'marked',
]);
const OF_REPLICATION: readonly FactType[] = [
  'watermark-advanced',
  'isr-changed',
  'elr-changed',
  'leader-elected',
  'broker-fenced',
  'registration-refused',
];
const ATTEMPTS_TOLD = 2;

/** The facts of a batch's third and later attempts, which only say again what the first two said. */
export function repeatedFacts(facts: readonly Fact[]): Set<number> {
  const attemptOfBatch = new Map<number | undefined, number>();
  const repeated = new Set<number>();
  for (const fact of facts) {
    if (fact.type === 'request-sent') attemptOfBatch.set(fact.records[0], fact.attempt);
    const isRefusal = fact.type === 'append-refused' || fact.type === 'transaction-append-refused';
    if (fact.type !== 'request-sent' && !isRefusal && fact.type !== 'attempt-failed') continue;
    if ((attemptOfBatch.get(fact.records[0]) ?? 0) > ATTEMPTS_TOLD) repeated.add(fact.id);
  }
  return repeated;
}

/** With a single replica there is nothing to wait for or elect, so copies, the watermark, the ISR and the controller are no news. */
export function isOfReplicatedPartition(fact: Fact, { result }: Timeline): boolean {
  const partitions =
    'partition' in fact && fact.partition ? [result.partitions[fact.partition]] : Object.values(result.partitions);
  return partitions.some((partition) => Object.keys(partition?.replicas ?? {}).length > 1);
}

/** Whether it is about the records that a coordinator wrote. */
export function isOfCoordinatorLog(fact: Fact): boolean {
  return (
    'records' in fact &&
    fact.records.length === 0 &&
    [OFFSETS_TOPIC, TRANSACTIONS_TOPIC].some((topic) => fact.partition.startsWith(`${topic}-`))
  );
}

function isDetail(fact: Fact, timeline: Timeline): boolean {
  if (isOfCoordinatorLog(fact) && fact.type !== 'truncated') return true;
  return OF_REPLICATION.includes(fact.type) ? !isOfReplicatedPartition(fact, timeline) : DETAILS.has(fact.type);
}

/** The facts to narrate. Records that one step sends together become one line. */
export function storyOf(timeline: Timeline, withDetails: boolean): Fact[] {
  const repeated = repeatedFacts(timeline.facts);
  const story: Fact[] = [];
  for (const fact of timeline.facts) {
    if (repeated.has(fact.id) || (!withDetails && isDetail(fact, timeline))) continue;
    const last = story.at(-1);
    const continues = fact.type === 'record-sent' && last?.type === 'record-sent' && last.atMs === fact.atMs;
    if (continues && last.partition === fact.partition && last.producer === fact.producer) {
      story[story.length - 1] = { ...last, records: [...last.records, ...fact.records] };
    } else story.push(fact);
  }
  return story;
}

/** The answer to "why?", nearest cause first. */
export function reasonsFor(timeline: Timeline, fact: Fact): Fact[] {
  const repeated = repeatedFacts(timeline.facts);
  return timeline.causesOf(fact.id).filter((cause) => !repeated.has(cause.id));
}
