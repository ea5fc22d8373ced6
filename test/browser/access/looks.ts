import type { Page } from '@playwright/test';
import { findingsOn, IS_WHOLE_SWEEP, type Theme } from '../support/accessible.ts';
import { expect } from '../support/fixture.ts';

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };

/** A language, and the sizes and themes in which a page is looked at in it. */
export interface Visit {
  lang: 'ko' | 'ru';
  viewports: (typeof PHONE)[];
  themes: Theme[];
}

export const EVERY_VISIT: Visit[] = (['ko', 'ru'] as const).map((lang) => ({
  lang,
  viewports: [DESKTOP, PHONE],
  themes: ['light', 'dark'],
}));

/** Every way to see a page or, in the short sweep, one of the eight, which the pages take in turn. */
export function visitsTo(place: number): Visit[] {
  if (IS_WHOLE_SWEEP) return EVERY_VISIT;
  const isOdd = (count: number) => Math.floor(count) % 2 === 1;
  return [
    {
      lang: isOdd(place) ? 'ko' : 'ru',
      viewports: [isOdd(place / 4) ? DESKTOP : PHONE],
      themes: [isOdd(place / 2) ? 'light' : 'dark'],
    },
  ];
}

/** Reports what is wrong with the page in this state, and lets the test go on to the next. */
export async function inspect(page: Page, { viewports, themes }: Visit, state: string, within?: string) {
  const findings = [];
  for (const viewport of viewports) {
    await page.setViewportSize(viewport);
    await page.evaluate(async () => {
      // Whatever has scrolled under the header would count as a target that is too small.
      scrollTo({ top: 0, behavior: 'instant' });
      await new Promise(requestAnimationFrame);
      await document.fonts.ready;
    });
    findings.push(...(await findingsOn(page, themes, within)));
  }
  expect.soft(findings, state).toEqual([]);
}
