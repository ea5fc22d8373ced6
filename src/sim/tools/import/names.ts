import { editDistance } from '../../engine/experiment/nearest.ts';
import { SETTINGS, type TopicSettings } from '../../engine/experiment/settings.ts';

export interface Synonym {
  name: string;
  /** Milliseconds in its unit. */
  unitMs?: number;
}

const MINUTE_MS = 60_000;
const HOUR_MS = 3_600_000;

/** The broker settings that give a topic its defaults, strongest first, as in Kafka's ServerTopicConfigSynonyms. */
export const TOPIC_DEFAULTS: Partial<Record<keyof TopicSettings, Synonym[]>> = {
  'segment.bytes': [{ name: 'log.segment.bytes' }],
  'segment.ms': [{ name: 'log.roll.ms' }, { name: 'log.roll.hours', unitMs: HOUR_MS }],
  'retention.ms': [
    { name: 'log.retention.ms' },
    { name: 'log.retention.minutes', unitMs: MINUTE_MS },
    { name: 'log.retention.hours', unitMs: HOUR_MS },
  ],
  'retention.bytes': [{ name: 'log.retention.bytes' }],
  'cleanup.policy': [{ name: 'log.cleanup.policy' }],
  'delete.retention.ms': [{ name: 'log.cleaner.delete.retention.ms' }],
  'min.cleanable.dirty.ratio': [{ name: 'log.cleaner.min.cleanable.ratio' }],
  'index.interval.bytes': [{ name: 'log.index.interval.bytes' }],
  'flush.messages': [{ name: 'log.flush.interval.messages' }],
  'max.message.bytes': [{ name: 'message.max.bytes' }],
  'message.timestamp.type': [{ name: 'log.message.timestamp.type' }],
};

let knownBrokerNames: string[] | undefined;

/** All that is read from a broker's file. */
export function brokerNames(): readonly string[] {
  knownBrokerNames ??= [
    ...Object.keys(SETTINGS.broker),
    ...Object.values(TOPIC_DEFAULTS).flatMap((list) => list.map(({ name }) => name)),
    ...['broker.id', 'node.id', 'broker.rack'],
  ];
  return knownBrokerNames;
}

/** Whose file a setting gives away. `client` is a producer or a consumer. */
export type Owner = 'broker' | 'producer' | 'consumer' | 'client';

const BROKER_ONLY =
  /^(log|num|zookeeper|controller|controlled|listeners?|advertised|offsets|replica|inter|broker|node|process|unclean|authorizer|super|leader|transaction\.state|auto\.(create|leader)|delete\.topic|default\.replication|min\.insync|message\.max|group\.(initial|coordinator)|socket\.(send|receive|request))(\.|$)/;
const PRODUCER_ONLY =
  /^(acks|retries|linger\.ms|batch\.size|buffer\.memory|enable\.idempotence|delivery\.timeout\.ms|max\.(block\.ms|request\.size|in\.flight.*)|(key|value)\.serializer|transactional\.id|partitioner\..+|producer\.(?!id\.|purgatory).+)$/;
const CONSUMER_ONLY =
  /^(consumer\..+|group\.(id|instance\.id|protocol)|auto\.(offset\.reset|commit\.interval\.ms)|enable\.auto\.commit|max\.poll\..+|(key|value)\.deserializer|isolation\.level|session\.timeout\.ms)$/;
const CLIENT_ONLY = /^(bootstrap\.servers|client\.id|retry\.backoff(\.max)?\.ms|metadata\.max\.age\.ms)$/;
const LIBRDKAFKA_PRODUCER =
  /^((topic\.|default\.topic\.config\.)?(request\.required\.acks|message\.timeout\.ms)|queue\.buffering\..+|message\.send\.max\.retries|batch\.num\.messages|compression\.codec|max\.in\.flight|delivery\.report\.only\.error|enable\.gapless\.guarantee|sticky\.partitioning\.linger\.ms)$/;
