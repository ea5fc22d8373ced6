import { type BrowserContext, test as base, expect, type Locator, type Page } from '@playwright/test';
import { READING_MODE_KEY } from '../../../src/site/scripts/preferences.ts';

export { expect };

interface Options {
  allowedErrors: RegExp | undefined;
  reading: 'whole' | 'lessons';
}

/** Makes chapters open whole, as for someone who has used the switch. The fixture does it for its own context. */
export async function readWhole(context: BrowserContext) {
  await context.addInitScript((key) => {
    try {
      localStorage[key] ??= 'whole';
    } catch {
      // An empty page has no storage.
    }
  }, READING_MODE_KEY);
}

export const test = base.extend<Options & { failOnErrors: undefined }>({
  /** Chapters open whole, so that a test can reach any widget. As a learner gets them: `test.use({ reading: 'lessons' })`. */
  reading: ['whole', { option: true }],
  context: async ({ context, reading }, use) => {
    if (reading === 'whole') await readWhole(context);
    await use(context);
  },
  /** For a test that provokes an error on purpose: `test.use({ allowedErrors: /404/ })`. */
  allowedErrors: [undefined, { option: true }],
  failOnErrors: [
    async ({ context, allowedErrors }, use) => {
      const errors: string[] = [];
      context.on('weberror', (error) => errors.push(error.error().stack ?? String(error.error())));
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
      });
      await use(undefined);
      expect(
        errors.filter((error) => !allowedErrors?.test(error)),
        'errors in the browser',
      ).toEqual([]);
    },
    { auto: true },
  ],
});

/** Scrolls to a widget and waits until it has hydrated, before which it would ignore a click. */
export async function live(widget: Locator) {
  await widget.scrollIntoViewIfNeeded();
  await expect(widget.locator('xpath=ancestor::astro-island[@ssr]')).toHaveCount(0);
  return widget;
}

/** For a test that only reads or measures the page. Everything keeps its place and size, and nothing is painted. */
export async function skipPainting(page: Page, moreRules = '') {
  await page.addInitScript((rules) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`html { visibility: hidden } ${rules}`);
    document.adoptedStyleSheets = [sheet];
  }, moreRules);
}

/** Makes any touch of localStorage or sessionStorage throw, as it does when a browser blocks site data. */
export async function blockStorage(page: Page) {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied for this document.', 'SecurityError');
        },
      });
    }
  });
}
