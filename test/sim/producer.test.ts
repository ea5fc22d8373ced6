import { murmur2, partitionForKey, utf8 } from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import { story } from './support/story.ts';

// Printed by Utils.murmur2 and BuiltInPartitioner.partitionForKey(key, 6) of kafka-clients 4.4.0.
test.each([
  ['', 275646681, 3],
  ['a', -1563381124, 4],
  ['ab', 316155434, 2],
  ['abc', 479470107, 3],
  ['abcd', -1323649548, 2],
  ['order-1', 1221710326, 4],
  ['007', 1266415066, 4],
  ['7', -1961297549, 3],
  ['user:1234567890', 1084400573, 5],
  ['주문', 1004645367, 3],
  ['заказ', -294014405, 3],
  ['é', 186971271, 3],
  ['🚀x', 431179742, 2],
])('the key "%s" hashes as in the Java client', (key, hash, partition) => {
  expect([murmur2(utf8(key)), partitionForKey(key, 6)]).toEqual([hash, partition]);
});

describe('batches', () => {
  const sizes = (run) => run.factsOf('appended').map(({ records }) => records.length);

  // Printed by MemoryRecords.sizeInBytes of kafka-clients 4.4.0.
  test.each([
    [1, 3, 72],
    [1, 100, 171],
    [3, 3, 94],
    [100, 10, 1897],
    [1, 300_000, 300_073],
  ])('%i records of %i bytes take %i bytes', (count, size, bytes) => {
    const run = story({}, `send x, key: k, count: ${count}, size: ${size}; wait: 1s`);
    expect(run.get('partitions.t-0.replicas.3.segmentBytes')).toEqual([bytes]);
  });

  test('a batch waits for linger.ms and takes what arrives meanwhile', () => {
    const run = story({ app: 'linger.ms: 100' }, 'send a; wait: 60ms; send b; wait: 60ms; send c; wait: 1s');
    expect(run.factsOf('request-sent').map(({ atMs }) => atMs)).toEqual([100, 220]);
    expect(sizes(run)).toEqual([2, 1]);
  });

  test('a full batch does not linger', () => {
    const run = story({ app: 'linger.ms: 500, batch.size: 300' }, 'send x, size: 100, count: 3; wait: 1s');
    expect(run.factsOf('request-sent').map(({ atMs }) => atMs)).toEqual([0, 500]);
    expect(sizes(run)).toEqual([2, 1]);
  });

  test('flush gives each record its own batch', () => {
    expect(sizes(story({}, 'send x, count: 3, flush: true'))).toEqual([1, 1, 1]);
  });

  test('a batch too large for the topic is split, and a record too large fails', () => {
    const run = story(
      { topic: 'max.message.bytes: 300' },
      'send x, size: 100, count: 4; wait: 2s; send y, size: 400; wait: 2s',
    );
    expect(run.get('sends.offset')).toEqual([0, 1, 2, 3, null]);
    expect(run.get('sends.last.error')).toBe('RecordTooLargeException');
  });

  test('a record past max.request.size never leaves the client', () => {
    const run = story({ app: 'max.request.size: 200' }, 'send x, size: 200; wait: 1s');
    expect(run.get('sends.0')).toMatchObject({ error: 'RecordTooLargeException', attempts: [] });
  });
});

describe('acks', () => {
  const path = (acks) =>
    story({ app: `acks: ${acks}` }, 'send a; wait: 1s').transcript(/^send-|appended|replicated|advanced/);

  test('0 counts a record as sent before any broker has it', () => {
    expect(path(0)).toMatchInlineSnapshot(`
      "
      send-unconfirmed records=0
      appended broker=1 records=0 offset=0
      replicated broker=3 leader=1 records=0 offset=0
      replicated broker=2 leader=1 records=0 offset=0
      watermark-advanced broker=1 records=0 from=0 to=1 isr=1,2,3
      "
    `);
  });

  test('1 is answered by the leader alone', () => {
    expect(path(1)).toMatchInlineSnapshot(`
      "
      appended broker=1 records=0 offset=0
      replicated broker=3 leader=1 records=0 offset=0
      send-acked broker=1 records=0 offset=0 holders=1
      replicated broker=2 leader=1 records=0 offset=0
      watermark-advanced broker=1 records=0 from=0 to=1 isr=1,2,3
      "
    `);
  });

  test('all is answered when the watermark passes', () => {
    expect(path('all')).toMatchInlineSnapshot(`
      "
      appended broker=1 records=0 offset=0
      replicated broker=3 leader=1 records=0 offset=0
      replicated broker=2 leader=1 records=0 offset=0
      watermark-advanced broker=1 records=0 from=0 to=1 isr=1,2,3
      send-acked broker=1 records=0 offset=0 holders=1,2,3
      "
    `);
  });

  test('under the minimum, all is refused before the append and ends as a timeout', () => {
    const run = story({ topic: 'min.insync.replicas: 2' }, 'stop: [2, 3]; send a; wait: 121s');
    expect(run.get('sends.0.attempts.0.error')).toBe('NotEnoughReplicasException');
    expect(run.get('ledger.0')).toMatchObject({ error: 'TimeoutException', latencyMs: 120_000, holders: [] });
  });

  test('without retries the application sees the refusal itself', () => {
    const run = story({ topic: 'min.insync.replicas: 2', app: 'retries: 0' }, 'stop: [2, 3]; send a; wait: 1s');
    expect(run.get('sends.0.error')).toBe('NotEnoughReplicasException');
  });
});

