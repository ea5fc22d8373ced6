import { readExperiment, Timeline } from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import { story } from './support/story.ts';

const MIN_TWO = { topic: 'min.insync.replicas: 2' };

describe('with only the leader in the ISR, one power cut', () => {
  const run = (change: string) =>
    story(
      MIN_TWO,
      `send paid, flush: true; wait: 2s; stop: 3; stop: 2; wait: 1s; ${change}; mark: alone
      power-off: 1; wait: 13s; start: 1; wait: 4s; start: [2, 3]; wait: 10s`,
    );

  test('loses nothing, thanks to the ELR', () => {
    const { get } = run('');
    expect(get('marks.alone.partitions.t-0.elr')).toEqual([2]);
    expect(get('ledger[fates=lost].value')).toEqual([]);
  });

  test.each([1, 3])('loses an acknowledged record once min ISR has been changed to %i', (minIsr) => {
    const { get } = run(`alter: { topic: t, min.insync.replicas: ${minIsr} }`);
    expect(get('marks.alone.partitions.t-0.elr')).toEqual([]);
    expect(get('sends.result')).toEqual(['acked']);
    expect(get('ledger[fates=lost].value')).toEqual(['paid']);
  });
});

test('stopping a broker to steer an unclean election stops the writes to its other partition', () => {
  const { get, log } = story(
    { ...MIN_TWO, replicas: '[[1, 2, 3], [2, 3, 1]]', app: 'retries: 0, request.timeout.ms: 60000' },
    `cut: [1, 2]; send paid, partition: 0, flush: true; kill: 3; wait: 13s; kill: 1; wait: 13s; start: 3; wait: 10s
    send before, partition: 1, flush: true; mark: offline
    stop: 2; elect: { topic: t, partition: 0, type: unclean }; wait: 5s
    send redirected, partition: 1, flush: true; send after, partition: 1, flush: true`,
  );
  expect(get('marks.offline.partitions.t-0.leader')).toBeNull();
  expect(get('partitions.t-0.leader')).toBe(3);
  expect(log(3)).toEqual(['paid']);
  expect(get('sends[value=before].result')).toEqual(['acked']);
  expect(get('sends[value=after].error')).toEqual(['NotEnoughReplicasException']);
});

test('lag counts from the high watermark, so records that nobody can read yet are not in it', () => {
  const { get } = story(
    { ...MIN_TWO, app: 'acks: 1' },
    'send read, flush: true; poll: reader; commit: reader; send unread; wait: 1s; stop: [2, 3]; send hidden; wait: 1s',
  );
  expect(get('partitions.t-0')).toMatchObject({ logEndOffset: 3, highWatermark: 2 });
  expect(get('health.lag.reader')).toBe(1);
});

test('behind a slow follower, batching saves time and more requests in flight do not', () => {
  const slowestMs = (batchSize: number, inFlight: number) =>
    story(
      { app: `batch.size: ${batchSize}, max.in.flight.requests.per.connection: ${inFlight}` },
      'slow: { link: [1, 3], delay: 200ms }; wait: 2s; send r, count: 20, size: 200; wait: 20s',
    ).get('ledger.latencyMs.max') as number;
  expect(slowestMs(100, 5) / slowestMs(100, 1)).toBeGreaterThan(0.9);
  expect(slowestMs(16384, 1) / slowestMs(100, 1)).toBeLessThan(0.2);
});

const resultOf = (experiment: object) => new Timeline(readExperiment({ format: 1, ...experiment })).result;
const send = (by: string, value: string) => [{ send: { by, to: 't', value } }, { wait: '1s' }];

test('a cut-off follower stalls one connection, not the leader’s log', () => {
  const { partitions } = resultOf({
    brokers: 3,
    topics: { t: { replicas: [[1, 2, 3]] } },
    producers: { one: {}, other: {} },
    steps: [{ cut: [1, 3] }, ...send('one', 'waits'), ...send('one', 'queued'), ...send('other', 'appended')],
  });
  expect(partitions['t-0']?.replicas[1]?.records.map(({ value }) => value)).toEqual(['waits', 'appended']);
});

test.each([
  [3, 'failed'],
  [4, 'failed'],
  [5, 'acked'],
])('at the min ISR that outlasts two crashes, a write to %i replicas after them is %s', (count, result) => {
  const { sends } = resultOf({
    brokers: count,
    topics: { t: { replicas: [[1, 2, 3, 4, 5].slice(0, count)], 'min.insync.replicas': 3 } },
    producers: { app: { retries: 0 } },
    steps: [{ kill: [2, 3] }, { wait: '13s' }, ...send('app', 'paid')],
  });
  expect(sends).toMatchObject([{ result }]);
});
