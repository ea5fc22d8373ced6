import {
  changelogOf,
  lookUpOffset,
  lookUpTime,
  pageCacheUse,
  queryValue,
  readExperiment,
  Timeline,
  writeBackAtMs,
} from '@offset-zero/sim';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const MIB = 2 ** 20;

const send = (fields = {}) => ({ send: { by: 'app', to: 't', value: 'v', flush: true, ...fields } });
const put = (key, value) => send({ key, value });
const reader = { topic: 't', 'auto.offset.reset': 'earliest', 'enable.auto.commit': false };

function run(topic, steps) {
  const timeline = new Timeline(
    readExperiment({
      format: 1,
      brokers: 1,
      topics: { t: topic },
      producers: { app: {} },
      consumers: { a: reader, b: reader },
      steps,
    }),
  );
  const replica = timeline.viewAt(timeline.endMs).partitions[0].replicas[0];
  return {
    facts: timeline.facts,
    replica,
    offsets: replica.cells.map((cell) => cell.offset),
    bases: replica.segments.map((segment) => segment.baseOffset),
  };
}

describe('rolling', () => {
  test('a batch that fits to the byte stays, and one byte more opens a segment', () => {
    const withSecond = (size) => run({ 'segment.bytes': MIB }, [send({ size: 300_000 }), send({ size })]);
    const fitting = MIB - 300_072 - 72;
    expect(withSecond(fitting).replica.segments.map((segment) => segment.bytes)).toEqual([MIB]);
    expect(withSecond(fitting + 1).bases).toEqual([0, 1]);
  });

  test('age is measured between timestamps, not on the clock', () => {
    expect(run({ 'segment.ms': HOUR }, [send({ age: '2h' }), send()]).bases).toEqual([0, 1]);
    expect(run({ 'segment.ms': HOUR }, [send(), { wait: '2h' }, send({ age: '2h' })]).bases).toEqual([0]);
  });
});

