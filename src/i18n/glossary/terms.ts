/** The name that the course uses, then others that a reader may meet. */
export type Names = readonly [string, ...string[]];

/** Every term by its anchor in the glossary, with its English names and the chapter to link to if no `<NewTerm>` introduces it. */
export const TERMS = {
  record: { names: ['record', 'message', 'event'], chapter: 'log' },
  log: { names: ['log'], chapter: 'log' },
  offset: { names: ['offset'], chapter: 'log' },
  batch: { names: ['batch'], chapter: 'log' },
  broker: { names: ['broker'], chapter: 'log' },
  producer: { names: ['producer'], chapter: 'log' },
  consumer: { names: ['consumer'], chapter: 'log' },
  topic: { names: ['topic'], chapter: 'partitions' },
  partition: { names: ['partition'], chapter: 'partitions' },
  'total-order': { names: ['total order'], chapter: 'partitions' },
  key: { names: ['key', 'record key'], chapter: 'keys' },
  partitioner: { names: ['partitioner'], chapter: 'keys' },
  hash: { names: ['hash'], chapter: 'keys' },
  'hot-key': { names: ['hot key'], chapter: 'keys' },
  skew: { names: ['skew'], chapter: 'keys' },
  'sticky-partitioning': { names: ['sticky partitioning'], chapter: 'keys' },
  position: { names: ['position'], chapter: 'offsets' },
  'offset-commit': { names: ['offset commit', 'committed offset'], chapter: 'offsets' },
  lag: { names: ['consumer lag'], chapter: 'offsets' },
  'log-start-offset': { names: ['log start offset'], chapter: 'offsets' },
  'consumer-group': { names: ['consumer group'], chapter: 'consumer-groups' },
  'group-member': { names: ['group member'], chapter: 'consumer-groups' },
  'group-coordinator': { names: ['group coordinator'], chapter: 'consumer-groups' },
  rebalance: { names: ['rebalance'], chapter: 'consumer-groups' },
  assignor: { names: ['assignor', 'assignment strategy'], chapter: 'consumer-groups' },
  'session-timeout': { names: ['session timeout'], chapter: 'consumer-groups' },
  'at-least-once': { names: ['at least once'], chapter: 'offsets' },
  'at-most-once': { names: ['at most once'], chapter: 'offsets' },
  segment: { names: ['segment'], chapter: 'segments' },
  'active-segment': { names: ['active segment'], chapter: 'segments' },
  'base-offset': { names: ['base offset'], chapter: 'segments' },
  'sparse-index': { names: ['sparse index'], chapter: 'segments' },
  'page-cache': { names: ['page cache'], chapter: 'segments' },
  flush: { names: ['flush', 'fsync'], chapter: 'segments' },
  'zero-copy': { names: ['zero-copy', 'sendfile'], chapter: 'segments' },
  retention: { names: ['retention'], chapter: 'retention' },
  compaction: { names: ['log compaction', 'compaction'], chapter: 'retention' },
  tombstone: { names: ['tombstone'], chapter: 'retention' },
  replication: { names: ['replication'], chapter: 'replication' },
  replica: { names: ['replica'], chapter: 'replication' },
  'replication-factor': { names: ['replication factor', 'RF'], chapter: 'replication' },
  leader: { names: ['leader'], chapter: 'replication' },
  follower: { names: ['follower'], chapter: 'replication' },
  fetch: { names: ['fetch', 'fetch request'], chapter: 'replication' },
  'log-end-offset': { names: ['log end offset', 'LEO'], chapter: 'replication' },
  watermark: { names: ['high watermark', 'HW'], chapter: 'replication' },
  'committed-record': { names: ['committed record'], chapter: 'replication' },
  isr: { names: ['in-sync replicas', 'ISR'], chapter: 'isr' },
  'under-replicated': { names: ['under-replicated partition', 'URP'], chapter: 'isr' },
  'broker-session': { names: ['broker session'], chapter: 'isr' },
  acknowledgement: { names: ['acknowledgement', 'ack'], chapter: 'acks' },
  acks: { names: ['acks'], chapter: 'acks' },
  'min-isr': { names: ['min.insync.replicas', 'min ISR', 'minimum ISR'], chapter: 'acks' },
  'unclean-shutdown': { names: ['unclean shutdown'], chapter: 'acks' },
  lost: { names: ['data loss'], chapter: 'acks' },
  failover: { names: ['failover'], chapter: 'failover' },
  controller: { names: ['controller'], chapter: 'failover' },
  kraft: { names: ['KRaft quorum', 'KRaft', 'controller quorum', 'quorum'], chapter: 'failover' },
  'leader-epoch': { names: ['leader epoch'], chapter: 'failover' },
  truncation: { names: ['truncation', 'log truncation'], chapter: 'failover' },
  'unclean-election': { names: ['unclean election', 'unclean leader election'], chapter: 'failover' },
  elr: { names: ['eligible leader replicas', 'ELR'], chapter: 'failover' },
  'last-known-leader': { names: ['last known leader'], chapter: 'failover' },
  'offline-partition': { names: ['offline partition'], chapter: 'failover' },
  'read-repair': { names: ['read repair'], chapter: 'failover' },
  retry: { names: ['retry'], chapter: 'retries' },
  duplicate: { names: ['duplicate'], chapter: 'retries' },
  'idempotent-producer': { names: ['idempotent producer', 'idempotence'], chapter: 'retries' },
  'producer-id': { names: ['producer id', 'PID'], chapter: 'retries' },
  'sequence-number': { names: ['sequence number'], chapter: 'retries' },
  'in-flight': { names: ['in-flight request'], chapter: 'retries' },
  transaction: { names: ['transaction'], chapter: 'retries' },
  rack: { names: ['rack'], chapter: 'cluster-design' },
  'failure-domain': { names: ['failure domain'], chapter: 'cluster-design' },
  'rolling-restart': { names: ['rolling restart'], chapter: 'cluster-design' },
  'controlled-shutdown': { names: ['controlled shutdown'], chapter: 'cluster-design' },
  'preferred-leader': { names: ['preferred leader', 'preferred replica'], chapter: 'cluster-design' },
  experiment: { names: ['experiment'], chapter: 'log' },
  'lag-limit': { names: ['replica.lag.time.max.ms'], chapter: 'isr' },
} as const satisfies Record<string, { names: Names; chapter: string }>;

export type TermId = keyof typeof TERMS;

export const TERM_IDS = Object.keys(TERMS) as TermId[];

/** The term with this English name. An abbreviation may follow a comma, as in `log end offset, LEO`. */
export function termNamed(english: string): TermId | undefined {
  const wanted = english.split(',')[0]?.trim().toLowerCase();
  return TERM_IDS.find((id) => TERMS[id].names.some((name) => name.toLowerCase() === wanted));
}

/** A meaning may hold `code`. */
export type Terms = Record<TermId, { names: Names; meaning: string }>;
