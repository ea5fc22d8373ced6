import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fidelityMessages } from '../../src/i18n/fidelity/index.ts';
import { readRecording } from '../../src/kafka/recording-file.ts';
import { checkTrial } from '../../src/kafka/recordings.ts';
import { loadTrial } from '../../src/kafka/trials.ts';
import { momentsOf, splitPath } from '../../src/site/fidelity/moments.ts';
import { withSlugs } from '../../src/site/fidelity/reports.ts';
import { tally, verdictOf } from '../../src/site/fidelity/tally.ts';
import { valueText } from '../../src/site/fidelity/value-text.ts';
import { yamlPieces } from '../../src/site/fidelity/yaml-pieces.ts';

const FILE = 'test/kafka/cases/lone-copy.yaml';

describe('the comparison pages', () => {
  test('a lesson keeps its address when a case has the same name', () => {
    const entries = withSlugs([
      { source: 'lesson', file: 'content/experiments/twin.yaml' },
      { source: 'case', file: 'test/kafka/cases/twin.yaml' },
    ]);
    expect(entries.map(({ slug }) => slug)).toEqual(['twin', 'case-twin']);
  });

  test('a missing or stale recording is never counted as agreement', () => {
    const trial = loadTrial(FILE);
    const fresh = checkTrial(trial);
    const missing = checkTrial(trial, null);
    const stale = checkTrial({ ...trial, hash: 'edited' }, readRecording(trial));
    expect([[fresh], [fresh, missing], [fresh, stale], []].map(verdictOf)).toEqual([
      'agrees',
      'missing',
      'stale',
      'unreadable',
    ]);
    expect(tally([fresh, missing, stale])).toMatchObject({
      runs: { agrees: 1, missing: 1, stale: 1 },
      compared: 1,
      values: fresh.rows.length,
    });
  });

  test('an unchanged value is left out only if it agrees', () => {
    const rows = ['first', null].flatMap((mark) => [
      { mark, path: 'partitions.t-0.leader', kafka: 1, engine: 1, agrees: true },
      { mark, path: 'partitions.t-0.isr', kafka: [1], engine: [1, 2], agrees: false },
    ]);
    expect(momentsOf(rows)[1]).toMatchObject({ unchanged: 1, differing: 1, groups: [{ lines: [{ field: 'isr' }] }] });
  });

  test("a topic's name may hold dots", () => {
    expect(splitPath('partitions.shop.orders-0.replicas.2.records')).toEqual({
      subject: { kind: 'replica', name: 'shop.orders-0', broker: '2' },
      field: 'records',
    });
  });

  test('shortening a list never hides its first difference', () => {
    const kafka = Array.from({ length: 50 }, (_, offset) => [offset, null, `v${offset}`]);
    const line = { mark: null, path: '', field: 'records', kafka, engine: kafka.slice(0, 40), agrees: false };
    expect(valueText(line, 'kafka', fidelityMessages.ru)).toContain('39: v39\n40: v40');
    expect(valueText(line, 'engine', fidelityMessages.ru)).toMatch(/39: v39$/);
  });

  test('colouring keeps every character of the file', () => {
    const source = readFileSync(FILE, 'utf8');
    expect(yamlPieces(source).reduce((all, { text }) => all + text, '')).toBe(source);
  });
});
