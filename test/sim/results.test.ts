import { checkClaims, QueryError, queryValue, readClaims, readExperiment, runExperiment } from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import { story } from './support/story.ts';

const ACKS_ONE = { app: 'acks: 1' };
const LOSS = 'cut: [1, 2]; cut: [1, 3]; send a; wait: 1s; kill: 1; wait: 15s';
const EXPIRING = { topic: 'retention.ms: 60000', reader: 'enable.auto.commit: false' };
const OVERTAKEN = 'send a; poll: reader; send b; wait: 10m; send c; poll: reader';

describe('"why?" leads back to the fault', () => {
  const impatient = { app: 'request.timeout.ms: 1000, delivery.timeout.ms: 3000' };
  const lastStanding = 'stop: [2, 3]; send a; wait: 1s; power-off: 1; wait: 15s; start: [2, 3]; start: 1';

  test.each([
    ['leader-elected', { type: 'broker-down', how: 'kill' }, {}, 'kill: 1; wait: 15s'],
    ['leader-elected', { type: 'broker-stopping' }, {}, 'stop: 1'],
    ['leader-elected', { type: 'broker-isolated' }, {}, 'isolate: 1; wait: 15s'],
    ['record-lost', { type: 'broker-down', how: 'kill' }, ACKS_ONE, LOSS],
    ['truncated', { type: 'broker-down', how: 'kill' }, ACKS_ONE, `${LOSS}; heal: all; start: 1; wait: 2s`],
    ['record-lost', { type: 'broker-down', how: 'power-off' }, {}, lastStanding],
    ['leader-elected', { type: 'broker-down', how: 'power-off' }, {}, lastStanding],
    ['record-lost', { type: 'broker-down', how: 'kill' }, { app: 'acks: 0' }, 'send a; wait: 6ms; kill: 1; wait: 1s'],
    ['isr-changed', { type: 'link-cut' }, {}, 'cut: [1, 3]; send a; wait: 50s'],
    ['send-acked', { type: 'link-cut' }, {}, 'cut: [1, 3]; send a; wait: 50s'],
    ['attempt-failed', { type: 'link-cut' }, impatient, 'cut: [1, 3]; send a; wait: 5s'],
    ['send-failed', { type: 'link-cut' }, impatient, 'cut: [1, 3]; send a; wait: 5s'],
    ['send-failed', { type: 'link-slowed' }, impatient, 'slow: { link: [1, 3], delay: 5s }; send a; wait: 5s'],
    ['send-failed', { type: 'broker-stopping' }, { topic: 'min.insync.replicas: 3' }, 'stop: 3; send a; wait: 3m'],
    ['send-failed', { type: 'broker-down' }, { replicas: '[[1]]' }, 'kill: 1; send a; wait: 3m'],
    ['poll-ended', { type: 'link-cut' }, ACKS_ONE, 'cut: [1, 3]; send a; poll: reader'],
  ])('%s to %j', (type, fault, setup, steps) => {
    const { timeline, factsOf } = story(setup, steps);
    expect(timeline.causesOf(factsOf(type)[0].id).at(-1)).toMatchObject(fault);
  });

  test('a recognised duplicate goes through the dropped response', () => {
    expect(story({}, 'drop-response: app; send a; wait: 2s').why('duplicate-recognised')).toContain('response-dropped');
  });

  test('a reader that was overtaken is told of the deleted segment', () => {
    const { timeline, factsOf } = story(EXPIRING, OVERTAKEN);
    const reset = factsOf('position-set').find(({ reason }) => reason === 'out-of-range');
    expect(timeline.causesOf(reset.id).at(-1).type).toBe('segment-deleted');
  });
});

