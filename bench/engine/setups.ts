import { type Experiment, readExperiment } from '@offset-zero/sim';

export const CLUSTER = '3 brokers, 6 partitions, factor 3, acks=all, one record a batch, one consumer';

function cluster(steps: object[]): Experiment {
  return readExperiment({
    format: 1,
    brokers: 3,
    topics: { orders: { partitions: 6, 'replication.factor': 3, 'min.insync.replicas': 2 } },
    producers: { app: { acks: 'all', 'batch.size': 0, 'delivery.timeout.ms': 3_600_000 } },
    consumers: { reader: { topic: 'orders', 'auto.offset.reset': 'earliest' } },
    // The wait lets the consumer join its group, so that it reads the first record as it does the last.
    steps: [{ consume: 'reader' }, { wait: '5s' }, ...steps],
  });
}

/** With no gap, the records all queue in the producer at once. Two shorter ones would fit in even the least batch. */
export function traffic(count: number, gapMs: number): Experiment {
  const every = gapMs > 0 ? `${gapMs}ms` : undefined;
  const send = { by: 'app', to: 'orders', key: 'order-{n}', value: 'paid-{n}', count, every };
  return cluster([{ send }, { wait: `${count * 10 + 2000}ms` }]);
}

/** It goes on until retention has deleted the records. */
export function quietWeek(): Experiment {
  return cluster([{ send: { by: 'app', to: 'orders', key: 'k{n}', count: 12 } }, { wait: '7d' }, { wait: '10m' }]);
}
