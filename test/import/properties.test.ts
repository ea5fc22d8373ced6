import { IMPORT_LIMITS, importCluster, importedExperiment, isExperimentText } from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import defaults from '../defaults/defaults.json' with { type: 'json' };
import { captured, codes, listing, paste, read, server } from './support.ts';

const ORDERS = listing('orders', [[1, 2, 3]]);
const producerOf = (text: string) => read(text).producers.map(({ settings }) => settings);

describe('a producer', () => {
  test.each([
    'acks=0',
    '  acks : 0  ',
    'acks 0',
    'acks=\\\n    0',
    'acks=\\u0030',
    '#acks=all\n! acks=1\nacks=0',
    'acks=all\nacks=0',
    'acks="0" # fire and forget',
    `acks=\${KAFKA_ACKS:0}`,
    'spring.kafka.producer.acks=0\nspring.kafka.consumer.properties.request.timeout.ms=5',
    'spring:\n  kafka:\n    consumer:\n      request.timeout.ms: 5\n    producer:\n      acks: 0',
    'producer.acks=0',
    'app.properties:12:acks=0',
  ])('%j', (text) => {
    expect(producerOf(text)).toEqual([{ acks: '0' }]);
  });

  test('is read from its own log', () => {
    expect(producerOf(captured('4.4.0-producer-log'))).toMatchObject([
      { acks: '1', 'enable.idempotence': false, retries: 3, 'linger.ms': 1000 },
    ]);
  });

  test('gives up idempotence where a client before 4.0 would, and says so', () => {
    const { producers, notes } = read('acks=-1\nmax.in.flight.requests.per.connection=9');
    expect(producers[0]?.settings).toMatchObject({ acks: 'all', 'enable.idempotence': false });
    expect(notes).toContainEqual(expect.objectContaining({ code: 'idempotence-off', line: 2 }));
  });

  test('is told from another, and from a consumer', () => {
    const client = (more: string) => `bootstrap.servers=localhost:9092\n${more}\n`;
    const { producers, notes } = read(
      client('acks=1') + client('group.id=g\nretry.backoff.ms=7') + client('retries=0'),
    );
    expect(producers).toEqual([
      { name: 'app', settings: { acks: '1' } },
      { name: 'app-2', settings: { retries: 0 } },
    ]);
    expect(codes(notes)).toContain('consumer-settings');
  });

  test("can't set the brokers' minimum", () => {
    for (const [name, text] of [
      ['input', 'bootstrap.servers=localhost:9092\nmin.insync.replicas=2\nacks=all'],
      ['input', 'bootstrap.servers=localhost:9092\nacks=all\nmin.insync.replicas=2'],
      ['producer.properties', 'acks=all\n\nmin.insync.replicas=2'],
    ] as const) {
      const cluster = importCluster([
        { name: 'topics', text: ORDERS },
        { name, text },
      ]);
      expect(cluster.shapes[0]?.minInsyncReplicas, text).toBe(1);
      expect(codes(cluster.notes)).toContain('misplaced');
    }
  });
});

