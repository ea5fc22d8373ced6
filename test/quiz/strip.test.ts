import { parseExperiment } from '@offset-zero/sim';
import { expect, test } from 'vitest';
import type { Language } from '../../src/i18n/language.ts';
import { tilesOf } from '../../src/i18n/quiz/strip.ts';
import { plainText } from '../../src/i18n/quiz/template.ts';

function strip(lang: Language, topic: string, ...steps: string[]): string[] {
  const experiment = parseExperiment(
    `format: 1\nbrokers: 2\ntopics: { t: { ${topic} } }\nproducers: { app: {} }\nsteps: [${steps.join(', ')}]`,
  );
  const markText = (mark: string) => (mark === 'named' ? [{ text: 'A', code: false, bold: false }] : undefined);
  return tilesOf(lang, experiment, experiment.steps, markText).map(({ text }) => plainText(text).replace(/\s/g, ' '));
}

const send = (fields: string): string => `{ send: { by: app, to: t, ${fields} } }`;

test('neighbouring records and waits share a tile, and only named marks get one', () => {
  const waits = ['{ wait: 1s }', '{ mark: hidden }', '{ wait: 2s }', '{ mark: named }'];
  const steps = [send('key: k, value: a'), send('key: k, value: b'), ...waits, '{ kill: 1 }'];
  expect(strip('ru', 'partitions: 1', ...steps)).toEqual(['a, b', '3 с', 'A', 'брокер 1: падение']);
  expect(strip('ko', 'partitions: 1', ...steps)).toEqual(['a, b', '3초', 'A', '브로커 1 다운']);
});

test('keys are shown where they set records apart, decide the partition or decide what compaction keeps', () => {
  const sends = ['a', 'b', 'a'].map((key) => send(`key: ${key}, value: v`));
  expect(strip('ru', 'partitions: 1', ...sends)).toEqual(['a:v, b:v, a:v']);
  const steps = [send('key: k, value: a'), send('key: k, value: null')];
  expect(strip('ru', 'cleanup.policy: compact', ...steps)).toEqual(['k:a, k:tombstone']);
  expect(strip('ru', 'partitions: 2', send('key: k, value: a'), send('key: k, value: b, partition: 1'))).toEqual([
    'k:a',
    'b → P1',
  ]);
});
