/** A file that grows along one of the limits of an experiment, or along a way to be slow within them. */
export interface Axis {
  /** At or near the limit. It is compared with a tenth of itself. */
  size: number;
  /** A size that lessons have, which is compared with ten times itself. By default a hundredth of `size`. */
  usual?: number;
  file(size: number): object;
}

const times = <Item>(count: number, make: (n: number) => Item): Item[] =>
  Array.from({ length: count }, (_, n) => make(n));
const named = (count: number, settings: (n: number) => object): object =>
  Object.fromEntries(times(count, (n) => [`n${n}`, settings(n)]));
const send = (fields: object): object => ({ send: { by: 'app', to: 't', key: 'k{n}', value: 'v{n}', ...fields } });
const wait = (ms: number): object => ({ wait: `${ms}ms` });
const stream = (count: number, gapMs: number, fields: object = {}): object[] => [
  send({ count, every: `${gapMs}ms`, ...fields }),
  wait(count * gapMs + 1000),
];
const READER = { topic: 't', 'auto.offset.reset': 'earliest' };
const COMPACTED = { 'cleanup.policy': 'compact', 'segment.ms': 1000, 'min.cleanable.dirty.ratio': 0.01 };
const FAILOVER = [{ kill: 1 }, wait(15_000), { start: 1 }, wait(5000)];

function file(topic: object, steps: object[], rest: object = {}): object {
  const topics = { t: { 'replication.factor': 3, ...topic } };
  return { format: 1, brokers: 3, topics, producers: { app: {} }, consumers: { reader: READER }, steps, ...rest };
}

