import { readFileSync } from 'node:fs';
import { parseExperiment, partitionStays, readingOrder, runExperiment } from '@offset-zero/sim';
import { describe, expect, it } from 'vitest';
import { parseRecording } from '../../src/kafka/recording-file.ts';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');

function lesson(name, variant) {
  const text = read(`content/experiments/${name}.yaml`);
  return parseExperiment(text, parseExperiment(text).variants[variant]);
}

describe('60 keyless records of 1,000 bytes, sent one by one', () => {
  const switchesOf = (sends) => partitionStays(sends.map(({ partition }, id) => ({ id, partition }))).slice(1);

  it('change partition only after multiples of 16, and not after every one', () => {
    const experiment = lesson('keys-sticky');
    const runs = Array.from({ length: 20 }, (_, seed) => switchesOf(runExperiment({ ...experiment, seed }).sends));
    expect(new Set(runs.flat().map(({ first }) => first))).toEqual(new Set([16, 32, 48]));
    expect(runs.some((switches) => switches.length < 3)).toBe(true);
  });

  it('did the same on real Kafka', () => {
    const { sends } = parseRecording(read('test/recordings/keys-sticky.json')).observation.end;
    expect(sends.filter(({ result }) => result === 'acked')).toHaveLength(60);
    expect(switchesOf(sends).filter(({ first }) => first % 16 !== 0)).toEqual([]);
  });
});

describe('the order of reading', () => {
  function overtakers(name, variant, group, field) {
    const { facts, ledger } = runExperiment(lesson(name, variant));
    return readingOrder(facts, ledger, group)
      .filter((one) => one[field].length > 0)
      .map(({ record }) => `${ledger[record].key} ${ledger[record].value}`);
  }

  it('differs from the order of sending only across partitions', () => {
    expect(overtakers('partitions-split', undefined, 'late', 'overtook')).not.toEqual([]);
    expect(overtakers('partitions-split', undefined, 'late', 'overtookOwnKey')).toEqual([]);
    expect(overtakers('partitions-split', undefined, 'live', 'overtook')).toEqual([]);
    expect(overtakers('partitions-split', 'one', 'late', 'overtook')).toEqual([]);
  });

  it('breaks within a key that moves while its old records wait', () => {
    expect(overtakers('keys-repartition', undefined, 'billing', 'overtookOwnKey')).toEqual(['o2 paid']);
    expect(overtakers('keys-repartition', 'unchanged', 'billing', 'overtookOwnKey')).toEqual([]);
    expect(overtakers('keys-repartition', 'drained', 'billing', 'overtookOwnKey')).toEqual([]);
  });
});
