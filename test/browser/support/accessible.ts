import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
const RULE_TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
/** All that a change of theme alone can break. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

export const IS_WHOLE_SWEEP = Boolean(process.env.OFFSET_ZERO_ALL_PAGES);

export type Theme = 'light' | 'dark';

/** A colouring that has passed is not judged again. Nor is one that axe could decide nowhere in this many tries. */
const TRIES = 4;
const triesLeft = new Map<string, number>();

/** Runs in the page, and leaves it in the theme that it had. */
async function audit({ within, themes, tags, colourRules, settled }) {
  const root = document.documentElement;
  const ownTheme = root.dataset.theme;
  const [findings, cleared, undecided] = [[], [], []];
  const known = new Set(settled);

  /** Contrast is by far the slowest rule, so it is put to a few texts of each colouring that it hasn't yet judged. */
  function markNewColourings() {
    const backdrops = new Map([[null, '']]);
    const backdropOf = (element) => {
      if (!backdrops.has(element)) {
        const { backgroundColor, backgroundImage, opacity, filter } = getComputedStyle(element);
        const layer = [backgroundColor, backgroundImage, opacity, filter].join();
        backdrops.set(element, backdropOf(element.parentElement) + layer.replace('rgba(0, 0, 0, 0),none,1,none', ''));
      }
      return backdrops.get(element);
    };
    const hasText = (element) =>
      element.matches('input, select, textarea') ||
      [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && /[\p{L}\p{N}]/u.test(node.data));
    const alike = new Map();
    for (const element of document.querySelectorAll(within ? `${within}, :is(${within}) *` : 'body *')) {
      if (!hasText(element) || !element.checkVisibility()) continue;
      if (element.closest(':disabled, [aria-disabled=true]')) continue;
      const { color, fontSize, fontWeight } = getComputedStyle(element);
      const colouring = [element.className, color, fontSize, fontWeight, backdropOf(element)].join();
      if (!known.has(colouring)) alike.set(colouring, [...(alike.get(colouring) ?? []), element]);
    }
    const marked = new Map();
    for (const [colouring, texts] of alike) {
      for (const text of [texts[0], texts[texts.length >> 1], texts.at(-1)]) marked.set(text, colouring);
    }
    for (const text of marked.keys()) text.setAttribute('data-new-colouring', '');
    return marked;
  }

  window.axe.configure({
    rules: [{ id: 'color-contrast', selector: '[data-new-colouring]' }],
    // By default axe gives no verdict on text of one character, as most offsets are.
    checks: [
      { id: 'color-contrast', options: { ...window.axe._audit.checks['color-contrast'].options, ignoreLength: true } },
    ],
  });
  for (const [turn, theme] of (themes ?? [ownTheme]).entries()) {
    if (theme) root.dataset.theme = theme;
    // A colour caught halfway through a transition is nobody's.
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime !== Number.POSITIVE_INFINITY) animation.finish();
    }
    const marked = markNewColourings();
    if (turn > 0 && marked.size === 0) continue;
    const { violations, passes } = await window.axe.run(within ?? document, {
      runOnly: turn === 0 ? { type: 'tag', values: tags } : { type: 'rule', values: colourRules },
      elementRef: true,
      selectors: false,
      preload: false,
    });
    const colouringsIn = (results) =>
      (results.find(({ id }) => id === 'color-contrast')?.nodes ?? []).map(({ element }) => marked.get(element));
    const [failed, passed] = [colouringsIn(violations), colouringsIn(passes)];
    for (const colouring of new Set(marked.values())) {
      if (failed.includes(colouring)) continue;
      (passed.includes(colouring) ? cleared : undecided).push(colouring);
      known.add(colouring);
    }
    for (const text of marked.keys()) text.removeAttribute('data-new-colouring');
    for (const { id, nodes } of violations) {
      for (const { html, failureSummary } of nodes) {
        findings.push(
          `${id} (${theme}, ${innerWidth} px): ${html.slice(0, 160)} ${failureSummary}`.replace(/\s+/g, ' '),
        );
      }
    }
  }
  if (ownTheme) root.dataset.theme = ownTheme;
  else delete root.dataset.theme;
  return { findings: [...new Set(findings)], cleared, undecided };
}

/** Against the viewport as it was set: a phone's browser widens its own to fit whatever sticks out. */
export async function sidewaysScroll(page: Page) {
  return (await page.evaluate(() => document.documentElement.scrollWidth)) - page.viewportSize()!.width;
}

/** What axe objects to in the page or in a part of it, and any sideways scroll. */
export async function findingsOn(page: Page, themes?: readonly Theme[], within?: string) {
  if (await page.evaluate(() => !('axe' in window))) await page.addScriptTag({ path: AXE });
  const settled = [...triesLeft].flatMap(([colouring, tries]) => (tries > 0 ? [] : [colouring]));
  const given = { within, themes, settled, tags: RULE_TAGS, colourRules: COLOUR_RULES };
  const { findings, cleared, undecided } = await page.evaluate(audit, given);
  for (const colouring of undecided) triesLeft.set(colouring, (triesLeft.get(colouring) ?? TRIES) - 1);
  for (const colouring of cleared) triesLeft.set(colouring, 0);
  const spill = await sidewaysScroll(page);
  return spill > 0 ? [...findings, `scrolls sideways by ${spill} px at ${page.viewportSize()!.width} px`] : findings;
}

/** The page as it stands passes axe's WCAG 2.2 AA rules, and doesn't scroll sideways. */
export async function expectAccessible(page: Page) {
  expect(await findingsOn(page, IS_WHOLE_SWEEP ? ['light', 'dark'] : undefined)).toEqual([]);
}
