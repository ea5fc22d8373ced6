/** Every Kafka setting that the engine models, under Kafka 4.4's names, defaults and ranges. */

export type SettingValue = number | boolean | string;

export type SettingRule =
  | { kind: 'integer'; default: number; min: number; max: number }
  | { kind: 'ratio'; default: number }
  | { kind: 'flag'; default: boolean }
  /** Empty stands for Kafka's null, and can't be given. */
  | { kind: 'id'; default: string }
  | { kind: 'choice'; default: string; choices: readonly string[]; aliases: Readonly<Record<string, string>> };

const INT_MAX = 2 ** 31 - 1;
const DAY_MS = 86_400_000;
/** Stands for Java's `Long.MAX_VALUE`, which Kafka uses to say "never". */
export const NEVER = Number.MAX_SAFE_INTEGER;

type RuleOf<Kind extends SettingRule['kind']> = Extract<SettingRule, { kind: Kind }>;

function integer(value: number, min: number, max: number = INT_MAX): RuleOf<'integer'> {
  return { kind: 'integer', default: value, min, max };
}

function flag(value: boolean): RuleOf<'flag'> {
  return { kind: 'flag', default: value };
}

function choice<const Choice extends string>(
  choices: readonly [Choice, ...Choice[]],
  aliases: Record<string, NoInfer<Choice>> = {},
): RuleOf<'choice'> & { default: Choice } {
  return { kind: 'choice', default: choices[0], choices, aliases };
}

const ASSIGNOR_PACKAGE = 'org.apache.kafka.clients.consumer';

export const SETTINGS = {
  broker: {
    'replica.lag.time.max.ms': integer(30_000, 500),
    'replica.fetch.wait.max.ms': integer(500, 1),
    'replica.fetch.backoff.ms': integer(1000, 0),
    'replica.high.watermark.checkpoint.interval.ms': integer(5000, 1),
    'broker.session.timeout.ms': integer(9000, 100),
    'broker.heartbeat.interval.ms': integer(2000, 1),
    'default.replication.factor': integer(1, 1),
    'num.partitions': integer(1, 1),
    'min.insync.replicas': integer(1, 1),
    'unclean.leader.election.enable': flag(false),
    'auto.leader.rebalance.enable': flag(true),
    'leader.imbalance.check.interval.seconds': integer(300, 1),
    'log.retention.check.interval.ms': integer(300_000, 1),
    'log.cleaner.backoff.ms': integer(15_000, 1),
    'offsets.commit.timeout.ms': integer(5000, 1),
    'offsets.retention.minutes': integer(10_080, 1),
    'offsets.retention.check.interval.ms': integer(600_000, 1, NEVER),
    'group.initial.rebalance.delay.ms': integer(3000, 0),
    'transaction.max.timeout.ms': integer(900_000, 1),
    'transaction.abort.timed.out.transaction.cleanup.interval.ms': integer(10_000, 1),
    'transactional.id.expiration.ms': integer(7 * DAY_MS, 1),
    'transaction.remove.expired.transaction.cleanup.interval.ms': integer(3_600_000, 1),
  },
  topic: {
    'min.insync.replicas': integer(1, 1),
    'unclean.leader.election.enable': flag(false),
    'segment.bytes': integer(2 ** 30, 2 ** 20),
    'segment.ms': integer(7 * DAY_MS, 1, NEVER),
    'retention.ms': integer(7 * DAY_MS, -1, NEVER),
    'retention.bytes': integer(-1, -1, NEVER),
    'cleanup.policy': choice(['delete', 'compact', 'compact,delete'], { 'delete,compact': 'compact,delete' }),
    'delete.retention.ms': integer(DAY_MS, 0, NEVER),
    'min.cleanable.dirty.ratio': { kind: 'ratio', default: 0.5 } as RuleOf<'ratio'>,
    'index.interval.bytes': integer(4096, 0),
    'flush.messages': integer(NEVER, 1, NEVER),
    'max.message.bytes': integer(1_048_588, 0),
    'message.timestamp.type': choice(['CreateTime', 'LogAppendTime']),
    'message.timestamp.after.max.ms': integer(3_600_000, 0, NEVER),
  },
  producer: {
    acks: choice(['all', '1', '0'], { '-1': 'all' }),
    'enable.idempotence': flag(true),
    retries: integer(INT_MAX, 0),
    'linger.ms': integer(5, 0),
    'batch.size': integer(16_384, 0),
    'request.timeout.ms': integer(30_000, 1),
    'delivery.timeout.ms': integer(120_000, 1),
    'retry.backoff.ms': integer(100, 0),
    'retry.backoff.max.ms': integer(1000, 0),
    'max.in.flight.requests.per.connection': integer(5, 1),
    'metadata.max.age.ms': integer(300_000, 1),
    // The model's own: whose default partitioner to use. In all else the producer is the Java client.
    partitioner: choice(['java', 'librdkafka', 'sarama']),
    'max.request.size': integer(1_048_576, 0),
    'buffer.memory': integer(32 * 2 ** 20, 0, NEVER),
    'max.block.ms': integer(60_000, 0, NEVER),
    'transactional.id': { kind: 'id', default: '' } as RuleOf<'id'>,
    'transaction.timeout.ms': integer(60_000, 1),
  },
  consumer: {
    'group.protocol': choice(['classic', 'consumer']),
    'group.instance.id': { kind: 'id', default: '' } as RuleOf<'id'>,
    'auto.offset.reset': choice(['latest', 'earliest', 'none']),
    'isolation.level': choice(['read_uncommitted', 'read_committed']),
    'enable.auto.commit': flag(true),
    'auto.commit.interval.ms': integer(5000, 1),
    // The bounds are the broker's group.min.session.timeout.ms and group.max.session.timeout.ms.
    'session.timeout.ms': integer(45_000, 6000, 1_800_000),
    'heartbeat.interval.ms': integer(3000, 1),
    'max.poll.interval.ms': integer(300_000, 1),
    'max.poll.records': integer(500, 1),
    'metadata.max.age.ms': integer(300_000, 1),
    'default.api.timeout.ms': integer(60_000, 0),
    'request.timeout.ms': integer(30_000, 0),
    'partition.assignment.strategy': choice(['range', 'roundrobin', 'cooperative-sticky'], {
      [`${ASSIGNOR_PACKAGE}.RangeAssignor`]: 'range',
      [`${ASSIGNOR_PACKAGE}.RoundRobinAssignor`]: 'roundrobin',
      [`${ASSIGNOR_PACKAGE}.CooperativeStickyAssignor`]: 'cooperative-sticky',
    }),
  },
} satisfies Record<string, Record<string, SettingRule>>;