describe('retries', () => {
  const dropped = 'drop-response: app; send a; wait: 2s';

  test('the backoff doubles, give or take a fifth, up to its maximum', () => {
    const run = story({ topic: 'min.insync.replicas: 3' }, 'stop: 3; send a; wait: 6s');
    const sent = run.factsOf('request-sent');
    for (const [index, nominalMs] of [100, 200, 400, 800, 1000, 1000].entries()) {
      const waitedMs = sent[index + 1].atMs - run.factsOf('attempt-failed')[index].atMs;
      expect(waitedMs).toBeGreaterThanOrEqual(nominalMs * 0.8);
      expect(waitedMs).toBeLessThanOrEqual(Math.min(nominalMs * 1.2, 1000));
    }
  });

  test('a lost response makes a duplicate without idempotence', () => {
    expect(story({ app: 'enable.idempotence: false' }, dropped).log(1)).toEqual(['a', 'a']);
  });

  test('with idempotence the leader recognises the retry', () => {
    expect(
      story({}, dropped).transcript(/request-sent|appended|dropped|failed|duplicate|acked/),
    ).toMatchInlineSnapshot(`
      "
      request-sent broker=1 records=0 attempt=1
      appended broker=1 records=0 offset=0
      response-dropped broker=1
      attempt-failed broker=1 records=0 attempt=1 error=NetworkException
      request-sent broker=1 records=0 attempt=2
      duplicate-recognised broker=1 records=0 offset=0
      send-acked broker=1 records=0 offset=0 holders=1,2,3
      "
    `);
  });

  test('a new leader recognises it too, from the log that it copied', () => {
    const run = story({ app: 'retry.backoff.ms: 1000' }, 'drop-response: app; send a; wait: 100ms; kill: 1; wait: 15s');
    expect(run.factsOf('duplicate-recognised')).toMatchObject([{ broker: 2 }]);
    expect(run.log(2)).toEqual(['a']);
  });

  test('a send can time out and still be written', () => {
    const run = story({ app: 'request.timeout.ms: 1000, delivery.timeout.ms: 3000' }, 'cut: [1, 2]; send a; wait: 50s');
    expect(run.get('ledger.0.fates')).toEqual(['failed', 'committed', 'sent']);
  });

  test('after a failed batch the producer goes on under a new epoch', () => {
    const run = story(
      { topic: 'min.insync.replicas: 3' },
      'send a; wait: 1s; stop: 3; send b; wait: 125s; start: 3; wait: 3s; send c; wait: 2s',
    );
    expect(run.log(1)).toEqual(['a', 'c']);
    expect(run.timeline.viewAt(run.timeline.endMs).partitions[0].replicas[0].segments[0].batches).toMatchObject([
      { sequencing: { epoch: 0, first: 0 } },
      { sequencing: { epoch: 1, first: 0 } },
    ]);
  });
});

describe('several requests in flight', () => {
  // The leader dies with both requests on their way, and the producer puts each back at the front of its queue.
  const bothFail = 'send a; wait: 1ms; send b; wait: 1ms; kill: 1; wait: 15s';

  test.each([
    ['enable.idempotence: false', ['b', 'a']],
    ['enable.idempotence: false, max.in.flight.requests.per.connection: 1', ['a', 'b']],
    ['enable.idempotence: true', ['a', 'b']],
  ])('with %s the log is %j', (settings, log) => {
    expect(story({ app: `linger.ms: 0, ${settings}` }, bothFail).log(2)).toEqual(log);
  });

  test("an idempotent producer's very first batch, once overtaken, times out instead of landing late", () => {
    // The leader refuses "a" under the old minimum, and takes "b", since a producer it has not seen may start anywhere.
    const run = story({ topic: 'min.insync.replicas: 3', app: 'linger.ms: 0' }, 'stop: 3; wait: 130s');
    const send = (value) => ({ type: 'send', by: 'app', to: 't', key: null, value });
    const lower = { type: 'alter', topic: 't', settings: { 'min.insync.replicas': 2 } };
    const { result } = run.timeline.fork(1000, send('a')).fork(1003, lower).fork(1007, send('b'));
    expect(result.sends).toMatchObject([{ error: 'TimeoutException' }, { result: 'acked', offset: 0 }]);
  });
});