describe('indexes', () => {
  const indexWith = (interval) =>
    run({ 'index.interval.bytes': interval }, [send({ count: 5 })]).replica.segments[0].index;

  test('an entry needs more than the interval, not just as much', () => {
    expect(indexWith(138).offsets).toEqual([{ offset: 3, position: 207 }]);
    expect(indexWith(137).offsets.map((entry) => entry.offset)).toEqual([2, 4]);
    expect(indexWith(0).offsets.map((entry) => entry.offset)).toEqual([1, 2, 3, 4]);
  });

  test('closing a segment records its newest timestamp, wherever that lies', () => {
    const { segments } = run({ 'segment.ms': HOUR }, [send({ age: '3h' }), send({ age: '4h' }), send()]).replica;
    expect(segments.map(({ index }) => index.times.map((entry) => entry.offset))).toEqual([[0], []]);
  });

  test('a lookup scans only from the nearest entry', () => {
    const { segments } = run({ 'index.interval.bytes': 138 }, [send({ count: 6 })]).replica;
    expect(lookUpOffset(segments, 4)).toEqual([
      { type: 'segment', segment: 0 },
      { type: 'offset-index', segment: 0, wanted: 4, entry: { offset: 3, position: 207 } },
      { type: 'skip', segment: 0, position: 207, lastOffset: 3 },
      { type: 'found', segment: 0, position: 276, offset: 4 },
    ]);
  });

  test('lookups end where reading the whole log would, with gaps and timestamps out of order', () => {
    const record = fc.record({ key: fc.constantFrom('a', 'b', 'c', 'd', 'e'), age: fc.nat(90), size: fc.nat(200) });
    fc.assert(
      fc.property(
        fc.array(record, { minLength: 1, maxLength: 20 }),
        fc.nat(400),
        fc.boolean(),
        (records, interval, compacts) => {
          const topic = {
            'segment.ms': 20 * MINUTE,
            'index.interval.bytes': interval,
            'cleanup.policy': compacts ? 'compact' : 'delete',
          };
          const steps = records.map(({ key, age, size }) => send({ key, age: `${age}m`, size: size + 1 }));
          const { segments, cells } = run(topic, [...steps, { wait: '1m' }]).replica;
          for (let offset = 0; offset <= records.length; offset++) {
            expect(lookUpOffset(segments, offset).at(-1).offset).toBe(
              cells.find((cell) => cell.offset >= offset)?.offset,
            );
          }
          for (const atMs of cells.flatMap(({ timestampMs }) => [timestampMs, timestampMs + 1])) {
            expect(lookUpTime(segments, atMs).at(-1).offset).toBe(
              cells.find((cell) => cell.timestampMs >= atMs)?.offset,
            );
          }
        },
      ),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe('the page cache', () => {
  const hitsOf = (facts, capacity, name) =>
    pageCacheUse(facts, capacity).reads.flatMap(({ consumer, isHit }) => (consumer === name ? isHit : []));

  test('serves a reader at the tail, while a replay evicts the very records it is about to need', () => {
    const round = [send(), { poll: 'a' }];
    const { facts } = run({}, [...round, ...round, ...round, { poll: 'b' }]);
    expect(hitsOf(facts, 2, 'a')).toEqual([true, true, true]);
    expect(hitsOf(facts, 2, 'b')).toEqual([false, false, false]);
    expect(hitsOf(facts, 3, 'b')).toEqual([true, true, true]);
  });

  test('answers queries, with room for eight records', () => {
    const missesAfter = (count) =>
      queryValue(run({}, [send({ count }), { poll: 'a' }]), 'cacheReads[isHit=false].count');
    expect([missesAfter(8), missesAfter(9)]).toEqual([0, 9]);
  });

  test('keeps what was used last', () => {
    const { facts } = run({}, [send({ count: 2 }), { poll: { by: 'a', max: 1 } }, send()]);
    expect(pageCacheUse(facts, 2).cached).toEqual([0, 2]);
  });

  test('a power cut spares a record from the moment of its write-back', () => {
    const first = run({}, [send({ flush: false }), { wait: '1s' }]);
    const dueMs = writeBackAtMs(first.facts, 0);
    const cutAt = (ms) => run({}, [send({ flush: false }), { wait: `${ms}ms` }, { 'power-off': 1 }]).offsets;
    expect([cutAt(dueMs - 1), cutAt(dueMs)]).toEqual([[], [0]]);
  });

  test.each([
    ['a kill', {}, [send(), { kill: 1 }], [0]],
    ['a clean stop', {}, [send(), { stop: 1 }, { 'power-off': 1 }], [0]],
    ['a roll', { 'segment.ms': HOUR }, [send({ age: '2h' }), send(), { 'power-off': 1 }], [0]],
    ['flush.messages', { 'flush.messages': 2 }, [send({ count: 3 }), { 'power-off': 1 }], [0, 1]],
  ])('what %s leaves on disk', (_name, topic, steps, offsets) => {
    expect(run(topic, steps).offsets).toEqual(offsets);
  });
});

describe('retention', () => {
  test('an expired segment behind a young one stays', () => {
    const big = (age) => send({ size: 600_000, age });
    const after = (...ages) => run({ 'segment.bytes': MIB }, [...ages.map(big), { wait: '10m' }]).offsets;
    expect(after('0d', '30d', '0d')).toEqual([0, 1, 2]);
    expect(after('30d', '0d', '0d')).toEqual([1, 2]);
  });

  test('by size, a segment goes only if the rest reaches the limit', () => {
    const under = (limit) =>
      run({ 'segment.bytes': MIB, 'retention.bytes': limit }, [send({ size: 600_000, count: 3 }), { wait: '10m' }])
        .bases;
    expect(under(1_200_144)).toEqual([1, 2]);
    expect(under(1_200_145)).toEqual([0, 1, 2]);
  });

  test.each([
    ['compact', [0]],
    ['compact,delete', []],
  ])('a month under %s', (policy, offsets) => {
    expect(run({ 'cleanup.policy': policy }, [put('a', 1), { wait: '30d' }]).offsets).toEqual(offsets);
  });
});

describe('compaction', () => {
  const topic = { 'cleanup.policy': 'compact', 'segment.ms': HOUR, 'min.cleanable.dirty.ratio': 0.01 };
  const rollWith = (key) => [{ wait: '2h' }, put(key, 9), { wait: '1m' }];

  test('the records called removable are those that the next cleaning removes', () => {
    const steps = [put('a', 1), put('a', 2), put('b', 1), put('c', null), { wait: '2h' }, put('b', 2)];
    const standings = changelogOf(run(topic, steps).replica).map((entry) => entry.standing);
    expect(standings).toEqual(['removable', 'latest', 'shielded', 'tombstone', 'latest']);
    expect(run(topic, [...steps, { wait: '1m' }]).offsets).toEqual([1, 2, 3, 4]);
  });

  test('a tombstone past its horizon still waits for a cleaning', () => {
    const steps = [put('a', 1), put('a', null), ...rollWith('b'), { wait: '3d' }];
    expect(changelogOf(run(topic, steps).replica)[0].deleteHorizonMs).toBeGreaterThan(26 * HOUR);
    expect(run(topic, [...steps, ...rollWith('c')]).offsets).toEqual([2, 3]);
  });

  test('too small a dirty part is left alone', () => {
    const steps = [send({ key: 'k{n}', count: 5 }), ...rollWith('k0'), ...rollWith('z')];
    expect(run({ ...topic, 'min.cleanable.dirty.ratio': 0.5 }, steps).offsets[0]).toBe(0);
    expect(run(topic, steps).offsets[0]).toBe(1);
  });
});
