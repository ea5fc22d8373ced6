import type { Browser, Page } from '@playwright/test';
import { READING_MODE_KEY } from '../../src/site/scripts/preferences.ts';

export interface Bench {
  browser: Browser;
  origin: string;
  /** The built site. */
  folder: string;
  slugs: readonly string[];
  /** Other work is running on the machine. */
  isBusy: boolean;
}

/** A first visit: nothing is cached. A whole chapter shows every widget. */
export async function newVisit({ browser, origin }: Bench, width: number, reading = 'whole'): Promise<Page> {
  const page = await browser.newPage({ baseURL: origin, viewport: { width, height: 800 }, serviceWorkers: 'block' });
  // tsx names the functions that it compiles with this helper, which the page would lack.
  await page.addInitScript('globalThis.__name = (value) => value');
  await page.addInitScript(`try { localStorage['${READING_MODE_KEY}'] = '${reading}' } catch {}`);
  return page;
}

/** Scrolls to the end, most of a screen at a time, and waits for each widget that comes into view to be live. */
export function scrollThrough(page: Page): Promise<void> {
  return page.evaluate(async () => {
    const frame = (): Promise<number> => new Promise(requestAnimationFrame);
    const isInView = (element: Element): boolean => {
      const { top, bottom } = element.getBoundingClientRect();
      return element.checkVisibility() && bottom > 1 && top < innerHeight - 1;
    };
    for (let previous = -1; previous !== scrollY; scrollBy({ top: innerHeight * 0.9, behavior: 'instant' })) {
      previous = scrollY;
      do await frame();
      while ([...document.querySelectorAll('astro-island[ssr] > .oz-widget')].some(isInView));
      await frame();
    }
  });
}

export function verdict(label: string, figure: string, holds: boolean): boolean {
  console.log(`${label}: ${figure}. ${holds ? 'Holds' : 'MISSED'}.\n`);
  return holds;
}
