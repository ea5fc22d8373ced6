import { expect, test } from 'vitest';
import { withoutUnusedRules } from '../../src/site/build/unused-styles.ts';

const PAGE = '<astro-island component-url="/_astro/Scene.1.js"><p class="oz-text" data-view="bars"></p></astro-island>';
const SCRIPTS = new Map([
  ['Scene.1.js', 'import("./Details.2.js");import("./area.bars.view.3.js");import("./map.view.4.js")'],
  ['Details.2.js', '"oz-details";"oz-lane-"+kind'],
  ['area.bars.view.3.js', '"oz-bars"'],
  ['map.view.4.js', '"oz-map oz-bars oz-lane-far"'],
]);

test.each(['.oz-map{top:0}', '.oz-text .oz-map>b,.oz-map{top:0}', '@media print{.oz-map:not(.oz-bars){top:0}}'])(
  'drops %s, which only another chapter’s view can match',
  (css) => expect(withoutUnusedRules(css, PAGE, SCRIPTS)).toBe(''),
);

test.each([
  '.oz-text',
  '.oz-bars',
  '.oz-details',
  '.oz-lane-far',
  '.oz-in-no-script',
  '.oz-map,.oz-bars',
  '.oz-text:not(.oz-map)',
  ':is(.oz-map,.oz-bars) b',
])('keeps a rule for %s', (selector) => {
  const css = `${selector}{top:0}`;
  expect(withoutUnusedRules(css, PAGE, SCRIPTS)).toBe(css);
});

test('keeps the strip of voters for a widget that has a quorum, though its first frame has no picture', () => {
  const scripts = new Map([['voters.view.1.js', '"oz-strip"']]);
  const kept = (parts: string): string =>
    withoutUnusedRules('.oz-strip{top:0}', `<a data-parts="${parts}" href="voters.view.1.js">`, scripts);
  expect([kept('groups quorum'), kept('groups')]).toEqual(['.oz-strip{top:0}', '']);
});