const LIBRDKAFKA_CLIENT =
  /^(metadata\.broker\.list|sasl\.(username|password|mechanisms)|ssl\.(ca|certificate|key)\.(location|pem)|socket\.(keepalive\.enable|timeout\.ms|nagle\.disable)|statistics\.interval\.ms|api\.version\.request|broker\.(version\.fallback|address\.(family|ttl))|log\.(connection\.close|queue|thread\.name)|topic\.metadata\.refresh\..+|enable\.ssl\.certificate\.verification)$/;

/** A setting that librdkafka has and the Java client doesn't. */
export function isLibrdkafkaName(name: string): boolean {
  return LIBRDKAFKA_PRODUCER.test(name) || LIBRDKAFKA_CLIENT.test(name);
}

/** A setting that only a Connect worker or a connector has. */
export function isConnectName(name: string): boolean {
  return /^((key|value)\.converter|(config|offset|status)\.storage\..+|plugin\.path|connector\.class)$/.test(name);
}

/** Undefined for a setting that any of them may have, such as `request.timeout.ms` or `ssl.key.password`. */
export function ownerOf(name: string): Owner | undefined {
  if (LIBRDKAFKA_CLIENT.test(name)) return 'client';
  if (BROKER_ONLY.test(name)) return 'broker';
  if (PRODUCER_ONLY.test(name) || LIBRDKAFKA_PRODUCER.test(name) || isConnectName(name)) return 'producer';
  if (CONSUMER_ONLY.test(name)) return 'consumer';
  return CLIENT_ONLY.test(name) ? 'client' : undefined;
}

/** A setting that only a whole file of its kind has. Without one, a few settings may be strays in another's file. */
export function isLandmark(name: string): boolean {
  return /^(broker\.id|node\.id|listeners|log\.dirs?|process\.roles|zookeeper\.connect|bootstrap\.servers|metadata\.broker\.list|connector\.class|(key|value)\.(de)?serializer)$/.test(
    name,
  );
}

export function isVariableName(written: string): boolean {
  return /^[A-Z][A-Z\d_]*$/.test(written);
}

/** Kafka's own name for a Docker image's variable. Any other name stays as it is. */
export function kafkaName(written: string): string {
  return /^KAFKA_[A-Z\d_]+$/.test(written) ? dotted(written.replace(/^KAFKA_(CFG_)?/, '')) : written;
}

/** One spelling for `requiredAcks`, `required-acks`, `REQUIRED_ACKS` and `[required.acks]`. */
export function dotted(written: string): string {
  return written
    .replace(/([a-z\d])([A-Z])/g, '$1.$2')
    .toLowerCase()
    .replace(/[-_[\].]+/g, '.');
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** Whether the name is that of one settings file, and not of a paste that may hold several. */
export function isSingleFile(label: string): boolean {
  return /\.(properties|config|conf|cfg|ini|env|ya?ml|json)( \(\d+\))?$/.test(label);
}

/** What a producer from this file or service is called. */
export function stemOf(label: string): string {
  const name = baseName(label).slice(-200);
  return /([\w-]{1,40})\.[a-z]+$/.exec(name)?.[1] ?? 'app';
}

/** The modelled setting that was probably meant by a name that Kafka would ignore. */
export function intendedName(name: string, level: 'broker' | 'producer'): string | undefined {
  const isTopicName = level === 'broker' && Object.hasOwn(TOPIC_DEFAULTS, name);
  if (isTopicName) return TOPIC_DEFAULTS[name as keyof TopicSettings]?.[0]?.name;
  const typed = name.toLowerCase().replace(/[_-]/g, '.');
  return (level === 'broker' ? brokerNames() : Object.keys(SETTINGS.producer)).find((known) => {
    const slips = known.length > 8 ? 2 : 1;
    return Math.abs(known.length - typed.length) <= slips && editDistance(typed, known) <= slips;
  });
}
