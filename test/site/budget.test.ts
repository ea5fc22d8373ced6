import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Timeline } from '@offset-zero/sim';
import { expect, onTestFinished, test } from 'vitest';
import { loadExperiment } from '../../src/files/experiment-file.ts';
import { fontsFor, subsetsIn } from '../../src/site/build/fonts.ts';
import { withLightIslands } from '../../src/site/build/light-islands.ts';
import { privateNames } from '../../src/site/build/private-names.ts';
import { checkSite } from '../../src/site/checks/budget.check.ts';
import { readBuiltSite } from '../../src/site/checks/built-site.ts';

/** Text that gzip can bring down to about this size and no further. */
const noise = (bytes: number) => createHash('shake256', { outputLength: bytes }).update(`${bytes}`).digest('base64');

test('the budget counts what a chapter imports and its own messages, and not what waits for a click', () => {
  const directory = mkdtempSync(join(tmpdir(), 'budget-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const island = '<astro-island component-url="/k/_astro/Lab.1.js"></astro-island>';
  const files = {
    'ko/log/index.html': `<span class="oz-chapter-log"></span>${island}`,
    'ru/log/index.html': `<span class="oz-chapter-log"></span>${island}`,
    'ru/playground/index.html': island,
    '_astro/Lab.1.js': 'import{a}from"./lesson.2.js";import("./editor.5.js")',
    '_astro/lesson.2.js': `import("./lesson-ko.3.js");import("./lesson-ru.4.js");"${noise(60_000)}"`,
    '_astro/lesson-ko.3.js': noise(10_000),
    '_astro/lesson-ru.4.js': noise(20_000),
    '_astro/editor.5.js': noise(30_000),
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), text);
  }
  expect(checkSite(readBuiltSite(directory, '/k/'))).toEqual([
    { file: 'ru/log/index.html', message: expect.stringMatching(/is 8\d{4} bytes.*lesson\.2\.js.*lesson-ru\.4\.js/) },
  ]);
});

test('no name that the build shortens is in anything that a run hands out', () => {
  const names = privateNames();
  expect(Object.keys(names).length).toBeGreaterThan(50);
  expect(new Set(Object.values(names)).size).toBe(Object.keys(names).length);
  const handedOut = new Set<string>();
  // One experiment of each chapter.
  const files = new Map(readdirSync('content/experiments').map((name) => [name.split('-')[0], name]));
  for (const name of files.values()) {
    const run = new Timeline(loadExperiment(`content/experiments/${name}`));
    const views = [0.25, 0.5, 1].map((share) => run.viewAt(run.endMs * share));
    JSON.stringify([run.experiment, run.result, run.facts, run.messages, views], (key, value) => {
      handedOut.add(key);
      return value;
    });
  }
  expect(handedOut).toContain('highWatermark');
  expect([...handedOut].filter((key) => Object.hasOwn(names, key))).toEqual([]);
});

test.each([
  ['plain props', 'client="visible" props="{&quot;a&quot;:[1,[[0,2],[11,1]]]}"', true],
  ['a Map', 'client="visible" props="{&quot;a&quot;:[4,[]]}"', false],
  ['a Date in a list', 'client="visible" props="{&quot;a&quot;:[1,[[3,0]]]}"', false],
  ['another directive', 'client="load" props="{}"', false],
])('the light island loader, given %s', (_, attributes, isUsed) => {
  const loader = '<script>new Event("astro:visible")</script><script>astro</script>';
  const html = withLightIslands(`${loader}<astro-island component-export="a" ${attributes}>`);
  expect([html.includes('IntersectionObserver'), html.includes(loader)]).toEqual([isUsed, !isUsed]);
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
