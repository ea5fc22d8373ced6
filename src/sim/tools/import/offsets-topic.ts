import { OFFSETS_TOPIC, OFFSETS_TOPIC_SETTINGS } from '../../engine/experiment/internal-topics.ts';
import { LIMITS } from '../../engine/experiment/limits.ts';
import type { BrokerFiles } from './brokers.ts';
import { type Layout, placedTopics } from './layout.ts';
import type { Node } from './nodes.ts';
import { lastOf } from './properties.ts';
import { placeOf, type Report } from './report.ts';

/** offsets.topic.num.partitions */
const USUAL_PARTITIONS = 50;

/** Where no listing shows the offsets topic and the brokers' files size it, it is placed as Kafka would create it. */
export function withOffsetsTopic(layout: Layout, nodes: readonly Node[], files: BrokerFiles, report: Report): Layout {
  const { brokers, topics } = layout;
  if (brokers.length < 2 || topics.some(({ name }) => name === OFFSETS_TOPIC)) return layout;
  // Any broker may be the one that creates it, so the least value counts.
  const least = (name: string): number | undefined => {
    const entries = nodes.flatMap(({ entries }) => lastOf(entries, name) ?? []);
    const [entry] = entries.filter(({ value }) => /^[1-9]\d*$/.test(value)).sort((a, b) => +a.value - +b.value);
    if (!entry) return undefined;
    report.use({ level: 'broker', written: entry.written, name, value: Number(entry.value), ...placeOf(entry) });
    const unread = report.unmodelled.filter((one) => entries.every(({ written }) => written !== one.name));
    report.unmodelled.splice(0, report.unmodelled.length, ...unread);
    return Number(entry.value);
  };
  const factor = least('offsets.topic.replication.factor');
  // The files may show only some of the brokers.
  if (factor === undefined || factor > brokers.length) return layout;
  const count = Math.min(least('offsets.topic.num.partitions') ?? USUAL_PARTITIONS, LIMITS.partitions);
  const plan = {
    name: OFFSETS_TOPIC,
    count,
    factor,
    settings: { ...files.topicDefaults, ...OFFSETS_TOPIC_SETTINGS },
    place: undefined,
  };
  return { ...layout, topics: [...topics, ...placedTopics(brokers, [plan])] };
}
