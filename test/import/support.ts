import { readFileSync } from 'node:fs';
import { importCluster } from '@offset-zero/sim';
import { expect } from 'vitest';

export const captured = (name: string) => readFileSync(new URL(`captured/${name}.txt`, import.meta.url), 'utf8');

export const paste = (...texts: string[]) =>
  importCluster(texts.map((text, index) => ({ name: `input-${index + 1}`, text })));

/** An import that must succeed. */
export function read(...texts: string[]) {
  const cluster = paste(...texts);
  expect(cluster.problems).toEqual([]);
  return cluster;
}

export const codes = (items: { code: string }[]) => items.map(({ code }) => code);

/** All that reaches an experiment. */
export const meaning = ({ brokers, config, topics, producers, problems }: ReturnType<typeof paste>) => ({
  brokers,
  config,
  topics,
  producers: producers.map(({ settings }) => settings),
  problems,
});

export function listing(topic: string, replicas: number[][], configs = '') {
  const header = `Topic: ${topic}\tTopicId: q1Sh-9_ISia_zwGINzRvyQ\tPartitionCount: ${replicas.length}\tReplicationFactor: ${replicas[0]?.length}\tConfigs: ${configs}\n`;
  const rows = replicas.map(
    (ids, index) =>
      `\tTopic: ${topic}\tPartition: ${index}\tLeader: ${ids[0]}\tReplicas: ${ids}\tIsr: ${ids}\tElr: \tLastKnownElr: \n`,
  );
  return header + rows.join('');
}

export const server = (id: number, rack: string, more = '') =>
  `# This node\nprocess.roles=broker\nnode.id=${id}\nbroker.rack=${rack}\n\nlisteners=PLAINTEXT://:9092\nrequest.timeout.ms=7000\nlog.dirs=/var/lib/kafka\n${more}`;
