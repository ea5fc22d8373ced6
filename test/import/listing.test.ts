import { findProblems, firstShapes, fitsDrawing, importedExperiment, NEVER, runExperiment } from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import { captured, codes, listing, meaning, paste, read, server } from './support.ts';

test.each(['$ ', '[kafka@kafka-0 ~]$ ', 'root@9f2c:/opt/kafka# ', 'bash-5.1$', 'PS C:\\kafka> '])(
  'the prompt that came back is not reported as a skipped line: %s',
  (prompt) => {
    const text = listing('orders', [[1, 2]]);
    expect(read(text + prompt).notes).toEqual(read(text).notes);
  },
);

describe('what real Kafka prints', () => {
  test.each([
    ['2.8.2', 1001],
    ['3.9.1', 0],
    ['4.4.0', 0],
  ])('%s', (version, a) => {
    const [b, c] = [a + 1, a + 2];
    const cluster = read(captured(`${version}-describe`));
    const experiment = importedExperiment(cluster);
    expect(experiment.brokers.map(({ id }) => id)).toEqual([a, b, c]);
    expect(experiment.topics).toEqual([
      {
        name: 'audit.log',
        replicas: [
          [a, b],
          [c, a],
        ],
        settings: {
          'min.insync.replicas': 1,
          'cleanup.policy': 'compact,delete',
          'segment.bytes': 2 ** 29,
          'flush.messages': NEVER,
          'unclean.leader.election.enable': true,
        },
      },
      {
        name: 'orders',
        replicas: [
          [a, b, c],
          [b, c, a],
          [c, a, b],
        ],
        settings: { 'min.insync.replicas': 2, 'segment.bytes': 2 ** 29 },
      },
    ]);
    expect(cluster.unmodelled.map(({ name }) => name)).toEqual(['leader.replication.throttled.replicas']);
    expect(codes(cluster.notes).includes('older-listing')).toBe(version === '2.8.2');
    expect(new Set(runExperiment(experiment).sends.map(({ result }) => result))).toEqual(new Set(['acked']));

    const degraded = read(captured(`${version}-describe-one-stopped`));
    expect(meaning(degraded)).toEqual(meaning(cluster));
    expect(degraded.notes).toContainEqual(expect.objectContaining({ code: 'isr-shrunk', count: 4 }));
  });

  test.each(['2.8.2', '4.4.0'])('racks come from the API versions of %s', (version) => {
    const { brokers } = read(captured(`${version}-describe`) + captured(`${version}-api-versions`));
    expect(brokers.map(({ rack }) => rack)).toEqual(['east', 'east', 'west']);
  });

  test("a listing through ZooKeeper hides the brokers' minimum, which their file then gives", () => {
    const cluster = read(captured('2.8.2-describe-zookeeper'), 'broker.id=1001\nmin.insync.replicas=2');
    expect(cluster.shapes.map(({ minInsyncReplicas }) => minInsyncReplicas)).toEqual([2, 1]);
    expect(cluster.notes).toContainEqual({
      code: 'not-in-listing',
      name: 'min.insync.replicas',
      file: 'input-2',
      line: 2,
    });
  });

  test("kafka-configs.sh gives one topic its settings, and they are not taken for the brokers'", () => {
    const cluster = read(`${listing('audit.log', [[0, 1]])}${captured('3.9.1-configs')}acks=1`);
    expect(cluster.config).toEqual({});
    expect(cluster.topics[0]?.settings['unclean.leader.election.enable']).toBe(true);
    expect(cluster.producers[0]?.settings).toEqual({ acks: '1' });
  });
});

