import { test as base, expect, type Locator, type Page } from '@playwright/test';

export { expect };

export const test = base.extend<{ allowedErrors: RegExp | undefined; failOnErrors: undefined }>({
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
