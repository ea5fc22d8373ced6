import type { Page } from '@playwright/test';
import { IS_WHOLE_SWEEP, sidewaysScroll } from '../support/accessible.ts';
import { answersTo, askedVariants } from '../support/answers.ts';
import { expect, test } from '../support/fixture.ts';
import { RECORDING_PAGES, WRITTEN_PAGES } from './built-pages.ts';
import { installLearner } from './learner.ts';
import { inspect, PHONE, type Visit, visitsTo } from './looks.ts';

const WIDGETS = '[data-swept]';
const VERDICTS = '[data-swept] :is(.oz-quiz-head, .oz-quiz-ask, .oz-quiz-desk, .oz-quiz-verdict, .oz-quiz-why)';

test.use({ reducedMotion: 'reduce' });
test.describe.configure({ timeout: IS_WHOLE_SWEEP ? 900_000 : 270_000 });

const openFolds = (page: Page) =>
  page.locator('details').evaluateAll((folds) => {
    for (const fold of folds) fold.open = true;
  });

/** Plays and breaks the widgets at these places, and answers the quizzes among them wrongly and then rightly. */
async function useWidgets(page: Page, visit: Visit, places: number[], within?: string) {
  const act = async (name: string, ...given: unknown[]) => {
    const dropped = await page.evaluate(([name, given]) => window.learner[name](...given), [name, given]);
    expect.soft(dropped, 'controls that drop the focus').toEqual([]);
  };
  await page.evaluate(installLearner);
  const quizzes: string[] = await page.evaluate((places) => window.learner.wake(places), places);
  const answers = Object.fromEntries(
    quizzes.flatMap((name) => {
      const [first] = askedVariants(name);
      return first.task.kind === 'challenge' ? [] : [[name, answersTo(first)]];
    }),
  );
  await act('useWidgets');
  await act('answerQuizzes', answers, false);
  await inspect(page, visit, 'widgets in use, and wrong answers', within);
  await act('answerQuizzes', answers, true);
  if (quizzes.length > 0) await inspect(page, visit, 'right answers', VERDICTS);
  await act('startOver');
}

for (const [place, { path, widgets, firstOfKind }] of WRITTEN_PAGES.entries()) {
  const places = IS_WHOLE_SWEEP ? widgets : firstOfKind;
  if (widgets.length > 0 && places.length === 0) continue;
  // The chapters' prose is made of the same few parts, so the short sweep reads it only where the widgets are few.
  const isReadWhole = IS_WHOLE_SWEEP || widgets.length <= 1;
  for (const visit of visitsTo(place)) {
    test(`/${visit.lang}/${path} is accessible`, async ({ page }) => {
      await page.setViewportSize(visit.viewports[0]);
      await page.goto(`/${visit.lang}/${path}`);
      await openFolds(page);
      if (isReadWhole) await inspect(page, visit, 'as it opens');
      else expect.soft(await sidewaysScroll(page), 'sideways scroll with every fold open').toBe(0);
      if (places.length > 0) await useWidgets(page, visit, places, WIDGETS);
    });
  }
}

for (const visit of visitsTo(0)) {
  test(`${visit.lang}: the search, a term's card and the menu are accessible`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.goto(`/${visit.lang}/log/`);
    await page.locator('.oz-menu-button').click();
    await inspect(page, { ...visit, viewports: [PHONE] }, 'the menu', '#oz-contents');
    await page.keyboard.press('Escape');

    await page.locator('.oz-search-button').click();
    await page.keyboard.insertText('acks');
    await page.locator('.oz-search mark').first().waitFor();
    await inspect(page, visit, 'the search', 'dialog[open]');
    await page.keyboard.press('Escape');

    const term = page.locator('.oz-term').first();
    await term.press('Enter');
    await page.locator('.oz-term-card').waitFor();
    await inspect(page, visit, "a term's card", 'dialog[open]');
    await page.keyboard.press('Escape');
    await expect(term).toBeFocused();
  });

  test(`${visit.lang}: the pages of recordings are accessible, and fit a phone`, async ({ page }) => {
    for (const { path, isSample } of IS_WHOLE_SWEEP ? RECORDING_PAGES : RECORDING_PAGES.slice(0, 1)) {
      await page.setViewportSize(PHONE);
      await page.goto(`/${visit.lang}/${path}`);
      await openFolds(page);
      await page.evaluate(() => document.fonts.ready);
      if (isSample) await inspect(page, visit, path);
      else expect.soft(await sidewaysScroll(page), path).toBe(0);
    }
  });
}

test.describe('pages in both languages', () => {
  test.use({ allowedErrors: /status of 404.*nowhere/ });

  test('the choice of language and the missing page are accessible', async ({ page }) => {
    const [visit] = visitsTo(2);
    await page.goto('/nowhere/');
    await inspect(page, visit, 'the missing page');
    // Its script leaves at once, so only a reader without scripts sees this page.
    const html = await page.evaluate(async () => (await fetch('/')).text());
    await page.reload();
    await page.setContent(html.replace(/<script.*?<\/script>/gs, ''));
    await inspect(page, visit, 'the choice of language');
  });
});
