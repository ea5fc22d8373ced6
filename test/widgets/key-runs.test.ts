import { keyMoves, routeKey, runExperiment, Timeline } from '@offset-zero/sim';
import { expect, test } from 'vitest';
import { runOfGrowth, runOfKey, runOfSpread } from '../../src/widgets/keys/key-runs.ts';
import { orderKeys, SAMPLES } from '../../src/widgets/keys/samples.ts';

test.each(['한', '', 'k{n}'])('the key %j lands where the widget says, by the moment shown', (key) => {
  const { experiment, atMs = 0 } = runOfKey(key, 7);
  const [record] = new Timeline(experiment).viewAt(atMs).ledger;
  expect(routeKey('java', key, 7)).toMatchObject({ partition: record?.partition });
  expect(record).toMatchObject({ key, result: 'acked' });
});

test('keys move as the widget says', () => {
  const keys = orderKeys(12);
  const moves = keyMoves(keys, 4, 5);
  const { sends } = runExperiment(runOfGrowth(keys, 4, 5).experiment);
  expect(sends.map(({ partition }) => partition)).toEqual([
    ...moves.map(({ from }) => from),
    ...moves.map(({ to }) => to),
  ]);
});

test("a sample keeps a hot key's share, and another client's partitions", () => {
  const { sends } = runExperiment(runOfSpread('sarama', SAMPLES.sellers().split('\n'), 6).experiment);
  expect(sends.filter(({ key }) => key === 'big').length / sends.length).toBeCloseTo(0.4, 1);
  for (const { key, partition } of sends) expect(routeKey('sarama', key, 6)).toMatchObject({ partition });
});
