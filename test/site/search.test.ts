import { expect, test } from 'vitest';
import { Finder } from '../../src/site/search/finder.ts';
import { readPage } from '../../src/site/search/read-page.ts';
import { stemOf, wordsOf } from '../../src/site/search/words.ts';

test.each([
  '파티션 파티션이 파티션에서는 파티션들을 파티션이란',
  '재시도 재시도하면 재시도합니다',
  'запись записи записью записей записями Записях',
  'смещение смещения смещений смещением',
  'надёжный надежные надёжного',
  'retry retries',
  'rebalance rebalances rebalancing',
  'NOT_ENOUGH_REPLICAS NotEnoughReplicasException',
])('these are forms of one word: %s', (forms) => {
  expect(new Set(wordsOf(forms).map(({ text }) => stemOf(text))).size).toBe(1);
});

test("a tool's name is one word, and other hyphens part words", () => {
  expect(wordsOf('kafka-dump-log in-sync').map(({ text }) => text)).toEqual(['kafkadumplog', 'in', 'sync']);
});

const page = (slug: string, body: string) =>
  readPage(slug, `<main><div class="oz-title"><h1>${slug}</h1></div>${body}</main>`);

test('a page is read by section, without widgets, cards or what is marked', () => {
  const { sections } = page(
    'log',
    `<p>Один<template>карточка</template></p><p>два</p><astro-island>виджет</astro-island>
    <h2 id="next">Дальше</h2><p>три <code>a&lt;b</code></p><pre><code><div>ls</div><div>cd</div></code></pre><nav data-search-ignore>меню</nav>
    <div class="oz-entry" id="term"><b>Термин</b> значение</div>`,
  );
  expect(sections).toEqual([
    { anchor: '', heading: '', text: 'Один два', code: '' },
    { anchor: 'next', heading: 'Дальше', text: 'три a<b', code: 'ls cd' },
    { anchor: 'term', heading: 'Термин', text: 'значение', code: '', isEntry: true },
  ]);
});

test('text after a scene, in a fold and in a new term has an anchor of its own, and a myth is quoted as one', () => {
  const { sections } = page(
    'log',
    `<h2 id="one">Урок</h2><p>вопрос</p><div id="text--1"></div><p>ответ</p>
    <details><summary>Детали</summary><div id="text--2"></div><p>внутри</p></details>
    <div class="oz-new-term" id="term-log"><dt><a class="oz-term">лог</a></dt><dd>значение</dd></div>
    <p data-search-prefix="Миф: ">ложь</p>`,
  );
  expect(sections.map(({ anchor, heading, text }) => [anchor, heading, text])).toEqual([
    ['one', 'Урок', 'вопрос'],
    ['text--1', 'Урок', 'ответ Детали Миф: ложь'],
    ['text--2', 'Урок', 'внутри'],
    ['term-log', 'лог', 'значение'],
  ]);
});

const finder = new Finder({
  format: 1,
  pages: [
    page('shelf', '<p>Начало. Книги стоят на полках, 책꽂이에 있습니다.</p>'),
    page('desk', '<p>Книга лежит.</p>'),
  ],
  terms: [{ names: ['полка', 'стеллаж', 'book shelf', '책 꽂이'], chapter: 'shelf' }],
});

test.each(['стеллажами', 'book shelfs', '책꽂이가', '책 꽂이'])('any name of a term finds the others: %s', (query) => {
  const [found, ...others] = finder.find(query);
  expect([found?.page.slug, others]).toEqual(['shelf', []]);
  const excerpt = found?.places[0]?.excerpt.map(({ text, isMatch }) => (isMatch ? `[${text}]` : text)).join('');
  expect(excerpt).toBe('Книги стоят на [полках], [책꽂이에] 있습니다.');
});

test.each(['', '   ', '§0§', '(*[\\', 'ㅋㅋ', '__proto__', 'constructor', 'я'.repeat(200)])(
  'finds nothing, and does not fail, for odd input %#',
  (query) => expect(finder.find(query)).toEqual([]),
);
