import { expect, test } from 'vitest';
import { TERM_IDS, TERMS, termNamed } from '../../src/i18n/glossary/terms.ts';
import { termsByLetter } from '../../src/site/reference/alphabet.ts';
import { exampleOf, loadCandidate } from '../../src/site/reference/setting-examples.ts';
import { ALL_SETTINGS, defaultGloss, defaultText, rangeText } from '../../src/site/reference/setting-text.ts';

const setting = (address) => ALL_SETTINGS.filter((each) => each.address === address)[0];

test('an English name leads to one term, with or without its abbreviation', () => {
  for (const id of TERM_IDS) for (const name of TERMS[id].names) expect(termNamed(name)).toBe(id);
  expect(termNamed('High watermark, HW')).toBe('watermark');
  expect(termNamed('teapot')).toBeUndefined();
});

test('Korean terms are filed under their first consonant, and Latin ones last', () => {
  const letters = termsByLetter('ko');
  expect(letters.find(({ ids }) => ids.includes('skew'))?.letter).toBe('ㅅ');
  expect(letters.at(-1)).toMatchObject({ letter: 'A–Z', ids: expect.arrayContaining(['isr', 'acks']) });
});

test('defaults are written as Kafka writes them, and explained in their units', () => {
  expect(defaultText(setting('topic/flush.messages'))).toBe('9223372036854775807');
  expect(defaultGloss('ko', setting('broker/leader.imbalance.check.interval.seconds'))).toBe('5분');
  expect(defaultGloss('ko', setting('topic/retention.bytes'))).toBeUndefined();
  expect(rangeText('ko', setting('consumer/session.timeout.ms'))).toBe('6,000 ~ 1,800,000');
});

test('an experiment that compares values of a setting is preferred to one that only sets it', () => {
  const [unset, sets, compares] = ['acks-healthy', 'acks-whole-isr', 'acks-leader-dies'].map((name) =>
    loadCandidate(`content/experiments/${name}.yaml`),
  );
  const acks = setting('producer/acks');
  expect(exampleOf(acks, [unset, sets, compares])).toBe('acks-leader-dies');
  expect(exampleOf(acks, [unset, sets])).toBe('acks-whole-isr');
  expect(exampleOf(acks, [unset])).toBeUndefined();
});

test('the experiments for the myths about defaults leave those settings alone', () => {
  expect(loadCandidate('content/experiments/acks-healthy.yaml').runs[0].producers[0].settings).toEqual({});
  expect(loadCandidate('content/experiments/acks-whole-isr.yaml').runs[0].config).toEqual({});
});