describe('brokers', () => {
  test('give topics their defaults, by the strongest synonym', () => {
    const file = server(
      1,
      'a',
      'log.retention.minutes=5\nlog.retention.hours=1\nlog.roll.hours=2\nmessage.max.bytes=900',
    );
    const { topics, used } = read(listing('own', [[1]], 'retention.ms=7') + listing('plain', [[1]]), file);
    const inherited = { 'segment.ms': 7_200_000, 'max.message.bytes': 900 };
    expect(topics.map(({ settings }) => settings)).toEqual([
      { ...inherited, 'retention.ms': 7 },
      { ...inherited, 'retention.ms': 300_000 },
    ]);
    expect(used).toContainEqual(
      expect.objectContaining({ written: 'log.retention.minutes', name: 'retention.ms', line: 9 }),
    );
    expect(read('log.retention.hours=-1').topics[0]?.settings).toEqual({ 'retention.ms': -1 });
  });

  test('are told apart when the rack stands before the id', () => {
    const { brokers } = read(
      ORDERS,
      'broker.rack=a\nbroker.id=1\nbroker.rack=b\nbroker.id=2\nbroker.rack=c\nbroker.id=3',
    );
    expect(brokers.map(({ rack }) => rack)).toEqual(['a', 'b', 'c']);
  });

  test('are read from a Compose file', () => {
    const { brokers, config } = read(`services:
  one:
    image: apache/kafka:4.0.0
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_BROKER_RACK: "a"
      KAFKA_DEFAULT_REPLICATION_FACTOR: 2
  two:
    environment:
      - "KAFKA_CFG_NODE_ID=2"
      - KAFKA_CFG_DEFAULT_REPLICATION_FACTOR=2
      - KAFKA_CFG_BROKER_RACK=b`);
    expect(brokers).toEqual([
      { id: 1, rack: 'a' },
      { id: 2, rack: 'b' },
    ]);
    expect(config).toEqual({ 'default.replication.factor': 2 });
  });

  test('that disagree get the weaker promise', () => {
    const { config, notes } = read(server(1, 'a', 'min.insync.replicas=2'), server(2, 'b', 'min.insync.replicas=1'));
    expect(config).toEqual({ 'min.insync.replicas': 1 });
    expect(notes).toContainEqual(expect.objectContaining({ code: 'brokers-disagree', kept: 1, other: 2 }));
  });

  test('do not include a node that is only a controller', () => {
    const { brokers, config } = read(ORDERS, 'process.roles=controller\nnode.id=9\nbroker.session.timeout.ms=4000');
    expect(brokers.map(({ id }) => id)).toEqual([1, 2, 3]);
    expect(config).toEqual({ 'broker.session.timeout.ms': 4000 });
  });

  test('with no listing get the topic that they would create', () => {
    const experiment = importedExperiment(read('broker.id=1001\ndefault.replication.factor=3\nnum.partitions=2'));
    expect(experiment.topics[0]?.replicas).toEqual([
      [1001, 1002, 1003],
      [1002, 1003, 1001],
    ]);
  });

  test.each([
    ['min.insync.replica=2', { code: 'misspelt', nearest: 'min.insync.replicas' }],
    ['retention.ms=5', { code: 'misspelt', nearest: 'log.retention.ms' }],
    [
      'log.dirs=C:\\\\kafka\\\nmin.insync.replicas=2',
      { code: 'swallowed-line', name: 'min.insync.replicas', line: 10 },
    ],
    ['log.segment.bytes=1024', { code: 'value-out-of-model', used: 2 ** 20 }],
    ['zookeeper.connect=localhost:2181', { code: 'zookeeper' }],
  ])('%j is remarked on', (line, note) => {
    const { notes, config } = read(server(1, 'a', line));
    expect(notes).toContainEqual(expect.objectContaining(note));
    expect(config).toEqual({});
  });
});

test.each(['broker', 'producer', 'consumer'] as const)(
  'every %s setting of Kafka 4.4 is known for whose it is',
  (kind) => {
    const lines = Object.entries(defaults[kind]).map(([name, value]) => `${name}=${value}`);
    const { inputs, notes, problems } = paste(ORDERS, lines.join('\n'));
    expect(problems).toEqual([]);
    expect(inputs.map((input) => input.kind)).toEqual(kind === 'consumer' ? ['listing'] : ['listing', kind]);
    expect(notes.filter(({ code }) => code === 'misspelt' || code === 'misplaced')).toEqual([]);
  },
);

test.each([
  [' \n', { code: 'empty' }],
  ['Dear team,\nKafka: is it safe?', { code: 'unrecognised' }],
  ['PK\u0003\u0004\u0000', { code: 'not-text' }],
  ['format: 1\nbrokers: 3\n', { code: 'experiment-file' }],
  ['retries=3\nacks=2', { code: 'wrong-value', name: 'acks', line: 2 }],
  ['linger.ms=1,000', { code: 'wrong-value', name: 'linger.ms' }],
  ['min.insync.replicas=0', { code: 'wrong-value' }],
  ['acks={{ acks }}', { code: 'placeholder', name: 'acks' }],
  ['enable.idempotence=true\nacks=1', { code: 'conflict', conflict: 'idempotence-needs-acks-all', line: 2 }],
  [`${server(1, 'a')}---\n${server(1, 'b')}`, { code: 'two-racks', broker: 1 }],
  ['node.id=1\nbroker.rack=a\\\nssl.key.password=x', { code: 'wrong-rack', line: 2 }],
])('refuses %j', (text, problem) => {
  expect(paste(text).problems).toMatchObject([{ file: 'input-1', ...problem }]);
});

test('refuses what is past a limit', () => {
  const limitOf = (...texts: string[]) => paste(...texts).problems;
  const producers = Array.from({ length: IMPORT_LIMITS.producers + 1 }, (_, n) => `retries=${n}`);
  expect(limitOf('x'.repeat(IMPORT_LIMITS.characters + 1))).toEqual([{ code: 'over-limit', limit: 'characters' }]);
  expect(limitOf('\n'.repeat(IMPORT_LIMITS.lines))).toEqual([{ code: 'over-limit', limit: 'lines' }]);
  expect(limitOf(...Array(IMPORT_LIMITS.files + 1).fill('acks=1'))).toEqual([{ code: 'over-limit', limit: 'files' }]);
  expect(limitOf(...producers)).toEqual([{ code: 'over-limit', limit: 'producers' }]);
});

test('an experiment is told from the files that are imported', () => {
  expect(['brokers: 3\ntopics: {}', '{"format":1,"brokers":3}'].map(isExperimentText)).toEqual([true, true]);
  expect([ORDERS, server(1, 'a'), 'format=json\ntopics=a,b'].map(isExperimentText)).toEqual([false, false, false]);
});
