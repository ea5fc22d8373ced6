import { join } from 'node:path';
import { isInternalTopic, OFFSETS_TOPIC, partitionFor } from '@offset-zero/sim';
import type { Moment, PartitionSeen, ReplicaSeen } from '../observation.ts';
import type { PartitionState } from './admin.ts';
import { readCheckpoint, readLog } from './disk.ts';
import { readIndexes } from './index-files.ts';
import { named, type Rig } from './rig.ts';

export async function observe(rig: Rig): Promise<Moment> {
  const { experiment, admin, producers } = rig;
  const sends = producers.seen;
  const consumers = Object.fromEntries([...rig.consumers].map(([name, consumer]) => [name, consumer.seen]));
  const errors = experiment.producers.map(({ name }) => [name, { error: producers.errors.get(name) ?? null }]);
  const groups = [...new Set(experiment.consumers.map(({ group }) => group))];
  const [partitions, commits] = await Promise.all([
    admin
      .describe(experiment.topics.map(({ name }) => name))
      .then((states) => Promise.all(states.map((state) => observePartition(rig, state)))),
    Promise.all(groups.map(async (group) => [group, await commitsOf(rig, group)] as const)),
  ]);
  const committed = Object.fromEntries(commits.filter(([, offsets]) => !offsets || Object.keys(offsets).length > 0));
  return {
    partitions: Object.fromEntries(partitions),
    sends,
    consumers,
    committed,
    producers: Object.fromEntries(errors),
  };
}

/** Null while the group has no coordinator to ask. */
async function commitsOf({ experiment, admin, brokers }: Rig, group: string): Promise<Record<string, number> | null> {
  if (!experiment.topics.some(({ name }) => name === OFFSETS_TOPIC)) return admin.committed(group);
  const shards = await admin.describe([OFFSETS_TOPIC]);
  const leader = shards.find(({ index }) => index === partitionFor(group, shards.length))?.leader;
  const broker = leader == null ? undefined : named(brokers, leader);
  return broker?.isServing ? admin.committed(group, broker.plan.clientPort) : null;
}

async function observePartition(rig: Rig, partition: PartitionState): Promise<[string, PartitionSeen]> {
  const { topic, index, assignment, ...state } = partition;
  // A coordinator's log has the warm-up's records and every repeated write, so only who leads it is compared.
  const logged = isInternalTopic(rig.experiment, topic) ? [] : assignment;
  const replicas = await Promise.all(logged.map(async (id) => [id, await observeReplica(rig, id, topic, index)]));
  return [`${topic}-${index}`, { ...state, assignment, replicas: Object.fromEntries(replicas) }];
}

async function observeReplica(
  { experiment, brokers, admin }: Rig,
  id: number,
  topic: string,
  index: number,
): Promise<ReplicaSeen> {
  const broker = named(brokers, id);
  const folder = join(broker.folder, `${topic}-${index}`);
  const log = readLog(folder);
  if (!broker.isServing) return log;
  const epochs = readCheckpoint(join(folder, 'leader-epoch-checkpoint'));
  const isAboutIndexes = experiment.topics.some(
    ({ name, settings }) => name === topic && 'index.interval.bytes' in settings,
  );
  return {
    ...log,
    ...(isAboutIndexes && { indexes: readIndexes(folder) }),
    ...(await admin.offsetsOn(broker.plan.clientPort, topic, index, log.logEndOffset)),
    epochs: epochs.map(([epoch, startOffset]) => [Number(epoch), Number(startOffset)]),
  };
}
