import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

/** `\b` knows only ASCII, so a Russian word's edges are spelled out. */
const word = (pattern: string): RegExp => new RegExp(`(?<![а-яё])(?:${pattern})(?![а-яё])`, 'giu');
const ENDING = '(?:а|у|ом|е|ы|ов|ам|ами|ах)?';

/** What to write, and the forms that the course doesn't use for it. */
const BANNED: Record<string, RegExp> = {
  'упал, падение': word('погиб[а-я]*|гиб(?:ел|н|л)[а-я]+'),
  эксперимент: word(`опыт${ENDING}`),
  'фактор репликации, RF': word(`фактор${ENDING}(?!\\s+репликации)`),
  'min ISR': word(`(?<!как\\s)минимум${ENDING}`),
  лимит: word(`(?<!(?:за|в)\\s(?:этих\\s)?)предел${ENDING}`),
  'page cache': word('страничн[а-я]+\\s+к[еэ]ш[а-я]*'),
  'rolling restart': word('поочер[её]дн[а-я]+\\s+перезапуск[а-я]*'),
  'sticky-партиционирование': word('липк[а-я]+\\s+распределени[а-я]+'),
  'unclean-выборы': word('нечист[а-я]+\\s+выбор[а-я]*'),
  ребалансировка: word(`ребаланс${ENDING}|перебалансировк[а-я]+`),
  оффсет: word(`офсет${ENDING}`),
  консьюмер: word(`консюмер${ENDING}`),
  продюсер: word(`продьюсер${ENDING}`),
  фолловер: word(`фоловер${ENDING}`),
  хеш: word('хэш[а-я]*'),
  'min ISR (최솟값 대신)': /최[솟소]값|최소 ISR/g,
  '복제본 3개': /복제본 셋/g,
  '확인 응답': /성공 응답/g,
  강좌: /강의(?!실)/g,
  '1번 브로커가': /브로커 (?:\d+|\$\{[\w.]+\})(?:[이가은는을를의에와과도만로]|으로|부터|까지)/g,
  '로그 잘라내기': /로그 절단|트렁케이션/g,
  페일오버: /장애 조치/g,
  복제본: /[레리]플리카/g,
  '복제 계수': /복제 팩터/g,
  '액티브 세그먼트': /활성 세그먼트/g,
  '하이 워터마크': /하이워터마크/g,
  리밸런싱: /리밸런스/g,
  '보존 정책': /리텐션/g,
  오프셋: /옵셋/g,
  해시: /해쉬/g,
};

function bannedForms(text: string): string[] {
  return Object.entries(BANNED).flatMap(([wanted, pattern]) =>
    [...text.matchAll(pattern)].map(
      ({ 0: form, index }) => `line ${text.slice(0, index).split('\n').length}: «${form}» → ${wanted}`,
    ),
  );
}

/** A term's later names are there for readers who search by them. */
const withoutAliases = (text: string): string => text.replace(/(names: \[\s*'[^']*')[^\]\n]*/g, '$1');

describe('the patterns', () => {
  test.each(['Лидер погиб', 'гибель лидера', 'В опыте', 'с фактором 3', 'при минимуме 2', '브로커 1이', '이 강의는'])(
    'find «%s»',
    (text) => expect(bannedForms(text)).toHaveLength(1),
  );

  test.each([
    'гибкий и опытный',
    '1 ГиБ',
    'с фактором репликации 3',
    'как минимум одна',
    'определить в пределах партиции',
    '브로커 3대가',
    '브로커 1',
  ])('pass «%s»', (text) => expect(bannedForms(text)).toEqual([]));
});

describe('one word for each thing in', () => {
  const paths = ['content', 'src/i18n'].flatMap((root) =>
    readdirSync(root, { recursive: true, encoding: 'utf8' }).map((file) => `${root}/${file.replaceAll('\\', '/')}`),
  );
  for (const path of paths.filter((one) => /\.(mdx|yaml|ts)$/.test(one))) {
    test(path, () => {
      const text = readFileSync(path, 'utf8');
      expect(bannedForms(path.startsWith('src/i18n/glossary/') ? withoutAliases(text) : text)).toEqual([]);
    });
  }
});