describe('rows', () => {
  const row = (rest: string) => `Topic: t\tPartition: 0\t${rest}`;

  test.each([
    ['Leader: 1\tReplicas: 4,2,3,1\tIsr: 1,2,3\tAdding Replicas: 4\tRemoving Replicas: 1', [4, 2, 3], 'reassigning'],
    ['Leader: 1\tReplicas: 1,2,3\tIsr: 1,2\tOffline: \tObservers: 3', [1, 2], 'observers'],
    ['Leader: none\tReplicas: 1,2\tIsr: \tElr: 1\tLastKnownElr: 2', [1, 2], 'no-leader'],
    ['Leader: -1\tReplicas: 1,2\tIsr: 1', [1, 2], 'no-leader'],
    ['Leader: 2\tReplicas: 1, 2\tIsr: 2, 1\tElr: N/A\tLastKnownElr: N/A', [1, 2], 'other-leader'],
  ])('%s', (rest, replicas, note) => {
    const { topics, notes } = read(row(rest));
    expect(topics[0]?.partitions).toEqual([{ index: 0, replicas }]);
    expect(codes(notes)).toEqual(expect.arrayContaining([note, 'configs-unknown']));
  });

  test('a terminal may wrap the lines at any width', () => {
    const text = captured('4.4.0-describe').replaceAll('\t', '    ');
    for (let width = 40; width < 140; width++) {
      const wrapped = text.replace(new RegExp(`.{${width}}(?=.)`, 'g'), '$&\n');
      expect(meaning(paste(wrapped)), `width ${width}`).toEqual(meaning(paste(text)));
    }
  });

  test.each([
    [listing('t', [[1, 2, 3]]).replace(/,3\tIsr.*/, ''), { code: 'broken-row', field: 'Replicas', line: 2 }],
    [row('Leader: 1\tReplicas: 1,x\tIsr: 1'), { code: 'broken-row', field: 'Replicas', line: 1 }],
    [row('Leader: 1\tReplicas: 1,1\tIsr: 1'), { code: 'broken-row', field: 'Replicas' }],
    ['Topic: t\tPartition: \tReplicas: 1', { code: 'broken-row', field: 'Partition' }],
    ['Topic: t<b>\tPartition: 0\tReplicas: 1', { code: 'broken-row', field: 'Topic' }],
    [listing('t', [[1, 2]]) + listing('t', [[2, 3]]), { code: 'listed-twice', partition: 't-0', line: 4 }],
    [listing('t', [[1]]).split('\n')[0] as string, { code: 'no-partitions' }],
    [listing('t', [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]]), { code: 'too-many-copies', factor: 10 }],
  ])('refuses %j', (text, problem) => {
    expect(paste(text).problems).toMatchObject([problem]);
  });
});

describe('a cluster too large to draw', () => {
  const racks = Array.from({ length: 12 }, (_, id) => server(id, 'abc'[id % 3] as string)).join('');
  const striped = (count: number) => Array.from({ length: count }, (_, n) => [n % 12, (n + 1) % 12, (n + 2) % 12]);
  const cluster = read(
    listing('__consumer_offsets', striped(50), 'cleanup.policy=compact') +
      listing('orders', [...striped(30), [0, 3, 6], [1, 4, 2]], 'min.insync.replicas=2') +
      listing('payments', striped(6), 'min.insync.replicas=2,retention.ms=-1'),
    racks,
  );

  test('has its partitions grouped by shape', () => {
    expect(cluster.fitsWhole).toBe(false);
    expect(cluster.shapes).toMatchObject([
      { spread: [1, 1, 1], minInsyncReplicas: 2, partitionCount: 36, topicCount: 2, isInternal: false },
      { spread: [3], partitionCount: 1, examples: [{ topic: 'orders', partition: 30, replicas: [0, 3, 6] }] },
      { spread: [2, 1], partitionCount: 1 },
      { spread: [1, 1, 1], minInsyncReplicas: 1, partitionCount: 50, isInternal: true },
    ]);
  });

  test('gives the chosen shapes on their own brokers and some of every other rack', () => {
    expect(firstShapes(cluster)).toEqual([0, 1, 2]);
    expect(fitsDrawing(cluster, [])).toBe(false);
    const experiment = importedExperiment(cluster, [1]);
    expect(experiment.brokers.map(({ id }) => id)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
    expect(importedExperiment(cluster, [1], 5).brokers.map(({ id }) => id)).toEqual([0, 1, 2, 3, 6]);
    expect(experiment.topics).toEqual([
      { name: 'orders', replicas: [[0, 3, 6]], settings: { 'min.insync.replicas': 2 } },
    ]);
    expect(findProblems(importedExperiment(cluster))).toEqual([]);
  });

  test("is drawn whole if only Kafka's own topics are in the way", () => {
    const small = read(listing('__consumer_offsets', striped(50)) + listing('orders', striped(2)));
    expect(importedExperiment(small).topics).toMatchObject([{ name: 'orders', replicas: striped(2) }]);
    expect(codes(small.notes)).toContain('internal-left-out');
  });
});
