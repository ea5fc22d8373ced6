import { describe, expect, test } from 'vitest';
import { story } from './support/story.ts';

describe('the cleaner', () => {
  const config = 'log.cleaner.backoff.ms: 1000';
  const overwrite = 'send old, key: k; wait: 3s; send new, key: k; wait: 3s; send last, key: z';

  test('applies retention to a compacted topic, on its own clock', () => {
    const topic = 'cleanup.policy: "compact,delete", retention.ms: 2000';
    const steps = 'send one, key: k; wait: 5s';
    expect(story({ config, topic }, steps).log(1)).toEqual([]);
    const slowCleaner = 'log.cleaner.backoff.ms: 2000000000, log.retention.check.interval.ms: 100';
    expect(story({ config: slowCleaner, topic }, steps).log(1)).toEqual(['one']);
  });

  test('leaves a segment that it has emptied until the file is older than the retention', () => {
    const topic = 'cleanup.policy: "compact,delete", retention.ms: 60000, segment.bytes: 1048576';
    const large = overwrite.replaceAll('key: ', 'size: 700000, key: ');
    const { get } = story(
      { config, topic: `${topic}, min.cleanable.dirty.ratio: 0.1` },
      `${large}; wait: 53s; mark: young; wait: 3s`,
    );
    expect(get('marks.young.partitions.t-0.replicas.1.segmentBytes')[0]).toBe(0);
    expect(get('partitions.t-0.segments')).toEqual([1, 2]);
  });

  test('drops an emptied batch at the end of its round, unless the watermark is there too', () => {
    const setup = { config, topic: 'segment.ms: 1000', app: 'enable.idempotence: false, acks: 1' };
    const firstBytes = (before: string) =>
      story(
        setup,
        `send keyless; wait: 2s; ${before}; send x, key: k; wait: 1s; alter: { topic: t, cleanup.policy: compact }; wait: 3s`,
      ).get('partitions.t-0.replicas.1.segmentBytes')[0];
    expect([firstBytes('wait: 1s'), firstBytes('cut: [1, 2]')]).toEqual([0, 61]);
  });
});

describe('a send fails', () => {
  const errors = (setup, steps: string) => story(setup, `${steps}; wait: 1s`).get('sends.error');

  test('whole, unsplit, when no segment could hold its batch', () => {
    const topic = 'segment.bytes: 1048576, max.message.bytes: 3000000';
    const app = 'max.request.size: 3000000, batch.size: 3000000';
    expect(errors({ topic, app }, 'send v, count: 2, size: 600000')).toEqual(
      Array(2).fill('RecordBatchTooLargeException'),
    );
  });

  test('in the client when the record is larger than its buffer', () => {
    const setup = { topic: 'max.message.bytes: 40000000', app: 'max.request.size: 40000000' };
    expect(errors(setup, `send v, size: ${32 * 2 ** 20}`)).toEqual(['RecordTooLargeException']);
  });

  test('with a plain exception for the sound neighbours of a keyless record', () => {
    expect(errors({ topic: 'cleanup.policy: compact' }, 'send a, key: k; send b; send c, key: k; send d')).toEqual([
      'KafkaException',
      'InvalidRecordException',
      'KafkaException',
      'InvalidRecordException',
    ]);
  });
});

describe('add-partitions', () => {
  const add = 'add-partitions: { topic: t, total: 3 }';

  test('passes over a fenced broker', () => {
    const { get } = story({ replicas: '[[1]]' }, `kill: 2; wait: 12s; ${add}; start: 2`);
    expect([get('partitions.t-1.leader'), get('partitions.t-2.leader')]).toEqual([3, 1]);
  });

  test('uses a fenced broker when it must, and the broker joins the ISR on its return', () => {
    const { get } = story({}, `kill: 2; wait: 12s; ${add}; mark: added; start: 2; wait: 3s`);
    expect(get('marks.added.partitions.t-1.isr')).toEqual([1, 3]);
    expect(get('partitions.t-1.isr')).toEqual([1, 2, 3]);
  });

  test('uses a dead broker that is not fenced yet, which leads once it is back', () => {
    const { get } = story({ replicas: '[[1]]' }, `kill: 2; ${add}; wait: 12s; mark: dead; start: 2; wait: 1s`);
    expect([get('marks.dead.partitions.t-1.leader'), get('partitions.t-1.leader')]).toEqual([null, 2]);
  });

  test('is refused when every broker is fenced', () => {
    const { get, factsOf } = story({}, `kill: [1, 2, 3]; wait: 12s; ${add}`);
    expect(Object.keys(get('partitions'))).toEqual(['t-0']);
    expect(factsOf('partitions-refused')).toMatchObject([{ unfenced: 0 }]);
  });
});
