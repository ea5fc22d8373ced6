import { readExperiment, runExperiment, workQueueAfter } from '@offset-zero/sim';
import { expect, it } from 'vitest';

it('hands each message of a work queue out once, however many readers the log has', () => {
  const reader = { topic: 'orders', 'auto.offset.reset': 'earliest' };
  const queueAfter = (...polls: object[]) =>
    workQueueAfter(
      runExperiment(
        readExperiment({
          format: 1,
          brokers: 1,
          topics: { orders: { replicas: [[1]] } },
          producers: { shop: {} },
          consumers: { a: reader, b: reader },
          steps: [{ send: { by: 'shop', to: 'orders', count: 3, flush: true } }, ...polls.map((poll) => ({ poll }))],
        }),
      ).facts,
    );
  expect(queueAfter({ by: 'a', max: 1 }).waiting).toEqual([1, 2]);
  const { deliveries } = queueAfter({ by: 'a', max: 2 }, { by: 'b', max: 2 });
  expect(deliveries.map(({ consumer, record }) => `${consumer} ${record}`)).toEqual(['a 0', 'a 1', 'b 2', 'b null']);
});
