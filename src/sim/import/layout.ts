import { placeReplicas } from '../experiment/placement.ts';
import { resolveBrokerSettings, SETTINGS } from '../experiment/settings.ts';
import type { BrokerSpec } from '../experiment/types.ts';
import type { BrokerFiles } from './brokers.ts';
import type { ListedTopic } from './listing.ts';
import type { Report } from './report.ts';
import { DRAWN, type ImportedCluster } from './types.ts';

type Layout = Pick<ImportedCluster, 'brokers' | 'config' | 'topics'>;

const ASSUMED_TOPIC = 'events';
const DURABILITY = ['min.insync.replicas', 'unclean.leader.election.enable', 'flush.messages'] as const;

/** The listing gives the brokers and the partitions, and the brokers' files give racks and defaults. */
export function listedLayout(listed: readonly ListedTopic[], files: BrokerFiles, report: Report): Layout {
  const ids = new Set(listed.flatMap(({ partitions }) => partitions.flatMap(({ replicas }) => replicas)));
  for (const [broker, { place }] of files.racks) {
    if (!ids.has(broker)) report.note({ code: 'broker-not-listed', broker, ...place });
  }
  // A listing shows the brokers' values too. If it doesn't, the running brokers may not have read this file.
  const given = { ...files.config, ...files.topicDefaults };
  for (const name of DURABILITY) {
    const isSpecial = (given[name] ?? SETTINGS.topic[name].default) !== SETTINGS.topic[name].default;
    if (isSpecial && listed.some(({ hasHeader, settings }) => hasHeader && settings[name] === undefined)) {
      report.note({ code: 'not-in-listing', name, ...files.places.get(name) });
    }
  }
  const topics = listed.map(({ name, partitions, settings }) => ({
    name,
    partitions,
    settings: { ...files.topicDefaults, ...settings },
  }));
  return { brokers: withRacks([...ids, ...files.racks.keys()], files, report), config: files.config, topics };
}

/** With no listing, the topic that these brokers would create by themselves. */
export function assumedLayout(files: BrokerFiles, report: Report): Layout {
  const settings = resolveBrokerSettings(files.config);
  const factor = Math.min(settings['default.replication.factor'], DRAWN.brokers);
  if (factor < settings['default.replication.factor']) {
    const place = files.places.get('default.replication.factor');
    report.refuse({ code: 'too-many-copies', factor: settings['default.replication.factor'], ...place });
  }
  const ids = new Set(files.racks.keys());
  const [firstId = 1] = ids;
  for (let id = firstId; ids.size < factor; id++) ids.add(id);
  const brokers = withRacks([...ids], files, report);
  const count = Math.min(settings['num.partitions'], DRAWN.partitions);
  report.note({ code: 'no-listing', brokers: brokers.length, partitions: count, factor });
  return { brokers, config: files.config, topics: [placedTopic(brokers, count, factor, files.topicDefaults)] };
}

/** With a producer alone, a cluster set up by the usual advice, so that what goes wrong is the producer's doing. */
export function advisedLayout(report: Report): Layout {
  report.note({ code: 'producer-only' });
  const brokers = ['a', 'b', 'c'].map((rack, index) => ({ id: index + 1, rack }));
  return { brokers, config: {}, topics: [placedTopic(brokers, 1, brokers.length, { 'min.insync.replicas': 2 })] };
}

function placedTopic(
  brokers: readonly BrokerSpec[],
  count: number,
  factor: number,
  settings: BrokerFiles['topicDefaults'],
): Layout['topics'][number] {
  const partitions = Array.from({ length: count }, (_, index) => ({
    index,
    replicas: placeReplicas(brokers, index, factor),
  }));
  return { name: ASSUMED_TOPIC, partitions, settings };
}

function withRacks(ids: readonly number[], { racks }: BrokerFiles, report: Report): BrokerSpec[] {
  const brokers = [...new Set(ids)].sort((a, b) => a - b).map((id) => ({ id, rack: racks.get(id)?.rack ?? null }));
  const unknown = brokers.filter(({ rack }) => rack === null).map(({ id }) => id);
  if (unknown.length > 0 && brokers.length > 1) report.note({ code: 'racks-unknown', brokers: unknown });
  return brokers;
}
