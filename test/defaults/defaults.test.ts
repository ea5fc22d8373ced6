import { readSettingValue } from '@offset-zero/sim';
import { expect, test } from 'vitest';
import { KAFKA_VERSION } from '../../src/kafka/version.ts';
import { ALL_SETTINGS } from '../../src/site/reference/setting-text.ts';
import real from './defaults.json';

test('the defaults were read from the release that the engine models', () => {
  expect(real).toMatchObject({ format: 1, kafka: KAFKA_VERSION });
});

const OF_KAFKA = ALL_SETTINGS.filter(({ address }) => address !== 'producer/partitioner');

test.each(OF_KAFKA)('$address has the default of real Kafka', ({ level, name, rule }) => {
  const values: Record<string, string> = real[level];
  // The file leaves out a setting whose default is null.
  expect(name in values).toBe(rule.default !== '');
  // Kafka takes a list of assignors, and a group whose members agree uses the first.
  const value = name === 'partition.assignment.strategy' ? values[name]?.split(',')[0] : values[name];
  expect(readSettingValue(rule, value) ?? '').toBe(rule.default);
});
