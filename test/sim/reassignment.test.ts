import { parseExperiment } from '@offset-zero/sim';
import { expect, test } from 'vitest';
import { fileOf, story } from './support/story.ts';

test('dropping the follower that holds up a write lets it through, with no retry', () => {
  const run = story({}, 'cut: [1, 3]; send one; wait: 1s; reassign: { topic: t, replicas: [1, 2] }; wait: 1s');
  expect(run.get('sends')).toMatchObject([{ result: 'acked', attempts: [{ error: null }] }]);
  expect(run.get('partitions.t-0')).toMatchObject({ leader: 1, leaderEpoch: 1, assignment: [1, 2] });
});

test('a broker that was down deletes its dropped replica when it returns, and gets a new one later', () => {
  const run = story(
    {},
    `send one, flush: true; stop: 3; reassign: { topic: t, replicas: [1, 2] }; wait: 1s; start: 3; wait: 15s
     reassign: { topic: t, replicas: [1, 2, 3] }; wait: 3s`,
  );
  expect(run.factsOf('replica-deleted')).toMatchObject([{ broker: 3 }]);
  expect(run.factsOf('replicated').filter(({ broker }) => broker === 3)).toHaveLength(2);
  expect(run.log(3)).toEqual(['one']);
});

test.each([
  ['[1, 9]', 'unknown-name'],
  ['[1, 1]', 'repeated'],
  ['[]', 'wrong-value'],
])('the replicas %s are refused', (replicas, code) => {
  expect(() => parseExperiment(fileOf({}, `reassign: { topic: t, replicas: ${replicas} }`))).toThrow(code);
});

test('a feature level that Kafka lacks is refused', () => {
  const file = `${fileOf({}, 'wait: 1s')}features: { eligible.leader.replicas.version: 2 }`;
  expect(() => parseExperiment(file)).toThrow('features.eligible.leader.replicas.version: wrong-value');
});
