import { parseExperiment } from '@offset-zero/sim';
import { expect, test } from 'vitest';
import { createWorld } from '../../src/sim/engine/cluster.ts';
import { imageAfter, NO_METADATA } from '../../src/sim/engine/nodes/controller/metadata-log.ts';
import { runUntil } from '../../src/sim/engine/steps/script.ts';
import { buildEngine } from './support/engine.ts';
import { fileOf, story } from './support/story.ts';

test("the controller's log replays to the image that it published", () => {
  const steps = `kill: 1; wait: 12s; alter: { topic: t, min.insync.replicas: 2 }; stop: 2
    add-partitions: { topic: t, total: 2 }; start: [1, 2]; wait: 20s`;
  const world = createWorld(parseExperiment(fileOf({}, steps)), {}, 'nothing');
  runUntil(world, Number.POSITIVE_INFINITY);
  const { log, image, partitions } = world.controller;
  expect(image.partitions.states.map(({ id }) => id)).toEqual(['t-0', 't-1']);
  for (const [id, state] of partitions) expect(image.partitions.get(id)).toBe(state);
  const tablesOf = (one) => [one.offset, one.partitions.states, one.topics, one.brokers];
  expect(tablesOf(imageAfter(NO_METADATA, log))).toEqual(tablesOf(image));
});

test('traffic on one partition leaves the fetches of the others asleep', () => {
  const replicas = JSON.stringify(Array(100).fill([1, 2, 3]));
  const steps = 'send v, partition: 0, count: 100, every: 1s; wait: 100s';
  // Awake, the 198 idle fetches would take about 40,000 events.
  expect(story({ replicas }, steps, { maxEvents: 4000 }).log(2)).toHaveLength(100);
});

test.each([
  {
    invariant: 'a partition has one owner in a generation',
    file: 'engine/nodes/consumer/group.ts',
    from: 'assignments, partitionCounts }',
    to: 'assignments: [[0, 0]], partitionCounts }',
  },
  {
    invariant: 'no replica is in both the ISR and the ELR',
    file: 'engine/nodes/controller/election.ts',
    from: '[...isr, change.distrusted]',
    to: '[change.distrusted]',
  },
  {
    invariant: 'a log grows only at its end',
    file: 'engine/nodes/broker/follower.ts',
    from: 'offset: log.endOffset,',
    to: 'offset: 0,',
  },
])('a role stops the run rather than break that $invariant', async ({ invariant, ...mutation }) => {
  const file = fileOf({ topic: 'min.insync.replicas: 3' }, 'send a; poll: reader; stop: 3');
  const broken = await buildEngine(mutation);
  expect(() => broken.runExperiment(broken.parseExperiment(file))).toThrow(invariant);
});