export type SettingLevel = keyof typeof SETTINGS;

type ValuesOf<Rules> = { [Name in keyof Rules]: Rules[Name] extends { default: infer Value } ? Value : never };

export type BrokerSettings = ValuesOf<typeof SETTINGS.broker>;
export type TopicSettings = ValuesOf<typeof SETTINGS.topic>;
export type ProducerSettings = ValuesOf<typeof SETTINGS.producer>;
export type ConsumerSettings = ValuesOf<typeof SETTINGS.consumer>;

/**
 * Later values win. They are assigned and not spread: V8 gives each extended spread a hidden class of its own, and
 * every new run would then throw away the compiled code that reads settings.
 */
function withDefaults<Rules extends Record<string, SettingRule>>(
  rules: Rules,
  ...values: Partial<ValuesOf<Rules>>[]
): ValuesOf<Rules> {
  const defaults = Object.fromEntries(Object.entries(rules).map(([name, rule]) => [name, rule.default]));
  return Object.assign(defaults, ...values);
}

/** Groups form at once unless the experiment says otherwise, as under the server.properties that Kafka ships. */
export function resolveBrokerSettings(given: Partial<BrokerSettings>): BrokerSettings {
  return withDefaults(SETTINGS.broker, { 'group.initial.rebalance.delay.ms': 0 }, given);
}

export function resolveTopicSettings(given: Partial<TopicSettings>, broker: BrokerSettings): TopicSettings {
  const inherited = {
    'min.insync.replicas': broker['min.insync.replicas'],
    'unclean.leader.election.enable': broker['unclean.leader.election.enable'],
  };
  return withDefaults(SETTINGS.topic, inherited, given);
}

/** Follows ProducerConfig: a default that conflicts with a given setting yields to it. */
export function resolveProducerSettings(given: Partial<ProducerSettings>): ProducerSettings {
  const settings = withDefaults(SETTINGS.producer, given);
  if (settings.acks !== 'all' || settings.retries === 0) settings['enable.idempotence'] = false;
  const leastDeliveryMs = settings['linger.ms'] + settings['request.timeout.ms'];
  settings['delivery.timeout.ms'] = Math.max(settings['delivery.timeout.ms'], leastDeliveryMs);
  return settings;
}

/** Under the consumer protocol the broker dictates the heartbeat, by `group.consumer.heartbeat.interval.ms`. */
export function resolveConsumerSettings(given: Partial<ConsumerSettings>): ConsumerSettings {
  const dictated = given['group.protocol'] === 'consumer' ? { 'heartbeat.interval.ms': 5000 } : {};
  return withDefaults(SETTINGS.consumer, dictated, given);
}

/** Reads a value as Kafka reads a properties file, where `"3"` and `3` are the same. Undefined if the rule refuses it. */
export function readSettingValue(rule: SettingRule, raw: unknown): SettingValue | undefined {
  if (typeof raw === 'object' || raw === undefined) return undefined;
  const text = String(raw).trim();
  switch (rule.kind) {
    case 'flag':
      return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : undefined;
    case 'id':
      return /^(?!\.\.?$)[\w.-]{1,249}$/.test(text) ? text : undefined;
    case 'ratio':
      return text !== '' && Number(text) >= 0 && Number(text) <= 1 ? Number(text) : undefined;
    case 'integer': {
      const value = /^-?\d+$/.test(text) ? Math.min(Number(text), NEVER) : Number.NaN;
      return value >= rule.min && value <= rule.max ? value : undefined;
    }
    case 'choice': {
      const spelled = text.replaceAll(' ', '');
      if (Object.hasOwn(rule.aliases, spelled)) return rule.aliases[spelled];
      return rule.choices.find((name) => name.toLowerCase() === spelled.toLowerCase());
    }
  }
}
