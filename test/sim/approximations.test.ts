import { approximationsIn, parseExperiment, runExperiment } from '@offset-zero/sim';
import { expect, test } from 'vitest';

const QUORUM = 'controllers: [11, 12, 13]';
const NO_ELR = 'features: { eligible.leader.replicas.version: 0 }';

const experimentOf = (extra: string, steps: string) =>
  parseExperiment(`
format: 1
brokers: 2
topics: { a: { replicas: [[1, 2]] } }
producers: { app: {}, hasty: { linger.ms: 0 }, tx: { transactional.id: t } }
steps: [${steps}, wait: 30s]
${extra}`);

test.each([
  ['zero-linger', '', 'send: { by: hasty, to: a, count: 5 }'],
  ['', '', 'send: { by: hasty, to: a, count: 5, flush: true }, send: { by: app, to: a, count: 5 }'],
  ['empty-leader', NO_ELR, 'kill: 2, wait: 20s, wipe: 1, wait: 20s, start: 1'],
  ['', NO_ELR, 'wipe: 2, wait: 20s, start: 2, wait: 20s, kill: 1, wait: 20s, kill: 2, wait: 20s, start: 2'],
  ['slow-voter', QUORUM, 'slow: { link: [11, 12], delay: 1s }'],
  ['', QUORUM, 'slow: { link: [11, 12], delay: 200ms }, slow: { link: [1, 2], delay: 2s }'],
  ['unheard-metadata', QUORUM, 'isolate: [1, 2]'],
  ['', QUORUM, 'isolate: 1, isolate: active-controller'],
  ['', QUORUM, 'kill: [1, 2]'],
  ['producer-id', QUORUM, 'kill: [11, 12], wait: 10s, crash-producer: app'],
  ['producer-id', QUORUM, 'kill: [12, 13], wait: 10s, begin-transaction: tx'],
  ['', QUORUM, 'begin-transaction: tx, kill: [11, 12], wait: 10s, crash-producer: tx, begin-transaction: tx'],
  ['', QUORUM, 'kill: 11, wait: 10s, crash-producer: app'],
])('"%s" is said of %s %s', (kind, extra, steps) => {
  const experiment = experimentOf(extra, steps);
  const said = approximationsIn(experiment, runExperiment(experiment));
  expect(said.map((one) => one.kind).join()).toBe(kind);
});

test.each([
  ['controller.quorum.fetch.timeout.ms', 'config: { controller.quorum.fetch.timeout.ms: 5000 }'],
  ['metadata.log.max.snapshot.interval.ms', 'config: { metadata.log.max.snapshot.interval.ms: 1000 }'],
  ['buffer.memory.allocation.strategy', 'producers: { p: { buffer.memory.allocation.strategy: incremental } }'],
  ['topic', 'consumers: { c: { topic: [a, b] } }'],
])('%s is refused by name', (name, text) => {
  expect(() => parseExperiment(`format: 1\nbrokers: 1\ntopics: { a: {}, b: {} }\n${text}`)).toThrow(
    expect.objectContaining({ problems: [expect.objectContaining({ path: expect.arrayContaining([name]) })] }),
  );
});
