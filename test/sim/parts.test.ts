import {
  loadParts,
  loadPartsForChanges,
  packVariants,
  parseExperiment,
  partsOf,
  type Quiz,
  runExperiment,
  Timeline,
  withSettings,
} from '@offset-zero/sim';
import { expect, onTestFinished, test } from 'vitest';
import { loadExperiment, yamlNames } from '../../src/disk/course-files.ts';
import { PARTS } from '../../src/sim/engine/parts/whole.ts';
import { partsIn } from '../../src/site/engine-parts.ts';

const WHOLE = { ...PARTS };
const CLUSTER = 'format: 1\nbrokers: 1\ntopics: { t: {} }\nsteps: [{ wait: 1s }]\n';
const plain = parseExperiment(CLUSTER);
const withReader = parseExperiment(`${CLUSTER}consumers: { c: { topic: t } }`);

/** As in a page's bundle. */
function dropParts(): void {
  onTestFinished(() => void Object.assign(PARTS, WHOLE));
  for (const name of Object.keys(PARTS)) Reflect.deleteProperty(PARTS, name);
}

test('a run refuses to start without a part that it needs', () => {
  dropParts();
  expect(() => runExperiment(withReader)).toThrow('part "groups"');
});

test('a change is refused, and not let through unchecked, without the checks', () => {
  const timeline = new Timeline(plain);
  dropParts();
  expect(() => withSettings(plain, { 'retention.ms': 1000 })).toThrow('part "checks"');
  expect(() => timeline.fork(0, { type: 'kill', brokers: [1] })).toThrow('part "checks"');
});

test('a learner may switch to a setting that needs another part', async () => {
  const writing = parseExperiment(`${CLUSTER}producers: { p: {} }`);
  dropParts();
  await loadPartsForChanges();
  const changed = withSettings(writing, { partitioner: 'sarama' });
  expect(partsOf(changed)).toEqual(['partitioners']);
  expect(() => runExperiment(changed)).not.toThrow();
});

test('each of the lessons’ experiments gives the same run with only the parts that it names', async () => {
  for (const name of yamlNames('content/experiments')) {
    const experiment = loadExperiment(`content/experiments/${name}.yaml`);
    Object.assign(PARTS, WHOLE);
    const { facts } = runExperiment(experiment);
    dropParts();
    await loadParts(partsOf(experiment));
    expect(JSON.stringify(runExperiment(experiment).facts), name).toBe(JSON.stringify(facts));
  }
}, 60_000);

test('a widget names the parts of every experiment in its props, and of a quiz’s later variants', () => {
  const variants = packVariants([{ experiment: plain }, { experiment: withReader }] as [Quiz, Quiz]);
  expect(partsIn({ scene: { runs: [{ experiment: plain }] }, guess: null })).toEqual([]);
  expect(partsIn({ scene: { runs: [{ experiment: plain }, { experiment: withReader }] } })).toEqual(['groups']);
  expect(partsIn({ variants })).toEqual(['groups']);
});
