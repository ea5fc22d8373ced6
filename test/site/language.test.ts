import { describe, expect, test } from 'vitest';
import { formatBytes, formatDuration, formatList, formatNumber } from '../../src/i18n/format.ts';
import { particle, withParticle } from '../../src/i18n/korean.ts';
import { numberMessages } from '../../src/i18n/number/index.ts';
import { counted } from '../../src/i18n/russian.ts';
import { readNumber } from '../../src/i18n/typed-number.ts';

const plain = (text: string) => text.replaceAll('\u00a0', ' ');

describe('Russian plurals', () => {
  test.each(['0 записей', '1 запись', '2 записи', '5 записей', '11 записей', '21 запись', '112 записей', '1,5 записи'])(
    '%s',
    (phrase) => {
      const count = Number.parseFloat(phrase.replace(',', '.'));
      expect(plain(counted(count, 'запись', 'записи', 'записей'))).toBe(phrase);
    },
  );

  test('a fraction can have a form of its own', () => {
    expect(plain(counted(1.5, 'новая', 'новые', 'новых', 'новой'))).toBe('1,5 новой');
  });
});

describe('Korean particles', () => {
  const subjects = `레코드가 파티션이 0이 1이 2가 3이 4가 5가 6이 7이 8이 9가 10이 12가 20이 1,000이 0.5가 1.20이
    1000000000000가 orders-0이 k2가 ISR이 ELR이 HW가 JVM이 acks가 acks=all이 ack이 topic이 offset이 leader가 null이 app이
    group이 one이 two가 wait가 log가 lag이 earliest가 200ms가 16KiB가 20%가 Kafka가 TimeoutException이
    NOT_ENOUGH_REPLICAS가 파티션(key)이 "m"이 ３이 стол이 ключ가`.split(/\s+/);
  test.each(subjects)('%s', (phrase) => {
    expect(withParticle(phrase.slice(0, -1), '이/가')).toBe(phrase);
  });

  test('ㄹ takes 로, like a vowel', () => {
    const words = [1, 2, 3, 7, 10, 'all', '파일', '토픽'];
    expect(words.map((word) => particle(word, '으로/로')).join(' ')).toBe('로 로 으로 로 으로 로 로 으로');
  });

  test('decomposed Hangul is read as composed, and kept as it was', () => {
    const word = '토픽'.normalize('NFD');
    expect(withParticle(word, '을/를')).toBe(`${word}을`);
  });
});

describe('formats', () => {
  test('numbers', () => {
    expect(formatNumber('ko', 1234567.5)).toBe('1,234,567.5');
    expect(plain(formatNumber('ru', 1234567.5))).toBe('1 234 567,5');
    expect(formatNumber('ru', -0)).toBe('0');
  });

  test('lists', () => {
    expect([[], [1], [1, 2], [2, 3], [1, 2, 3]].map((items) => formatList('ko', items))).toEqual([
      '',
      '1',
      '1과 2',
      '2와 3',
      '1, 2, 3',
    ]);
    expect(formatList('ko', [1, 2, 3], 'or')).toBe('1, 2 또는 3');
    expect(formatList('ru', [1, 2, 3])).toBe('1, 2 и 3');
    expect(formatList('ru', [1, 2], 'or')).toBe('1 или 2');
  });

  test.each([
    [0, '0ms', '0 мс'],
    [250, '250ms', '250 мс'],
    [999.99, '1초', '1 с'],
    [1500, '1.5초', '1,5 с'],
    [59_999, '1분', '1 мин'],
    [150_000, '2분 30초', '2 мин 30 с'],
    [3_601_000, '1시간', '1 ч'],
    [7 * 86_400_000, '7일', '7 дн.'],
    [90_000_000, '1일 1시간', '1 дн. 1 ч'],
    [-2000, '−2초', '−2 с'],
  ])('%d ms', (ms, ko, ru) => {
    expect([formatDuration('ko', ms), plain(formatDuration('ru', ms))]).toEqual([ko, ru]);
  });

  test.each([
    [61, '61바이트', '61 Б'],
    [1536, '1.5KiB', '1,5 КиБ'],
    [2 ** 20 - 1, '1MiB', '1 МиБ'],
    [2 ** 30, '1GiB', '1 ГиБ'],
  ])('%d bytes', (bytes, ko, ru) => {
    expect([formatBytes('ko', bytes), plain(formatBytes('ru', bytes))]).toEqual([ko, ru]);
  });
});

describe('typed numbers', () => {
  test.each([
    ['0,5', 0.5],
    ['0,500', 0.5],
    ['.5', 0.5],
    ['30 000', 30000],
    ['30\u202f000,5', 30000.5],
    ['1,000,000', 1e6],
    ['３', 3],
    ['－１．５', -1.5],
    [' −1 ', -1],
    ['-0', 0],
  ])('%s is read in both languages', (typed, value) => {
    expect(readNumber('ko', typed)).toEqual({ ok: true, value });
    expect(readNumber('ru', typed)).toEqual({ ok: true, value });
  });

  test('30,000 is thirty thousand in Korean, and unclear in Russian', () => {
    expect(readNumber('ko', '30,000')).toEqual({ ok: true, value: 30000 });
    expect(readNumber('ru', '30,000')).toEqual({ ok: false, reason: 'ambiguous' });
    expect(readNumber('ru', '30.000')).toEqual({ ok: false, reason: 'ambiguous' });
  });

  test.each(['30s', '3만', '1 2', '1,2,3', '0x10', '1e3', '2³', '-', 'Infinity', '9'.repeat(400)])(
    '%s is not read in part',
    (typed) => expect(readNumber('ko', typed)).toEqual({ ok: false, reason: 'notANumber' }),
  );

  test('a refusal has a reason that names the limit', () => {
    const limits = { integer: true, min: 1, max: 5 };
    const reasons = [' ', '1,5', '0', '6'].map((typed) => readNumber('ru', typed, limits));
    expect(reasons.map((result) => !result.ok && numberMessages.ru[result.reason](limits))).toEqual([
      'Введите число.',
      'Введите целое число.',
      'Введите число не меньше 1.',
      'Введите число не больше 5.',
    ]);
  });
});
