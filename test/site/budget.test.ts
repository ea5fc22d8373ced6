import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fontsFor, subsetsIn } from '../../src/site/build/fonts.ts';
import { checkSite } from '../../src/site/checks/budget.check.ts';
import { readBuiltSite } from '../../src/site/checks/built-site.ts';

/** Text that gzip can bring down to about this size and no further. */
const noise = (bytes: number) => createHash('shake256', { outputLength: bytes }).update(`${bytes}`).digest('base64');

test('the budget counts what a chapter imports, its views and its own messages, and not what waits for a click', () => {
  const directory = mkdtempSync(join(tmpdir(), 'budget-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const island = '<astro-island component-url="/k/_astro/Lab.1.js"><p data-view="bars"></p></astro-island>';
  const files = {
    'ko/log/index.html': `<span class="oz-chapter-log"></span>${island}`,
    'ru/log/index.html': `<span class="oz-chapter-log"></span>${island}`,
    'ru/playground/index.html': island,
    '_astro/Lab.1.js':
      'import{a}from"./lesson.2.js";import("./editor.5.js");import("./area.bars.view.6.js");import("./map.view.7.js")',
    '_astro/lesson.2.js': `import("./lesson-ko.3.js");import("./lesson-ru.4.js");"${noise(60_000)}"`,
    '_astro/lesson-ko.3.js': noise(10_000),
    '_astro/lesson-ru.4.js': noise(20_000),
    '_astro/area.bars.view.6.js': `import("./ko.8.js");import("./ru.9.js");"${noise(15_000)}"`,
    '_astro/map.view.7.js': noise(31_000),
    '_astro/ko.8.js': noise(8_000),
    '_astro/ru.9.js': noise(9_000),
    '_astro/editor.5.js': noise(30_000),
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), text);
  }
  expect(checkSite(readBuiltSite(directory, '/k/'))).toEqual([
    {
      file: 'ru/log/index.html',
      message: expect.stringMatching(/is 10\d{4} bytes.*lesson\.2.*lesson-ru\.4.*bars\.view.*ru\.9/),
    },
  ]);
});

test('a page gets only the font subsets that draw its text', () => {
  const face = (family: string, file: string, range: string) =>
    `@font-face{font-family:${family} Variable;src:url(/${file}.woff2) format("woff2");unicode-range:${range}}`;
  const subsets = subsetsIn(
    face('Onest', 'onest', 'U+??') +
      face('JetBrains Mono', 'mono', 'U+0000-00FF') +
      face('Pretendard', 'latin', 'U+20-7e') +
      face('Pretendard', 'ga', 'U+ac00,U+ac02-ac05') +
      face('Pretendard', 'na', 'U+b098'),
  );
  expect(fontsFor('a 가', 'ko', subsets)).toEqual(['/onest.woff2', '/mono.woff2', '/ga.woff2']);
  expect(fontsFor('a 가', 'ru', subsets)).toEqual(['/onest.woff2', '/mono.woff2']);
});
