import { NEVER, readExperiment, runExperiment, SETTINGS } from '@offset-zero/sim';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settingText, typedIds, typedSetting } from '../../src/widgets/playground/forms/typed.ts';
import * as edits from '../../src/widgets/playground/state/edits.ts';
import { isSame, readBack } from '../../src/widgets/playground/state/identity.ts';
import { withSteadyStream, withStreamsStopped } from '../../src/widgets/playground/state/streams.ts';
import { preset, small } from './support.ts';

const busy = () =>
  small(`actions:
  - { at: 1s, cut: [1, 3] }
  - { at: 2s, kill: [2, 3] }
  - { at: 3s, heal: 3 }
  - { at: 4s, drop-response: shop }
  - { at: 5s, commit: billing }
  - { at: 6s, alter: { topic: orders, retention.ms: 5 } }`);

test('any sequence of edits leaves an experiment that reads back the same', () => {
  const pick = (list, n) => list[n % list.length];
  const ofKind = (edit) => (experiment, n) => {
    const kind = pick(['topic', 'producer', 'consumer'], n);
    const specs = experiment[`${kind}s`];
    return specs.length > (kind === 'topic' ? 1 : 0) ? edit(experiment, kind, pick(specs, n >> 2).name) : experiment;
  };
  const moves = [
    (e) => edits.withNewBroker(e),
    (e) => edits.withAllSpread(e),
    (e, n) => (e.brokers.length > 1 ? edits.withoutBroker(e, pick(e.brokers, n).id) : e),
    (e, n) => edits.renumbered(e, pick(e.brokers, n).id, Math.max(...e.brokers.map(({ id }) => id)) + 1000),
    (e, n) => edits.withRack(e, pick(e.brokers, n).id, pick(['a', 'зона 1', '1', null], n >> 2)),
    (e, n) => edits.added(e, pick(['topic', 'producer', 'consumer'], n)),
    (e, n) => edits.resized(e, pick(e.topics, n), 1 + (n % 5), 1 + (n % e.brokers.length)),
    (e, n) => (e.consumers.length > 0 ? edits.inGroup(e, pick(e.consumers, n), pick(e.consumers, n >> 2).group) : e),
    ofKind(edits.removed),
    ofKind((e, kind, name) => edits.renamed(e, kind, name, `${name}.x`)),
  ];
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...moves), fc.nat(99)), { maxLength: 12 }), (chosen) => {
      const edited = chosen.reduce((experiment, [move, n]) => move(experiment, n), busy());
      expect(isSame(readBack(edited), edited)).toBe(true);
    }),
    { seed: 7, numRuns: 80 },
  );
});

test('removing a broker moves its replicas within its rack, and takes only its own faults', () => {
  expect(edits.withoutBroker(preset('nine-brokers'), 4).topics[0].replicas[0]).toEqual([1, 5, 7]);
  const steps = edits.withoutBroker(busy(), 3).actions.map(({ step }) => step);
  expect(steps.slice(0, 2)).toEqual([
    { type: 'kill', brokers: [2] },
    { type: 'drop-response', to: 'shop' },
  ]);
});

test('new replicas go to other racks, old ones stay, and a few partitions use every broker', () => {
  const nine = preset('nine-brokers');
  const racksOf = (ids) => new Set(ids.map((id) => nine.brokers[id - 1].rack)).size;
  const grown = edits.resized(nine, nine.topics[2], 4, 3).topics[2].replicas;
  expect(grown.slice(0, 2).map((ids) => ids.slice(0, 2))).toEqual(nine.topics[2].replicas);
  expect(grown.map(racksOf)).toEqual([3, 3, 3, 3]);
  const spread = edits.withAllSpread({ ...nine, topics: [{ ...nine.topics[0], replicas: Array(9).fill([1, 2, 3]) }] })
    .topics[0].replicas;
  expect(new Set(spread.map(([leader]) => leader)).size).toBe(9);
  expect(new Set(spread.slice(0, 3).flat()).size).toBe(9);
});

test('a stream can be added to an empty cluster and stopped halfway', () => {
  const writing = withSteadyStream(preset('empty'), 'app', 'events');
  expect(runExperiment(writing).sends.filter(({ result }) => result === 'acked')).toHaveLength(60);
  expect(runExperiment(withStreamsStopped(writing, 'app', 5000)).sends).toHaveLength(3);
});

test('every default is read back from the text that its field shows', () => {
  // An empty field means that the setting is not given.
  const shown = Object.values(SETTINGS)
    .flatMap(Object.entries)
    .filter(([, rule]) => rule.default !== '');
  for (const [name, rule] of shown)
    expect(typedSetting('ru', name, rule, settingText(rule.default)), name).toEqual({ value: rule.default });
});

test.each([
  ['ru', 'retention.ms', '30 000', 30_000],
  ['ru', 'retention.ms', '1,5 мин', 90_000],
  ['ko', 'retention.ms', '７일', 604_800_000],
  ['ko', 'retention.ms', '2S', 2000],
  ['ru', 'retention.ms', '−1', -1],
  ['ko', 'retention.ms', '9223372036854775807', NEVER],
  ['ru', 'min.cleanable.dirty.ratio', '0,25', 0.25],
  ['ru', 'retention.ms', '30,000', undefined],
  ['ru', 'retention.ms', '5 недель', undefined],
  ['ru', 'retention.ms', '5 constructor', undefined],
  ['ko', 'min.insync.replicas', '2s', undefined],
  ['ko', 'min.insync.replicas', '0', undefined],
  ['ko', 'min.cleanable.dirty.ratio', '0x1', undefined],
] as const)('in %s, %s typed as "%s" is %s', (lang, name, text, value) => {
  expect(typedSetting(lang, name, SETTINGS.topic[name], text)).toEqual(
    value === undefined ? { error: expect.any(String) } : { value },
  );
});

test('a placement is read as listings and people write it', () => {
  for (const text of ['0,1,1001', '0:1:1001', '[0, 1, 1001]', ' 0 １，1001 '])
    expect(typedIds('ko', text)).toEqual({ value: [0, 1, 1001] });
  for (const text of ['', '1, b', '1.5']) expect(typedIds('ru', text).error).toBeTruthy();
});

test('a protocol is chosen for the whole group, and a consumer that joins takes it', () => {
  const member = { topic: 't', 'group.id': 'g' };
  const consumers = { a: member, b: member, c: { topic: 't' } };
  const before = readExperiment({ format: 1, brokers: 1, topics: { t: {} }, consumers });
  const switched = edits.withSetting(before, 'consumer', 'a', 'group.protocol', 'consumer');
  const joined = edits.inGroup(switched, switched.consumers[2], 'g');
  expect(joined.consumers.map(({ settings }) => settings['group.protocol'])).toEqual(Array(3).fill('consumer'));
});
