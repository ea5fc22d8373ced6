import { join } from 'node:path';
import { gradePrediction, type Json, type Prediction, parseExperiment, runExperiment } from '@offset-zero/sim';
import { describe, expect, test } from 'vitest';
import type { Language } from '../../src/i18n/language.ts';
import { Narrator } from '../../src/i18n/quiz/narrator.ts';
import { remarksOn } from '../../src/i18n/quiz/remarks.ts';
import { settingLines } from '../../src/i18n/quiz/settings.ts';
import { fillTemplate, placeholdersOf, plainText, TemplateError } from '../../src/i18n/quiz/template.ts';
import { clusterLines, stepLines } from '../../src/i18n/setup/lines.ts';
import { loadWording } from '../../src/site/quiz-wording.ts';
import { projectOf, QUIZZES, variantsOf, WORDINGS } from './fixtures.ts';

const plain = (spans: Parameters<typeof plainText>[0]) => plainText(spans).replace(/\s/g, ' ');
const filled = (lang: Language, template: string, x: Json) => plain(fillTemplate(lang, template, () => x));

describe('templates', () => {
  test('Russian words agree with the count', () => {
    expect([1, 2, 5, 11, 21].map((x) => filled('ru', '{x} {x:запись|записи|записей}', x))).toEqual([
      '1 запись',
      '2 записи',
      '5 записей',
      '11 записей',
      '21 запись',
    ]);
  });

  test('Korean particles agree with what precedes them, code included', () => {
    expect([1, 2].map((x) => filled('ko', '브로커 {x}{이/가}', x))).toEqual(['브로커 1이', '브로커 2가']);
    expect([0, 'all'].map((x) => filled('ko', '`acks={x}`{으로/로}', x))).toEqual(['acks=0으로', 'acks=all로']);
  });

  test('numbers are set for reading, except in code', () => {
    expect(filled('ru', '{x} `{x}` {x:duration}', 30000)).toBe('30 000 30000 30 с');
    expect(filled('ru', '{x}', [1, 2, 3])).toBe('1, 2 и 3');
    expect(filled('ko', '{x:duration}', '7d')).toBe('7일');
  });

  test('a value is never read as markup', () => {
    expect(fillTemplate('ru', '\\{**{x}**', () => '`{y}`<b>')).toEqual([
      { text: '{', code: false, bold: false },
      { text: '`{y}`<b>', code: false, bold: true },
    ]);
  });

  test.each(['{x', 'x}', '`x', '**x', '{x:hours}', '{x:one|two}', '{이/를}'])('%s is refused', (template) => {
    expect(() => placeholdersOf(template)).toThrow(TemplateError);
  });
});

test.each([
  ['choice', ['kept'], ['2 lost']],
  ['number', 3, ['Sent']],
  ['number', 9, ['Other']],
  ['set', ['first'], ['Not first', 'Also v0, v1']],
  ['events', ['down', 'cut', 'elected'], ['C before D']],
] as const)('the feedback of a %s quiz addresses %j', (kind, given, remarks) => {
  const [quiz] = variantsOf<Prediction>(QUIZZES[kind]);
  const content = join(projectOf({ 'ru/quizzes/q.yaml': WORDINGS[kind] }), 'content');
  const narrator = new Narrator(
    'ru',
    loadWording(content, 'ru', 'q', quiz).wording,
    quiz,
    runExperiment(quiz.experiment),
  );
  const made = gradePrediction(quiz, given).mistakes.flatMap((mistake) => remarksOn(narrator, mistake));
  expect(made.flatMap(({ paragraphs }) => paragraphs.map(plain))).toEqual(remarks);
});

describe('the setup', () => {
  const told = (lang: Language, quiz: Parameters<typeof stepLines>[1]) =>
    stepLines(lang, quiz, () => undefined).map(({ when, text }) => `${when} ${plain(text)}`.replace(/\s/g, ' ').trim());

  test('is told from the experiment of the variant', () => {
    const quiz = variantsOf(QUIZZES.choice)[3]!;
    expect([...clusterLines('ru', quiz.experiment), ...settingLines('ru', quiz)].map(plain)).toEqual([
      '3 брокера',
      'Топик orders: 1 партиция на брокерах 1, 2 и 3, лидер — брокер 1',
      'acks=all',
    ]);
    expect(told('ru', quiz).slice(3)).toEqual([
      'app отправляет 3 записи v0, v1, v2 с ключом b',
      'через 1 с Процесс брокера 1 падает',
      'Проходит ещё 15 с',
    ]);
  });

  test('tells a setting once where all the consumers agree on it', () => {
    const consumer = (records: number) => `{ topic: t, auto.offset.reset: earliest, max.poll.records: ${records} }`;
    const text = `{ format: 1, brokers: 1, topics: { t: {} }, consumers: { a: ${consumer(1)}, b: ${consumer(2)} } }`;
    const quiz = variantsOf(QUIZZES.choice)[0]!;
    const setup = { ...quiz.setup, settings: null };
    expect(settingLines('ru', { ...quiz, setup, experiment: parseExperiment(text) }).map(plain)).toEqual([
      'auto.offset.reset=earliest',
      'a: max.poll.records=1',
      'b: max.poll.records=2',
    ]);
  });

  test('says where the replicas of a wide topic are', () => {
    const topicLine = (lang: Language, partitions: number) => {
      const text = `{ format: 1, brokers: 5, topics: { t: { partitions: ${partitions}, replication.factor: 3 } }, steps: [] }`;
      return plain(clusterLines(lang, parseExperiment(text))[1]!);
    };
    for (const lang of ['ko', 'ru'] as const) {
      expect(topicLine(lang, 5)).toMatch(/: P0: 1,2,3 P1: 2,3,4 P2: 3,4,5 P3: 4,5,1 P4: 5,1,2$/);
      expect(topicLine(lang, 50)).toMatch(/P7: [\d,]+ …$/);
    }
  });

  test('ends at the mark that the quiz names', () => {
    expect(told('ko', variantsOf(`${QUIZZES.set}setup: { through: calm }`)[0])).toEqual([
      'app이 키 a로 레코드 first를 보냅니다',
      '1초가 더 지납니다',
    ]);
  });

  test('keeps a key as typed, whatever it holds', () => {
    const [quiz] = variantsOf(QUIZZES.set);
    const experiment = parseExperiment(
      'format: 1\nbrokers: 1\ntopics: { t: {} }\nproducers: { p: {} }\nsteps: [send: { by: p, to: t, key: "`{a}**\\\\", value: v }]',
    );
    expect(told('ru', { ...quiz, experiment })).toEqual(['p отправляет запись v с ключом `{a}**\\']);
  });
});
