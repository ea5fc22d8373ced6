import { routeKey } from '@offset-zero/sim';
import { expect, test } from 'vitest';
import { story } from './support/story.ts';

const replicas = '[[1], [2], [3], [1], [2], [3]]';
const partitionsOf = (client, steps) =>
  story({ replicas, app: `partitioner: ${client}, metadata.max.age.ms: 1000` }, steps).timeline.result.ledger.map(
    ({ partition }) => partition,
  );

test.each(['java', 'librdkafka', 'sarama'])("keys go where %s's hash sends them", (client) => {
  const expected = Array.from({ length: 30 }, (_, n) => routeKey(client, `k${n}`, 6).partition);
  expect(partitionsOf(client, 'send v, key: "k{n}", count: 30; wait: 1s')).toEqual(expected);
});

test('Sarama draws a partition for every record without a key', () => {
  expect(new Set(partitionsOf('sarama', 'send v, count: 60; wait: 1s')).size).toBe(6);
});

test.each(['', ', key: ""'])('librdkafka stays on one partition for 10 ms, whatever the bytes (v%s)', (key) => {
  const partitions = partitionsOf('librdkafka', `send v${key}, count: 100, every: 2ms, size: 20000; wait: 2s`);
  expect(partitions).toEqual(partitions.map((_, n) => partitions[n - (n % 5)]));
  expect(new Set(partitions).size).toBeGreaterThan(3);
});

test.each(['librdkafka', 'sarama'])('%s keeps records without a key off partitions without a leader', (client) => {
  const partitions = partitionsOf(client, 'stop: 1; wait: 3s; send v, count: 60, every: 10ms; wait: 2s');
  expect([...new Set(partitions)].sort()).toEqual([1, 2, 4, 5]);
});