describe('the ledger', () => {
  const plain = { app: 'enable.idempotence: false, linger.ms: 0' };
  const compacted = { topic: 'cleanup.policy: compact, segment.ms: 1000' };

  test.each([
    [['sent'], {}, 'send a'],
    [['acknowledged'], ACKS_ONE, 'cut: [1, 2]; send a; wait: 1s'],
    [['committed'], {}, 'send a; wait: 1s'],
    [['read'], {}, 'send a; poll: reader'],
    [['read-twice'], {}, 'send a; poll: reader; seek: { by: reader, to: earliest }; poll: reader'],
    [['expired', 'skipped', 'read'], EXPIRING, OVERTAKEN],
    [['expired'], EXPIRING, 'send a; wait: 10m'],
    [
      ['compacted', 'committed', 'committed'],
      compacted,
      'send a, key: k, count: 2; wait: 2s; send b, key: k; wait: 1m',
    ],
    [['failed'], { topic: 'cleanup.policy: compact' }, 'send keyless; wait: 1s'],
    [['duplicated'], plain, 'drop-response: app; send a; wait: 2s'],
    [['reordered', 'committed'], plain, 'send a; wait: 1ms; send b; wait: 1ms; kill: 1; wait: 15s'],
    [['unavailable'], { replicas: '[[1]]' }, 'send a; wait: 1s; kill: 1; wait: 15s'],
    [['lost'], { replicas: '[[1]]' }, 'send a; wait: 1s; wipe: 1'],
    [['lost'], ACKS_ONE, LOSS],
  ])('shows %j', (fates, setup, steps) => {
    expect(story(setup, steps).get('ledger.fate')).toEqual(fates);
  });

  test('holds a record addressed to a partition that a later step adds', () => {
    const { timeline } = story({}, 'wait: 5s; add-partitions: { topic: t, total: 2 }');
    const fork = timeline.fork(0, { type: 'send', by: 'app', to: 't', key: null, value: 'early', partition: 1 });
    expect(fork.snapshotAt(1000).ledger).toMatchObject([{ topic: 't', partition: 1, result: 'pending' }]);
    expect(fork.result.sends).toMatchObject([{ result: 'acked', partition: 1 }]);
  });
});

describe('queries', () => {
  const root = {
    partitions: { 'a.b-0': { leader: 1, records: null }, 'c-0': { leader: 2, records: [] } },
    ledger: [
      { value: 'x', offset: 10, fates: ['lost', 'sent'] },
      { value: 'y', offset: 2, fates: ['sent'] },
      { value: 'x', offset: null, fates: ['sent'] },
    ],
  };

  test.each([
    ['partitions.c-0.leader', 2],
    ['partitions[a.b-0].leader', 1],
    ['partitions[a.b-0].records.count', null],
    ['partitions.*.leader', [1, 2]],
    ['ledger.1.value', 'y'],
    ['ledger.9', null],
    ['ledger[fates=lost].value', ['x']],
    ['ledger[fates!=lost].count', 2],
    ['ledger[value=x][offset=null].count', 1],
    ['ledger.value.distinct', ['x', 'y']],
    ['ledger[offset!=null].offset.sorted', [2, 10]],
    ['ledger.fates.flat.count', 4],
    ['ledger.offset.sum', 12],
    ['ledger.offset.min', 2],
    ['ledger.offset.max', 10],
    ['ledger.first.offset', 10],
    ['ledger.last.offset', null],
  ])('%s gives %j', (query, value) => {
    expect(queryValue(root, query)).toEqual(value);
  });

  test.each([
    'ledgr',
    'ledger.valeu',
    'ledger[fats=lost]',
    'ledger[fates=lsot]',
    'ledger.0.value.length',
    'constructor',
    'ledger..x',
  ])('%s is refused rather than empty', (query) => {
    expect(() => queryValue(root, query)).toThrow(QueryError);
  });

  test('facts can be queried by type', () => {
    expect(story({}, 'stop: 1').get('facts[type=leader-elected].leader')).toEqual([2]);
  });

  test.each([
    [{ 'partitions.c-0.leader': '2' }, true],
    [{ 'ledger.value': ['x', 'y'] }, false],
    [{ 'ledger.0.offset': { min: 10, max: 10 } }, true],
    [{ 'ledger.0.offset': { max: 9 } }, false],
    [{ 'ledger.2.offset': { max: 9 } }, false],
    [{ 'ledger.2.offset': null }, true],
    [{ 'ledger.0.value': { not: 'x' } }, false],
  ])('the claim %j is %s', (claims, holds) => {
    expect(checkClaims(root, readClaims(claims))).toMatchObject([{ holds }]);
  });
});

test('a send to a partition that the controller refused to add waits, and has a cause', () => {
  const steps = [
    { kill: 1 },
    { wait: '15s' },
    { 'add-partitions': { topic: 't', total: 2 } },
    { send: { by: 'app', to: 't', partition: 1 } },
    { wait: '1s' },
  ];
  const { facts } = runExperiment(
    readExperiment({ format: 1, brokers: 1, topics: { t: {} }, producers: { app: {} }, steps }),
  );
  const blocked = facts.find(({ type }) => type === 'send-blocked');
  expect(facts[blocked.cause].type).toBe('record-sent');
});

test("a filter on a result takes a transaction's among facts, and a send's elsewhere", () => {
  const run = { facts: [{ type: 'transaction-ended', result: 'commit' }], sends: [] };
  expect(queryValue(run, 'facts[type=transaction-ended][result=commit].count')).toBe(1);
  expect(() => queryValue(run, 'facts[type=transaction-ended][result=comit].count')).toThrow('commit?');
  expect(() => queryValue(run, 'sends[result=commit].count')).toThrow('result=commit');
});
