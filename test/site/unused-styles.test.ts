import { expect, test } from 'vitest';
import { reachableText, withoutUnusedRules } from '../../src/site/build/unused-styles.ts';

const PAGE =
  '<astro-island component-url="/_astro/Scene.1.js"><p class="oz-text astro-a" role="map" style="color:var(--own)" data-view="bars"></p></astro-island>';
const SCRIPTS = new Map([
  ['Scene.1.js', 'import("./Details.2.js");import("./area.bars.view.3.js");import("./map.view.4.js")'],
  ['Details.2.js', '"oz-details";"oz-lane-"+kind'],
  ['area.bars.view.3.js', '"oz-bars"'],
  ['map.view.4.js', '"oz-map oz-bars oz-lane-far"'],
]);

const pruned = (css: string, page = PAGE, scripts = SCRIPTS): string =>
  withoutUnusedRules(css, reachableText(page, scripts));

test.each([
  '.oz-map{top:0}',
  '.oz-text .oz-map>b,.oz-map{top:0}',
  '@media print{.oz-map:not(.oz-bars){top:0}}',
  '.hero{top:0}',
  'b:where(.astro-b){top:0}',
])('drops %s, which nothing on the page can match', (css) => expect(pruned(css)).toBe(''));

test('drops one selector of a list, and keeps a layer’s place in the order', () => {
  expect(pruned('.oz-map,.oz-bars{top:0}@layer a{.oz-map{top:0}}')).toBe('.oz-bars{top:0}@layer a{}');
});

test('keeps only the custom properties that a rule or the page reads', () => {
  const css = ':root{--own:1;--read:var(--base);--base:2;--idle:var(--deep);--deep:3}b{top:var(--read)}';
  expect(pruned(css)).toBe(':root{--own:1;--read:var(--base);--base:2}b{top:var(--read)}');
});

test('keeps the rules of a view that only an island’s props name', () => {
  expect(pruned('.oz-map{top:0}', `${PAGE}<a props='{"view":[0,"map"]}'>`)).toBe('.oz-map{top:0}');
});

test.each([
  '.oz-text',
  '.oz-bars',
  '.oz-details',
  '.oz-lane-far',
  'b:where(.astro-a)',
  'b:not(:where(.astro-b))',
  '.oz-text:not(.oz-map)',
  ':is(.oz-map,.oz-bars) b',
])('keeps a rule for %s', (selector) => {
  const css = `${selector}{top:0}`;
  expect(pruned(css)).toBe(css);
});

test('keeps the strip of voters for a widget that has a quorum, though its first frame has no picture', () => {
  const scripts = new Map([['voters.view.1.js', '"oz-strip"']]);
  const kept = (parts: string): string =>
    pruned('.oz-strip{top:0}', `<a data-parts="${parts}" href="voters.view.1.js">`, scripts);
  expect([kept('groups quorum'), kept('groups')]).toEqual(['.oz-strip{top:0}', '']);
});
