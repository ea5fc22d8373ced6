import { expect, test } from 'vitest';
import { VIEW_NAMES } from '../../../src/widgets/scene/view-names.ts';
import { SOURCES, translatedWords } from '../../../src/workshop/present/projector/view-words.ts';

test("the strip translates those of a picture's texts that are its view's words", () => {
  const texts = new Set(['лаг', 'никто не читает', 'лидер', 'billing', 'в Kafka']);
  expect(translatedWords('group', texts, 'ru', 'ko')).toEqual([
    ['никто не читает', '아무도 읽지 않음'],
    ['лаг', '랙'],
  ]);
  expect(translatedWords('stage', new Set(['리더', '랙']), 'ko', 'ru')).toEqual([['리더', 'лидер']]);
  expect(translatedWords('unlisted', texts, 'ru', 'ko')).toEqual([]);
});

test('every view has its words listed once', () => {
  expect(SOURCES.flatMap(([views]) => views).sort()).toEqual([...VIEW_NAMES].sort());
});
