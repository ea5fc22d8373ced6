import type { Fact, FactType, Timeline } from '@offset-zero/sim';

/** Faults and what follows from them. In a busy cluster they would drown among the records that go well. */
const HEADLINES: ReadonlySet<FactType> = new Set<FactType>([
  'broker-stopping',
  'broker-down',
  'broker-fenced',
  'broker-starting',
  'broker-up',
  'broker-isolated',
  'broker-reconnected',
  'link-cut',
  'link-slowed',
  'link-healed',
  'response-dropped',
  'isr-changed',
  'leader-elected',
  'partition-offline',
  'election-refused',
  'truncated',
  'record-lost',
  'send-failed',
  'duplicate-recognised',
  'consumer-left',
  'consumer-crashed',
  'consumer-stalled',
  'poll-overdue',
  'static-member-closed',
  'member-replaced',
  'consumer-error',
  'records-abandoned',
  'offsets-expired',
  'coordinator-loaded',
  'group-write-failed',
  'controller-down',
  'controller-up',
  'controller-isolated',
  'controller-reconnected',
  'controller-activated',
  'controller-resigned',
  'pre-vote-failed',
  'admin-timed-out',
  'shutdown-timed-out',
  'no-active-controller',
  'producer-crashed',
  'transaction-doomed',
  'transaction-call-failed',
  'transaction-loaded',
  'transaction-write-failed',
  'marker-skipped',
  'partitions-added',
  'reassignment-started',
  'reassignment-completed',
  'reassignment-cancelled',
  'reassignment-refused',
  'topic-altered',
  'segment-deleted',
  'log-compacted',
]);

/** Routine at the start, and news once something has happened. */
const SEQUELS: readonly FactType[] = ['partitions-assigned', 'transaction-begun', 'transaction-decided'];

const isHeadline = (fact: Fact): boolean =>
  HEADLINES.has(fact.type) || (fact.type === 'transaction-decided' && fact.reason === 'timeout');

const ofRun = new WeakMap<Timeline, Fact[]>();

/** In order. */
export function headlinesOf(timeline: Timeline): Fact[] {
  const known = ofRun.get(timeline);
  if (known) return known;
  const first = timeline.facts.find(isHeadline)?.id ?? Number.POSITIVE_INFINITY;
  const headlines = timeline.facts.filter(
    (fact) => isHeadline(fact) || (SEQUELS.includes(fact.type) && fact.id > first),
  );
  ofRun.set(timeline, headlines);
  return headlines;
}
