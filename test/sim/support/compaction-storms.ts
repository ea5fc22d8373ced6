import fc from 'fast-check';
import { storms } from './storms.ts';
import { transactionStorms } from './transaction-storms.ts';

const oneOf = fc.constantFrom;

const cleaning = fc.record({
  'cleanup.policy': oneOf('compact', 'compact', 'compact,delete'),
  'segment.ms': oneOf(1, 500),
  'segment.bytes': oneOf(2 ** 20, 2 ** 30),
  'retention.ms': oneOf(8000, 30_000),
  'delete.retention.ms': oneOf(0, 1500, 6000),
  'min.cleanable.dirty.ratio': oneOf(0, 0, 0.2),
});

const trickle = fc
  .tuple(
    oneOf({ key: 'k{n}' }, { key: 'k1' }, { key: 'own{n}' }),
    oneOf({ value: 'v{n}' }, { value: null }, { value: 'v{n}', size: 300_000 }, { value: 'v{n}', age: '10s' }),
    oneOf('2ms', '700ms', '2s'),
  )
  .map(([key, value, every]) => ({ send: { by: 'loose', to: 't', count: 12, every, ...key, ...value } }));

/** The usual storms, over a log that is cleaned twice a second while records trickle in. */
export const compactionStorms = fc
  .tuple(fc.oneof(storms, transactionStorms), cleaning, fc.array(trickle, { minLength: 4, maxLength: 4 }))
  .map(([file, settings, trickles]) => ({
    ...file,
    config: { ...file.config, 'log.cleaner.backoff.ms': 500 },
    topics: { ...file.topics, t: { ...file.topics.t, ...settings, 'max.message.bytes': 2 ** 20 } },
    actions: [...file.actions, ...trickles.map((step, place) => ({ at: `${place * 9}s`, ...step }))],
  }));
