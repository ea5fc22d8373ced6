import { expect, test } from 'vitest';
import { checkAnchors } from '../../src/site/checks/anchors.check.ts';
import { checkSources as checkLessons } from '../../src/site/checks/lessons.check.ts';
import { describeLesson, splitLessons } from '../../src/site/lessons.ts';
import { termPlacesIn } from '../../src/site/reference/term-places.ts';
import { describeFinding } from '../../src/site/source/finding.ts';
import { parsePage } from '../../src/site/source/source-page.ts';
import { mergedReading, NOTHING_READ, toReading } from '../../src/widgets/progress/reading.ts';

const chapter = (blocks: string[], slug = 'log', order = 1) =>
  parsePage('ru', `${slug}.mdx`, `---\npart: log\norder: ${order}\n---\n${blocks.join('\n\n')}`);

test('the opening belongs to the first lesson, an anchor to the heading after it, and a fold takes no time', () => {
  const long = 'слово '.repeat(400);
  const { tree } = chapter([
    'Вступление',
    '## Первый `урок` [#one]',
    '<Scene name="a" />',
    '<Anchor id="old" />',
    '## Второй [#two]',
    '<Optional />',
    '### Раздел [#part]',
    `<More title="a">\n${long}\n</More>`,
  ]);
  const lessons = splitLessons(tree);
  expect(lessons.map(({ nodes }) => nodes.map((node) => ('name' in node ? node.name : node.type)))).toEqual([
    ['paragraph', 'heading', 'Scene'],
    ['heading', 'Anchor', 'Optional', 'heading', 'More'],
  ]);
  expect(lessons.map(describeLesson)).toEqual([
    { anchor: 'one', title: 'Первый урок', minutes: 2, isOptional: false },
    { anchor: 'two', title: 'Второй', minutes: 1, isOptional: true },
  ]);
});

test('a lesson inside a fold and a stray <Optional /> are refused', () => {
  const page = chapter(['## A [#a]', 'Текст', '<Optional />', '<More title="a">\n## B [#b]\n</More>']);
  expect(checkLessons({ root: '.', pages: [page] }).map(describeFinding)).toEqual([
    expect.stringMatching(/log.mdx:9: <Optional \/> goes/),
    expect.stringMatching(/log.mdx:12: A "##" heading begins a lesson/),
  ]);
});

test('a released anchor may be a heading, a quiz or an <Anchor>, but not missing or twice', () => {
  const page = chapter(['## A [#a]', '<Quiz name="q" />', '<Anchor id="old" />', '<Anchor id="a" />']);
  expect(checkAnchors(page, ['a', 'quiz-q', 'old', 'lost']).map(describeFinding)).toEqual([
    'content/ru/log.mdx:11: The page already has the anchor #a.',
    expect.stringContaining('The released anchor #lost is gone'),
  ]);
});

test('a term is taught at its first <NewTerm> in the course, or else where its chapter says most of it', () => {
  const term = '<NewTerm name="сегмент" en="segment">…</NewTerm>';
  const log = chapter(['## A [#a]', 'Брокер.', '## Что делают брокеры [#b]', term], 'log', 1);
  const places = termPlacesIn([chapter([term], 'segments', 6), log], 'ru');
  expect([places.segment, places.broker]).toEqual([
    { chapter: 'log', anchor: 'term-segment' },
    { chapter: 'log', anchor: 'b' },
  ]);
});

test('damaged reading keeps what is sound, and a merge loses nothing', () => {
  for (const value of [null, 7, 'text', [], { last: {}, finished: 1 }]) expect(toReading(value)).toEqual(NOTHING_READ);
  const last = { chapter: 'log', anchor: 'a', number: 1, count: 2, atMs: 9 };
  const ours = toReading({ last, finished: { log: ['a', 5], keys: 'b' } });
  const theirs = { last: { ...last, anchor: 'b', atMs: 3 }, finished: { log: ['b', 'a'], isr: ['c'] } };
  expect(mergedReading(ours, theirs)).toEqual({ last, finished: { log: ['a', 'b'], isr: ['c'] } });
});
