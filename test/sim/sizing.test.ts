import { diskUse, parseExperiment, sizeTopic, Timeline, type Workload } from '@offset-zero/sim';
import { describe, expect, it } from 'vitest';

const DAY_MS = 86_400_000;
const TYPICAL: Workload = {
  recordsPerSecond: 3000,
  recordBytes: 1000,
  retentionMs: 7 * DAY_MS,
  copies: 3,
  brokers: 6,
  consumerRate: 400,
};

function run(brokers: number, topic: object, steps: object[], producer = {}): Timeline {
  const file = { format: 1, brokers, topics: { t: topic }, producers: { p: producer }, steps };
  return new Timeline(parseExperiment(JSON.stringify(file)));
}

const fullest = (timeline: Timeline, atMs = timeline.endMs): number =>
  Math.max(...diskUse(timeline.viewAt(atMs)).map(({ bytes }) => bytes));

describe('sizing a topic', () => {
  it.each([10, 100, 1000, 20_000])('counts a record of %i bytes as a log does', (size) => {
    const { bytesPerRecord } = sizeTopic({ ...TYPICAL, recordBytes: size });
    const send = { by: 'p', to: 't', size };
    const alone = run(1, {}, [{ send: { ...send, count: 5, flush: true } }]);
    const batched = run(1, {}, [{ send: { ...send, count: 1000 } }, { wait: '1m' }]);
    expect(fullest(alone)).toBe(5 * bytesPerRecord.most);
    expect(fullest(batched) / 1000 / bytesPerRecord.least).toBeCloseTo(1, 1);
  });

  it.each([
    { copies: 2, brokers: 3 },
    { copies: 2, brokers: 8 },
  ])('gives the peak of a month on $brokers brokers, whole segments included', (cluster) => {
    const everyMs = DAY_MS / 12;
    const sizing = sizeTopic({ ...TYPICAL, ...cluster, recordsPerSecond: 0.001, retentionMs: 2 * DAY_MS });
    const count = sizing.chosenPartitions;
    const workload = { ...TYPICAL, ...cluster, recordsPerSecond: (count * 1000) / everyMs, retentionMs: 2 * DAY_MS };
    const sends = Array.from({ length: count }, (_, partition) => ({
      send: { by: 'p', to: 't', partition, size: 1000, count: 360, every: `${everyMs}ms` },
    }));
    const topic = { partitions: count, 'replication.factor': cluster.copies, 'retention.ms': 2 * DAY_MS };
    const month = run(cluster.brokers, topic, [...sends, { wait: '30d' }]);
    const deletion = month.facts.findLast(({ type }) => type === 'segment-deleted');
    const { brokerBytes, chosenPartitions } = sizeTopic(workload);
    expect(chosenPartitions).toBe(count);
    expect(fullest(month, deletion.atMs - 600_000) / brokerBytes.most).toBeCloseTo(1, 1);
    expect(fullest(month) / brokerBytes.least).toBeGreaterThan(0.95);
  });

  it('takes the partitions from the consumers or from the bytes, whichever need more', () => {
    expect(sizeTopic(TYPICAL)).toMatchObject({
      partitions: { least: 8, most: 24 },
      chosenPartitions: 12,
      bottleneck: 'consumer',
    });
    expect(sizeTopic({ ...TYPICAL, recordBytes: 100_000 })).toMatchObject({
      partitions: { least: 29 },
      bottleneck: 'bytes',
    });
  });

  it('has no answer for more copies than brokers', () => {
    expect(sizeTopic({ ...TYPICAL, brokers: 2 })).toBeNull();
  });
});

it("tells a broker's values from the rest of its files", () => {
  const timeline = run(3, { replicas: [[1, 2]] }, [{ send: { by: 'p', to: 't', size: 100, count: 2, flush: true } }]);
  expect(diskUse(timeline.viewAt(timeline.endMs))).toEqual([
    { broker: 1, bytes: 340, valueBytes: 200 },
    { broker: 2, bytes: 340, valueBytes: 200 },
    { broker: 3, bytes: 0, valueBytes: 0 },
  ]);
});
