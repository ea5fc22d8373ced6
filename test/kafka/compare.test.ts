import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseExperiment, runExperiment } from '@offset-zero/sim';
import { afterAll, describe, expect, test } from 'vitest';
import type { Chance } from '../../src/kafka/chance.ts';
import { compare } from '../../src/kafka/compare.ts';
import { type Moment, observeEngine } from '../../src/kafka/observation.ts';
import { randomExperimentText } from '../../src/kafka/random/generate.ts';
import { parseRecording, recordingText } from '../../src/kafka/recording-file.ts';
import { checkTrial } from '../../src/kafka/recordings.ts';
import { scaleTime } from '../../src/kafka/scale.ts';
import { NO_TERMS, readTerms } from '../../src/kafka/terms.ts';
import { hashOf } from '../../src/kafka/trials.ts';
import { KAFKA_VERSION } from '../../src/kafka/version.ts';

const TEXT = `
format: 1
brokers: 2
topics: { t: { partitions: 2, replication.factor: 2, retention.ms: 3600000 } }
producers: { p: { batch.size: 1000, acks: all } }
consumers: { c: { topic: t, auto.offset.reset: earliest } }
steps:
  - send: { by: p, to: t, value: "v{n}", count: 30, size: 100, flush: true }
  - poll: c
  - commit: c
  - mark: read
  - wait: 2s
`;
const experiment = parseExperiment(TEXT);
const engine = observeEngine(runExperiment(experiment));

/** The paths that differ when Kafka's last moment is the engine's with one change. */
function differences(change: (end: Moment) => unknown, ...chances: Chance[]) {
  const kafka = JSON.parse(JSON.stringify(engine));
  change(kafka.end);
  const rows = compare(experiment, { ...NO_TERMS, chance: chances.map((name) => ({ name })) }, kafka, engine);
  return rows.filter(({ agrees }) => !agrees).map(({ path }) => path);
}

const leaderLog = ({ partitions }: Moment) => partitions['t-0']!.replicas[1]!.records;

describe('the comparison', () => {
  test.each<[string, (end: Moment) => unknown]>([
    ['partitions.t-0.isr', (end) => end.partitions['t-0']!.isr.pop()],
    ['partitions.t-1.replicas.1.segmentBytes', (end) => end.partitions['t-1']!.replicas[1]!.segmentBytes!.push(0)],
    ['partitions.t-0.replicas.1.records', (end) => leaderLog(end).pop()],
    ['sends.3', (end) => Object.assign(end.sends[3]!, { offset: 99 })],
    ['sends.length', (end) => end.sends.pop()],
    ['consumers.c.read', (end) => end.consumers.c!.read.reverse()],
    ['committed.c', (end) => delete end.committed.c],
  ])('sees a change in %s', (path, change) => {
    expect(differences(change)).toEqual([path]);
  });

  test('leaves the order across partitions free', () => {
    expect(differences((end) => end.consumers.c!.read.sort(([a], [b]) => b - a))).toEqual([]);
  });

  test('under a chance, takes another draw and still refuses a broken property', () => {
    const swap = (end: Moment) => end.sends.map((send) => Object.assign(send, { partition: 1 - send.partition! }));
    const roundRobin = (end: Moment) => end.sends.map((send, index) => Object.assign(send, { partition: index % 2 }));
    expect(differences(swap, 'sticky-partition')).toEqual([]);
    expect(differences(roundRobin, 'sticky-partition')).toEqual(['topics.t.staysForABatch']);
    expect(differences((end) => leaderLog(end).pop(), 'records-in-flight')).toEqual(['topics.t.lacksAnAckedRecord']);
    expect(differences((end) => leaderLog(end).push(leaderLog(end)[0]!), 'retry-count')).toEqual([
      'topics.t.hasDuplicates',
    ]);
    expect(differences((end) => end.consumers.c!.read.pop(), 'read-position')).toEqual([]);
    expect(differences((end) => end.consumers.c!.read.splice(1, 1), 'read-position')).toEqual(['groups.c.hasSkipped']);
  });
});

describe('a recording', () => {
  const recording = { kafka: KAFKA_VERSION, hash: hashOf(experiment), bootMs: 1, runMs: 2, observation: engine };
  const trial = {
    file: 'x.yaml',
    variant: null,
    source: null,
    name: null,
    terms: NO_TERMS,
    experiment,
    hash: recording.hash,
  };

  test('reads back as written, and only in its own format', () => {
    expect(parseRecording(recordingText(recording))).toEqual(recording);
    expect(() => parseRecording(recordingText(recording).replace('"format":1', '"format":2'))).toThrow('format is 2');
  });

  test('outlives comments, claims and the order of settings, and no change to the run', () => {
    const reworded = `# Why.${TEXT.replace('batch.size: 1000, acks: all', 'acks: -1, batch.size: 1000')}expect: { sends.0.result: acked }`;
    expect(hashOf(parseExperiment(reworded))).toBe(recording.hash);
    expect(checkTrial(trial, recording).status).toBe('agrees');
    expect(checkTrial({ ...trial, hash: hashOf(parseExperiment(TEXT.replace('2s', '3s'))) }, recording).status).toBe(
      'stale',
    );
    expect(checkTrial(trial, { ...recording, kafka: '4.3.1' }).status).toBe('stale');
    expect(checkTrial(trial, null).status).toBe('missing');
  });
});

describe('terms', () => {
  const folder = mkdtempSync(join(tmpdir(), 'terms-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const termsOf = (text: string, variant: string | null = null) => {
    writeFileSync(join(folder, 'x.yaml'), text);
    return readTerms(join(folder, 'x.yaml'), variant, ['slow']);
  };

  test('may differ for a variant', () => {
    const text = 'format: 1\nchance: { batching: [end] }\nvariants: { slow: { unrunnable: too-long } }';
    expect(termsOf(text)).toEqual({ scale: null, chance: [{ name: 'batching', at: ['end'] }], unrunnable: null });
    expect(termsOf(text, 'slow').unrunnable).toBe('too-long');
  });

  test.each([
    ['chance: [batching]', 'format'],
    ['format: 1\nchance: [sticky]', 'the nearest is'],
    ['format: 1\nunrunnable: because', 'too-long'],
    ['format: 1\nvariants: { fast: {} }', 'no variant "fast"'],
  ])('refuse %j', (text, cause) => {
    expect(() => termsOf(text)).toThrow(cause);
  });

  test('scale long durations and default settings, and keep the margins', () => {
    const { steps, topics } = scaleTime(parseExperiment(`${TEXT}  - wait: 2h`), 720);
    expect(steps.slice(-2)).toEqual([
      { type: 'wait', ms: 2000 },
      { type: 'wait', ms: 10_000 },
    ]);
    expect(topics[0]!.settings).toMatchObject({ 'retention.ms': 5000, 'segment.ms': 840_000 });
  });
});

test.each([1001, 4501])('seed %i always gives the same valid experiment', (seed) => {
  const text = randomExperimentText(seed);
  expect(randomExperimentText(seed)).toBe(text);
  expect(parseExperiment(text).steps.some(({ type }) => type === 'mark')).toBe(true);
});