export const AXES = {
  'characters of a value': { size: 900_000, file: (size) => file({}, stream(30, 10, { value: 'x'.repeat(size) })) },
  brokers: {
    size: 30,
    usual: 3,
    file: (brokers) => file({ partitions: brokers }, [...stream(brokers * 300, 10), ...FAILOVER], { brokers }),
  },
  // A tenth of nine is taken as one.
  controllers: {
    size: 9,
    usual: 0.9,
    file: (size) =>
      file({ partitions: 30 }, times(50, () => [...stream(20, 10), ...FAILOVER]).flat(), {
        controllers: times(Math.ceil(size), (n) => 101 + n),
      }),
  },
  // Each partition has the same traffic at either size. At one rate for all, the run would also be ten times as long.
  partitions: {
    size: 1000,
    file: (partitions) =>
      file({ partitions }, [{ consume: 'reader' }, ...stream(partitions * 10, 1000 / partitions), ...FAILOVER]),
  },
  'partitions under a quorum': {
    size: 1000,
    file: (partitions) =>
      file({ partitions }, [...stream(partitions * 10, 10), ...FAILOVER], { controllers: [1, 2, 3] }),
  },
  'partitions worked through slowly': {
    size: 1000,
    file: (partitions) =>
      file({ partitions }, [
        send({ count: partitions * 20 }),
        { consume: { by: 'reader', every: '1ms' } },
        wait(partitions * 20 + 20_000),
      ]),
  },
  topics: {
    size: 1000,
    file: (count) =>
      file({}, [...times(count, (n) => send({ to: `n${n}`, count: 10, every: '100ms' })), wait(2000), ...FAILOVER], {
        topics: named(count, () => ({ 'replication.factor': 3 })),
        consumers: {},
      }),
  },
  producers: {
    size: 90,
    usual: 2,
    file: (count) =>
      file({}, [...times(count, (n) => send({ by: `n${n}`, count: 300, every: '100ms' })), wait(40_000)], {
        producers: named(count, () => ({})),
      }),
  },
  'members of a group': {
    size: 90,
    usual: 2,
    file: (count) =>
      file(
        { partitions: count },
        [...times(count, (n) => ({ consume: `n${n}` })), ...stream(count * 200, Math.ceil(90 / count))],
        {
          consumers: named(count, () => ({ ...READER, 'group.id': 'g' })),
        },
      ),
  },
  groups: {
    size: 90,
    usual: 2,
    file: (count) =>
      file({}, [...times(count, (n) => ({ consume: `n${n}` })), ...stream(1000, 10)], {
        consumers: named(count, () => READER),
      }),
  },
  steps: {
    size: 10_000,
    usual: 25,
    file: (count) =>
      file(
        {},
        times(count, (n) => (n % 2 ? wait(20) : send({}))),
      ),
  },
  actions: {
    size: 9000,
    file: (count) =>
      file({}, [wait(count * 20)], { actions: times(count, (n) => ({ at: `${n * 20}ms`, ...send({}) })) }),
  },
  transactions: {
    size: 3000,
    file: (count) =>
      file({}, times(count, () => [{ 'begin-transaction': 'app' }, send({}), { 'commit-transaction': 'app' }]).flat(), {
        producers: { app: { 'transactional.id': 'app' } },
      }),
  },
  failovers: { size: 500, file: (count) => file({}, times(count, () => [...stream(20, 10), ...FAILOVER]).flat()) },
  records: { size: 190_000, file: (count) => file({}, [send({ count }), wait(20_000), { poll: 'reader' }]) },
  'bytes of a record': { size: 1_000_000, file: (size) => file({}, stream(2000, 10, { size })) },
  'bytes of the largest record': {
    size: 100_000_000,
    file: (size) =>
      file({ 'max.message.bytes': 2 ** 27 }, stream(2000, 100, { size }), {
        producers: { app: { 'max.request.size': 2 ** 27, 'buffer.memory': 2 ** 28 } },
      }),
  },
  days: { size: 3600, file: (days) => file({}, [{ consume: 'reader' }, ...stream(days, 86_400_000)]) },
  'milliseconds of delay': {
    size: 10_000,
    file: (ms) => file({}, [{ slow: { link: [1, 2], delay: `${ms}ms` } }, ...stream(5000, 50)]),
  },
  retries: {
    size: 100_000,
    file: (seconds) =>
      file({ 'min.insync.replicas': 3 }, [{ stop: 3 }, send({ flush: true })], {
        producers: { app: { 'delivery.timeout.ms': seconds * 1000 } },
      }),
  },
  'marks of 1,000 partitions': {
    size: 100,
    file: (count) => file({ partitions: 1000 }, [...stream(10, 1), ...times(count, (n) => ({ mark: `m${n}` }))]),
  },
  segments: {
    size: 20_000,
    file: (count) =>
      file({ 'segment.bytes': 2 ** 20, 'retention.bytes': 2 ** 40 }, stream(count, 1000, { size: 600_000 })),
  },
  'records under frequent compaction': { size: 50_000, file: (count) => file(COMPACTED, stream(count, 1000)) },
  'keys written twice under frequent compaction': {
    size: 25_000,
    file: (count) => file(COMPACTED, [...stream(count, 1000), ...stream(count, 1000)]),
  },
  'records to a deposed leader': {
    size: 20_000,
    file: (count) => file({}, [{ isolate: 1 }, ...stream(count, 10)], { producers: { app: { acks: 1 } } }),
  },
  'records in an outage': {
    size: 20_000,
    file: (count) =>
      file({ 'min.insync.replicas': 3 }, [{ stop: 3 }, ...stream(count, 1), wait(130_000)], {
        producers: { app: { 'batch.size': 0 } },
      }),
  },
  'records to a cut-off follower': {
    size: 50_000,
    file: (count) => file({}, [{ cut: [1, 3] }, ...stream(count, 10), { heal: 'all' }, wait(20_000)]),
  },
  'records worked through slowly': {
    size: 100_000,
    file: (count) => file({}, [send({ count }), { consume: { by: 'reader', every: '1ms' } }, wait(count + 20_000)]),
  },
} satisfies Record<string, Axis>;
