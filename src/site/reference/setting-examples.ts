import { basename } from 'node:path';
import type { Experiment, SettingValue } from '@offset-zero/sim';
import { loadExperiment, loadVariant } from '../../disk/course-files.ts';
import type { Setting, SettingAddress } from './setting-text.ts';

/** Where the files can't tell: no lesson sets the setting, or the first that does is about something else. */
const CHOSEN_EXAMPLES: Partial<Record<SettingAddress, string>> = {
  'broker/replica.lag.time.max.ms': 'isr-cut',
  'broker/replica.fetch.wait.max.ms': 'replication-fetch',
  'broker/replica.fetch.backoff.ms': 'replication-watermark',
  'broker/broker.session.timeout.ms': 'isr-crash',
  'broker/default.replication.factor': 'keys-sticky',
  'broker/num.partitions': 'retention-time',
  'broker/min.insync.replicas': 'operations-minimum',
  'broker/unclean.leader.election.enable': 'failover-unclean',
  'broker/auto.leader.rebalance.enable': 'controller-own-elections',
  'broker/leader.imbalance.check.interval.seconds': 'controller-own-elections',
  'broker/log.retention.check.interval.ms': 'retention-size',
  'broker/log.cleaner.backoff.ms': 'retention-compact',
  'topic/min.insync.replicas': 'acks-below-minimum',
  'topic/unclean.leader.election.enable': 'read-then-erased',
  'topic/retention.ms': 'retention-time',
  'topic/delete.retention.ms': 'retention-tombstone',
  'topic/max.message.bytes': 'batches-limits',
  'producer/linger.ms': 'batches-linger',
  'producer/batch.size': 'batches-full',
  'producer/retries': 'retries-lost-response',
  'producer/request.timeout.ms': 'retries-deadline',
  'producer/delivery.timeout.ms': 'retries-deadline',
  'producer/retry.backoff.ms': 'retries-lost-response',
  'producer/retry.backoff.max.ms': 'acks-leader-dies',
  'producer/transactional.id': 'transactions-zombie',
  'producer/transaction.timeout.ms': 'transactions-abandoned',
  'consumer/isolation.level': 'transactions-abort',
  'consumer/group.protocol': 'poll-loop-protocols',
  'consumer/group.instance.id': 'poll-loop-deploy',
  'consumer/max.poll.interval.ms': 'poll-loop-stall',
  'consumer/max.poll.records': 'poll-loop-slow',
  'consumer/auto.offset.reset': 'offsets-overtaken',
  'consumer/enable.auto.commit': 'offsets-auto-commit',
  'consumer/auto.commit.interval.ms': 'offsets-auto-commit',
  'consumer/session.timeout.ms': 'consumer-groups-leave',
  'consumer/heartbeat.interval.ms': 'consumer-groups-leave',
  'consumer/metadata.max.age.ms': 'consumer-groups-new-partition',
};

export interface Candidate {
  name: string;
  /** The file as written, then each variant. */
  runs: Experiment[];
}

export function loadCandidate(file: string): Candidate {
  const written = loadExperiment(file);
  const variants = Object.keys(written.variants).map((variant) => loadVariant(file, variant));
  return { name: basename(file, '.yaml'), runs: [written, ...variants] };
}

/** The different values that an experiment and its variants give to a setting. */
export function valuesGiven({ runs }: Candidate, { level, name }: Setting): Set<SettingValue> {
  const given = runs.flatMap((run): Partial<Record<string, SettingValue>>[] =>
    level === 'broker' ? [run.config] : run[`${level}s`].map(({ settings }) => settings),
  );
  return new Set(given.flatMap((settings) => settings[name] ?? []));
}

/** The chosen experiment, else the first of the lessons' that compares values of the setting, else the first that sets it. */
export function exampleOf(setting: Setting, lessons: readonly Candidate[]): string | undefined {
  const giving = (count: number): string | undefined =>
    lessons.find((lesson) => valuesGiven(lesson, setting).size >= count)?.name;
  return CHOSEN_EXAMPLES[setting.address] ?? giving(2) ?? giving(1);
}
