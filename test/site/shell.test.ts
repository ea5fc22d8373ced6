import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromHtml } from 'hast-util-from-html';
import { visit } from 'unist-util-visit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { dependenciesAreCurrent } from '../../scripts/dependencies.mjs';
import { rehypeTables } from '../../src/site/build/rehype-tables.ts';
import { remarkBaseLinks } from '../../src/site/build/remark-base-links.ts';
import { neighbours, outline } from '../../src/site/outline.ts';
import { remarkEmbeds } from '../../src/site/source/remark-embeds.ts';
import { parsePage } from '../../src/site/source/source-page.ts';

test('the outline follows the frontmatter, and leaves out empty parts and unlisted pages', () => {
  const parts = outline([
    { slug: 'acks', title: '', part: 'replication', order: 10 },
    { slug: 'isr', title: '', part: 'replication', order: 9 },
    { slug: 'unlisted', title: '' },
    { slug: 'log', title: '', part: 'log', order: 1 },
  ]);
  expect(parts.map(({ pages }) => pages.map(({ slug }) => slug))).toEqual([['log'], ['isr', 'acks']]);
  expect(neighbours(parts, 'isr')).toMatchObject({ previous: { slug: 'log' }, next: { slug: 'acks' } });
  expect(neighbours(parts, 'unlisted')).toEqual({});
});

test('a page imports each embed that it uses once, and tells it its line', () => {
  const { tree } = parsePage('ko', 'a.mdx', '<Trap />\n\n<Trap />');
  remarkEmbeds()(tree);
  expect(tree.children).toMatchObject([
    { value: expect.stringMatching(/^import Trap from .*Trap\.astro/) },
    { attributes: [{ name: 'data-line', value: '1' }] },
    { attributes: [{ name: 'data-line', value: '3' }] },
  ]);
});

test('only links from the root move under the base', () => {
  const { tree } = parsePage('ko', 'a.mdx', '[a](/ko/)[b](//example.org/)[c](#x)');
  remarkBaseLinks({ base: '/kafka/' })(tree);
  expect(tree.children).toMatchObject([
    { children: [{ url: '/kafka/ko/' }, { url: '//example.org/' }, { url: '#x' }] },
  ]);
});

test('a table of sentences labels its cells for a phone, and a table of figures stays as it is', () => {
  const attributesOf = (last: string) => {
    const tree = fromHtml(`<table><tr><th>a<th><code>b</code> c<th>d<tr><td>1<td>2<td>${last}</table>`);
    rehypeTables()(tree);
    const found = [];
    visit(tree, 'element', ({ properties }) => void found.push(...Object.entries(properties)));
    return found.map(([name, value]) => `${name}=${value}`);
  };
  expect(attributesOf('3')).toEqual(['tabIndex=0']);
  expect(attributesOf('A whole sentence, <a>with a link</a>')).toEqual([
    'tabIndex=0',
    'dataStacks=',
    'dataHeading=b c',
    'dataHeading=d',
  ]);
});

test('dependencies are stale when absent or at another version', () => {
  const root = mkdtempSync(join(tmpdir(), 'dependencies-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (file: string, packages: object) => writeFileSync(join(root, file), JSON.stringify({ packages }));
  write('package-lock.json', { '': {}, 'node_modules/a': { version: '2' }, 'node_modules/b': { optional: true } });
  expect(dependenciesAreCurrent(root)).toBe(false);
  mkdirSync(join(root, 'node_modules/a'), { recursive: true });
  write('node_modules/.package-lock.json', { 'node_modules/a': { version: '1' } });
  expect(dependenciesAreCurrent(root)).toBe(false);
  write('node_modules/.package-lock.json', { 'node_modules/a': { version: '2' } });
  expect(dependenciesAreCurrent(root)).toBe(true);
});

describe.each([
  ['light', 0],
  ['dark', 1],
])('the %s theme', (_name, index) => {
  const css = readFileSync('src/site/styles/tokens.css', 'utf8').split('@media')[index];
  const colours = new Map([...css.matchAll(/--oz-([\w-]+): #(\w{6})/g)].map(([, name, hex]) => [name, hex]));
  const luminance = (name: string) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
      const value = Number.parseInt(colours.get(name)!.slice(channel * 2, channel * 2 + 2), 16) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  const contrast = ([a, b]: string[]) => Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));

  test('keeps AA contrast for every colour of text', () => {
    const concepts = ['accent', 'leader', 'isr', 'watermark', 'producer', 'consumer', 'ok', 'warn', 'danger'];
    const pairs = [
      ['on-accent', 'accent'],
      ...['text', 'muted', ...concepts].flatMap((text) => ['bg', 'surface', 'surface-2'].map((back) => [text, back])),
      ...concepts.flatMap((concept) => [concept, 'text', 'muted'].map((text) => [text, `${concept}-soft`])),
      ...[...'01234567', 'none'].map((key) => ['text', `key-${key}`]),
    ];
    expect(pairs.filter((pair) => contrast(pair) < 4.5)).toEqual([]);
  });
});
