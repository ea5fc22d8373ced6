import { OFFSETS_TOPIC, OFFSETS_TOPIC_SETTINGS, TRANSACTIONS_TOPIC } from '../../engine/experiment/internal-topics.ts';
import { LIMITS } from '../../engine/experiment/limits.ts';
import type { BrokerFiles } from './brokers.ts';
import { type Layout, placedTopics } from './layout.ts';
import type { Node } from './nodes.ts';
import { lastOf } from './properties.ts';
import { placeOf, type Report } from './report.ts';
import { hasTransactions } from './shapes.ts';
import type { ImportedTopic } from './types.ts';

/** Kafka's defaults for both of its topics, and for transaction.state.log.min.isr. */
const USUAL = { partitions: 50, factor: 3, minimum: 2 };

/** Any broker may be the one that creates a topic, so the least value counts. */
function leastOf(name: string, nodes: readonly Node[], report: Report): number | undefined {
  const entries = nodes.flatMap(({ entries }) => lastOf(entries, name) ?? []);
  const [entry] = entries.filter(({ value }) => /^[1-9]\d*$/.test(value)).sort((a, b) => +a.value - +b.value);
  if (!entry) return undefined;
  report.use({ level: 'broker', written: entry.written, name, value: Number(entry.value), ...placeOf(entry) });
  report.takeIn(entries);
  return Number(entry.value);
}

/**
 * Where no listing shows one of Kafka's own topics and the brokers' files size it, it is placed as Kafka would create it.
 * Only a transactional producer has a use for the transaction log.
 */
export function withOwnTopics(layout: Layout, nodes: readonly Node[], files: BrokerFiles, report: Report): Layout {
  const { brokers } = layout;
  if (brokers.length < 2) return layout;
  const topics = [...layout.topics];
  const least = (name: string): number | undefined => leastOf(name, nodes, report);
  const place = (name: string, prefix: string, own: ImportedTopic['settings'], usualFactor?: number): void => {
    if (topics.some((topic) => topic.name === name)) return;
    const factor = least(`${prefix}.replication.factor`) ?? usualFactor;
    // The files may show only some of the brokers.
    if (factor === undefined || factor > brokers.length) return;
    const count = Math.min(least(`${prefix}.num.partitions`) ?? USUAL.partitions, LIMITS.partitions);
    const settings = { ...files.topicDefaults, ...own };
    topics.push(...placedTopics(brokers, [{ name, count, factor, settings, place: undefined }]));
  };
  place(OFFSETS_TOPIC, 'offsets.topic', OFFSETS_TOPIC_SETTINGS);
  if (!hasTransactions(report)) return { ...layout, topics };
  const own = {
    'min.insync.replicas': least('transaction.state.log.min.isr') ?? USUAL.minimum,
    'unclean.leader.election.enable': false,
  };
  const hasFiles = nodes.some(({ origin }) => origin === 'file');
  place(TRANSACTIONS_TOPIC, 'transaction.state.log', OFFSETS_TOPIC_SETTINGS, hasFiles ? USUAL.factor : undefined);
  // Kafka sets these on the topic, so a listing that shows settings has them.
  const completed = (topic: ImportedTopic): ImportedTopic =>
    topic.name === TRANSACTIONS_TOPIC ? { ...topic, settings: { ...own, ...topic.settings } } : topic;
  return { ...layout, topics: topics.map(completed) };
}
