import { join } from 'node:path';
import type { Moment, PartitionSeen, ReplicaSeen } from '../observation.ts';
import type { PartitionState } from './admin.ts';
import { readCheckpoint, readLog } from './disk.ts';
import { readIndexes } from './index-files.ts';
import { named, type Rig } from './rig.ts';

export async function observe(rig: Rig): Promise<Moment> {
  const { experiment, admin, producers } = rig;
  const sends = producers.seen;
  const consumers = Object.fromEntries([...rig.consumers].map(([name, consumer]) => [name, consumer.seen]));
  const groups = [...new Set(experiment.consumers.map(({ group }) => group))];
  const [partitions, commits] = await Promise.all([
    admin
      .describe(experiment.topics.map(({ name }) => name))
      .then((states) => Promise.all(states.map((state) => observePartition(rig, state)))),
    Promise.all(groups.map(async (group) => [group, await admin.committed(group)] as const)),
  ]);
  const committed = Object.fromEntries(commits.filter(([, offsets]) => Object.keys(offsets).length > 0));
  return { partitions: Object.fromEntries(partitions), sends, consumers, committed };
}

async function observePartition(rig: Rig, partition: PartitionState): Promise<[string, PartitionSeen]> {
  const { topic, index, assignment, ...state } = partition;
  const replicas = await Promise.all(assignment.map(async (id) => [id, await observeReplica(rig, id, topic, index)]));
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
