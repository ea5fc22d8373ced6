/** Apart from their code, so that a plan can be checked where no page is drawn. */
export const VIEW_NAMES = [
  'stage',
  'voters',
  // Records
  'journey',
  'log-and-queue',
  'record-parts',
  // Partitions and keys
  'shares',
  'merge',
  'hosts',
  'workers',
  'key-route',
  'stays',
  'overtaking',
  // Consumers
  'bookmarks',
  'bookmarks-by-hand',
  'lag',
  'rewind',
  'group',
  'group-load',
  'owners',
  'poll-clocks',
  // Beside Kafka
  'payments',
  'guards',
  'gateway',
  'dual-write',
  'dead-letter',
  'statuses',
  // Storage
  'segment-files',
  'sparse-index',
  'page-cache',
  'write-back',
  'lifetimes',
  'retained-log',
  'changelog',
  // Replication
  'copies',
  'exchange',
  'isr-timer',
  // Writes
  'fates',
  'latency',
  'attempts',
  'write-order',
  'batching',
  'linger',
  'size-limits',
  'transaction-log',
  // Failover
  'epochs',
  'read-repair',
  // Clusters
  'broker-map',
  'quorum',
  'replica-copy',
  'disks',
] as const;

export type ViewName = (typeof VIEW_NAMES)[number];
