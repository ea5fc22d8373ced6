import { readdirSync, readFileSync } from 'node:fs';
import { experimentData, parseExperiment, settingAt, Timeline, withSettings } from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import { loadExperiment } from '../../src/disk/course-files.ts';
import { offsetAt } from '../../src/widgets/playground/editor/field.ts';
import { placedClaims, readText } from '../../src/widgets/playground/editor/reading.ts';
import { rewriteText } from '../../src/widgets/playground/editor/rewrite.ts';
import { textOf } from '../../src/widgets/playground/editor/text.ts';
import { brokenClaims } from '../../src/widgets/playground/state/claims.ts';
import { removed, resized, withoutBroker, withSetting } from '../../src/widgets/playground/state/edits.ts';

const TEXT = `# Наш кластер
format: 1
brokers: 3 # 랙 없음
topics:
  # the busy one
  orders: { partitions: 2, replication.factor: 3 }
producers:
  app:
    acks: 1 # legacy

steps:
  # first
  - send: { by: app, to: orders, key: 007, value: one }
  - wait: 2s # second
`;
const COMMENTS = TEXT.match(/#.*/g) ?? [];
const written = parseExperiment(TEXT);

describe('rewriting', () => {
  test('changes only what differs', () => {
    expect(rewriteText(TEXT, written)).toBe(TEXT);
    const changed = withSettings(written, { acks: 'all', 'min.insync.replicas': 2 });
    const acted = { ...changed, actions: [{ atMs: 500, step: { type: 'kill' as const, brokers: [1] } }] };
    expect(rewriteText(TEXT, acted)).toBe(
      `${TEXT.replace('007', '"007"').replace('acks: 1', 'acks: all').replace('factor: 3', 'factor: 3, min.insync.replicas: 2')}actions:\n  - { at: 500ms, kill: 1 }\n`,
    );
  });

  test('keeps replicas where they are when a broker is added', () => {
    const grown = { ...written, brokers: [...written.brokers, { id: 4, rack: null }] };
    const text = rewriteText(TEXT, grown);
    expect(parseExperiment(text)).toEqual(grown);
    expect(text).toContain('brokers: 4 # 랙 없음');
  });

  test('gives any experiment, and loses no comment', () => {
    const names = readdirSync('content/experiments').filter((_, index) => index % 8 === 0);
    expect(names.length).toBeGreaterThan(5);
    for (const name of names) {
      const experiment = loadExperiment(`content/experiments/${name}`);
      const text = rewriteText(TEXT, experiment);
      expect(experimentData(parseExperiment(text)), name).toEqual(experimentData(experiment));
      for (const comment of COMMENTS) expect(text, name).toContain(comment);
    }
  });
});

describe('params', () => {
  const FILE = `format: 1
params: { acks: 1, rf: 2, lag: 10000, pause: 2s }
variants:
  acks-all: { acks: all }
  as-was: { acks: 1 }
  wide: { rf: 3, lag: 20000 }
  slow: { pause: 9s }
brokers: 4
config: { replica.lag.time.max.ms: $lag }
topics:
  orders: { partitions: 1, replication.factor: $rf }
producers:
  app: { acks: $acks }
  other: { acks: $acks }
steps:
  - kill: 4
  - wait: $pause
  - start: [ 3, 4 ]
`;
  const file = parseExperiment(FILE);
  /** What the rewritten file gives at an address: as it stands, then in each of these variants. */
  function valuesAt(changed, address, ...variants) {
    const text = rewriteText(FILE, changed);
    const base = parseExperiment(text);
    expect(Object.keys(base.variants)).toEqual(Object.keys(file.variants));
    return [base, ...variants.map((name) => parseExperiment(text, base.variants[name]))].map((one) =>
      settingAt(one, address),
    );
  }

  test('take a new value as their default, and nothing else changes', () => {
    expect(rewriteText(FILE, withSettings(file, { acks: 0 }))).toBe(FILE.replace('acks: 1, rf', 'acks: "0", rf'));
    const wider = resized(file, file.topics[0], 1, 4);
    expect(rewriteText(FILE, wider)).toBe(FILE.replace('rf: 2', 'rf: 4'));
  });

  test('go on serving their variants when only one of their places changes', () => {
    const changed = withSettings(file, { 'app/acks': 0 });
    expect(valuesAt(changed, 'app/acks', 'acks-all', 'as-was', 'wide')).toEqual(['0', 'all', '1', '0']);
    expect(valuesAt(changed, 'other/acks', 'acks-all', 'as-was', 'wide')).toEqual(['1', 'all', '1', '1']);
  });

  test('outlast a return to the default, a placement by hand, and the removal of steps around them', () => {
    expect(valuesAt(withSetting(file, 'producer', 'app', 'acks'), 'app/acks', 'as-was')).toEqual(['all', '1']);
    const lag = 'replica.lag.time.max.ms';
    expect(valuesAt(withSetting(file, 'broker', '', lag), lag, 'wide')).toEqual([30_000, 20_000]);
    const placed = withSettings(file, { 'orders/replicas': '4:2' });
    expect(valuesAt(placed, 'orders/replicas', 'wide', 'slow')).toEqual(['4:2', '1:2:3', '4:2']);
    expect(rewriteText(FILE, withoutBroker(file, 4))).toContain('steps:\n  - wait: $pause\n  - start: 3\n');
  });

  test('that have no place left take their variants with them, and the author is told', () => {
    const experiment = removed(removed(file, 'producer', 'app'), 'producer', 'other');
    const { text, lostVariants } = textOf({ experiment, text: FILE });
    expect(lostVariants).toEqual(['acks-all', 'as-was']);
    expect(text).not.toContain('acks');
  });

  test("of the course's own files give each variant what it gave, whatever setting is changed", () => {
    const texts = readdirSync('content/experiments').map((name) => readFileSync(`content/experiments/${name}`, 'utf8'));
    const varied = texts.filter((text) => text.includes('variants:'));
    expect(varied.length).toBeGreaterThan(10);
    for (const text of varied) {
      const base = parseExperiment(text);
      for (const params of Object.values(base.variants)) {
        // The form is given the values of one variant.
        const changed = parseExperiment(text, params);
        const rewritten = rewriteText(text, changed);
        const after = parseExperiment(rewritten);
        expect(experimentData(after), rewritten).toEqual(experimentData(changed));
        for (const [name, own] of Object.entries(base.variants)) {
          const wanted = experimentData(parseExperiment(text, { ...params, ...own }));
          expect(experimentData(parseExperiment(rewritten, after.variants[name])), rewritten).toEqual(wanted);
        }
      }
    }
  });
});

test.each([
  ['brokers', 'brokers: 3', 'brokers: 10', 3],
  ['partitions', 'partitions: 2', 'partitions: 61', 6],
  ['records', 'value: one', 'value: one, count: 2001', 13],
])("the playground's limit on %s is told at its line", (limit, within, past, line) => {
  expect(readText(TEXT.replace(within, past))).toMatchObject({ problems: [{ code: 'playground-limit', limit, line }] });
});

test('a claim that the terminal would fail is told at its line', () => {
  const text = `${TEXT}expect:\n  sends.count: 1\n  ledger.count: { min: 2 }\n  partitions.order-0.leader: 1\n`;
  expect(placedClaims(text, brokenClaims(new Timeline(parseExperiment(text))))).toMatchObject([
    { line: 17, found: 1 },
    { line: 18, unknown: 'order-0', nearest: 'orders-0' },
  ]);
});

test("a mistake has its place, and Kafka's own files are never quoted", () => {
  const text = TEXT.replace('acks: 1', 'ack: 1');
  expect(readText(text)).toMatchObject({
    problems: [{ code: 'unknown-setting', line: 9, column: 5, nearest: 'acks' }],
  });
  expect(text.slice(offsetAt(text, 9, 5))).toMatch(/^ack: 1/);
  expect(readText('ssl.key.password=hunter2\nacks=1')).toEqual({ kind: 'importable' });
  expect(JSON.stringify(readText('ssl.key.password=hunter2'))).not.toContain('hunter2');
  expect(readText('['.repeat(20_000))).toMatchObject({ problems: [{ code: 'syntax' }] });
});
