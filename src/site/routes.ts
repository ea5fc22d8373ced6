import type { routeMessages } from '../i18n/routes/index.ts';

type Messages = (typeof routeMessages)['ru'];

export interface RouteSource {
  name: keyof Messages['routes'];
  /** Each stage is a day's work. */
  isDaily?: true;
  /** A line is a page's slug and then anchors of its `##` sections. */
  stages: Partial<Record<keyof Messages['stages'], string[]>>;
}

/** The ways through the course that the home page offers. */
export const ROUTES: RouteSource[] = [
  {
    name: 'newcomer',
    stages: {
      basics: [
        'overview what-is-kafka catch-up map',
        'log append-only reading record',
        'partitions topic-and-partition offsets-per-partition ordering',
        'keys hashing choosing-a-key',
      ],
      consumers: ['offsets position-and-commit lag crash auto-commit first-start', 'consumer-groups sharing rebalance'],
      storage: [
        'segments files',
        'retention outlives',
        'replication why-copies leader-and-followers fetch',
        'isr who-is-in-sync',
      ],
      guarantees: [
        'acks promise one-failure minimum',
        'retries no-answer idempotence',
        'delivery guarantees idempotent-consumer',
      ],
    },
  },
  {
    name: 'interview',
    isDaily: true,
    stages: {
      basics: [
        'overview what-is-kafka map rabbitmq',
        'log append-only',
        'partitions topic-and-partition ordering',
        'keys hashing choosing-a-key adding-partitions',
        'interview basics',
      ],
      consumers: [
        'offsets position-and-commit lag auto-commit first-start',
        'consumer-groups sharing rebalance',
        'poll-loop two-clocks max-poll-records',
        'interview consumers',
      ],
      storage: [
        'segments page-cache',
        'retention outlives compaction',
        'replication fetch',
        'isr who-is-in-sync',
        'acks one-failure whole-isr',
        'failover controller unclean',
        'interview storage',
      ],
      guarantees: [
        'retries idempotence',
        'offsets crash',
        'transactions markers exactly-once',
        'delivery idempotent-consumer outbox dead-letter',
        'interview guarantees',
      ],
      around: [
        'delivery summary',
        'log record',
        'overview ecosystem',
        'quorum majority no-majority',
        'interview around',
      ],
    },
  },
  {
    name: 'on-call',
    stages: {
      writes: [
        'replication watermark',
        'isr who-is-in-sync broker-down',
        'acks one-failure minimum',
        'retries deadline',
        'incidents missing-orders silent-consumer timeout',
      ],
      consumers: [
        'offsets lag overtaken',
        'poll-loop two-clocks rebalance-loop max-poll-records coordinator',
        'transactions last-stable-offset timeout',
        'delivery dead-letter',
        'incidents endless-mail failed-commits hanging-transaction',
      ],
      failures: [
        'failover controller unclean last-replica',
        'cluster-design racks',
        'quorum no-majority',
        'incidents safe-settings zone-outage silent-zone',
      ],
      maintenance: ['cluster-design rolling-restart', 'retention size', 'operations reassignment replace-broker'],
    },
  },
];
