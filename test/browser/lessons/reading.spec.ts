import type { Page } from '@playwright/test';
import { blockStorage, expect, live, test } from '../support/fixture.ts';
import { playThrough } from '../support/scene.ts';

test.use({ reading: 'lessons', viewport: { width: 390, height: 844 }, contextOptions: { reducedMotion: 'reduce' } });

const shown = (page: Page) => page.locator('.oz-lesson:visible');
const expectLesson = (page: Page, anchor: string) => expect(shown(page)).toHaveAttribute('data-lesson', anchor);
const next = (page: Page) => shown(page).locator('.oz-lesson-next');
const check = (page: Page) => shown(page).locator('[data-quiz]').first();
const playScene = async (page: Page) => playThrough(await live(shown(page).locator('.oz-scene').first()));

test('a lesson waits for its scene and leads on; history, the other language and a later visit keep the place', async ({
  page,
}) => {
  await page.goto('/ru/log/');
  await expectLesson(page, 'append-only');
  await expect(check(page)).toBeHidden();
  await playScene(page);
  await expect(check(page)).toBeVisible();
  await next(page).press('Enter');
  await expectLesson(page, 'reading');
  await expect(page.locator('#reading')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(page.locator('[data-lesson-place]:visible')).toContainText('Урок 2 из');
  await expect(check(page)).toBeHidden();

  await page.goBack();
  await expectLesson(page, 'append-only');
  await expect(next(page)).toBeInViewport();
  await page.goForward();
  await page.locator('.sl-skip-link, body > a[href="#_top"]').press('Enter');
  await expectLesson(page, 'reading');
  await page.locator('[data-language-switch]').click();
  await expect(page).toHaveURL('/ko/log/#reading');
  await expectLesson(page, 'reading');

  for (const visit of ['/ru/log/', '/ko/log/']) {
    await page.goto(visit);
    await expect(check(page), 'a finished lesson holds nothing back').toBeVisible();
    await expect(page.locator('.oz-resume:visible')).toHaveAttribute('href', '#reading');
  }
  await page.locator('.oz-lesson-bar a').last().click();
  await next(page).click();
  await expect(page).toHaveURL('/ko/partitions/');
});

test('a link lands in a held part or a fold, and no other lesson is ever painted', async ({ page }) => {
  await page.addInitScript(() => {
    window.painted = new Set();
    const look = () => {
      for (const lesson of document.querySelectorAll<HTMLElement>('.oz-lesson')) {
        if (lesson.checkVisibility()) window.painted.add(lesson.dataset.lesson);
      }
      requestAnimationFrame(look);
    };
    look();
  });
  await page.goto('/ru/log/#bytes-only');
  await expect(page.locator('#bytes-only')).toBeInViewport();
  expect(await page.evaluate(() => [...window.painted])).toEqual(['record']);
  const folded = await page.locator('[data-lesson=reading] .oz-more > .oz-anchor').first().getAttribute('id');
  await page.goto(`/ru/log/#${folded}`);
  await expect(page.locator(`#${folded} + *`)).toBeInViewport();
  await page.goto('/ru/acks/#quiz-acks-lose-it');
  await expect(page.locator('#quiz-acks-lose-it')).toBeInViewport();
});

async function expectWholeChapter(page: Page) {
  await expect(page.locator('.oz-lesson')).not.toHaveCount(0);
  await expect(page.locator('.oz-lesson:not(:visible), .oz-lesson > p:not(:visible)')).toHaveCount(0);
}

test('the switch shows the whole chapter, keeps the place and is remembered; paper gets it with open folds', async ({
  page,
}) => {
  await page.goto('/ru/log/#record');
  await page.emulateMedia({ media: 'print' });
  await expectWholeChapter(page);
  expect(
    await page
      .locator('.oz-more > p')
      .first()
      .evaluate((text) => text.checkVisibility()),
  ).toBe(true);
  await page.emulateMedia({ media: 'screen' });

  const whole = page.getByRole('switch', { name: 'Вся глава' });
  await whole.click();
  await expectWholeChapter(page);
  await expect(page.locator('#record')).toBeInViewport();
  await page.goto('/ru/acks/');
  await expect(whole).toBeChecked();
  await expectWholeChapter(page);
  await page.locator('#minimum').evaluate((heading) => heading.scrollIntoView());
  await expect(page.locator('.oz-lesson-bar [aria-current]')).toHaveAttribute('href', '#minimum');
  await whole.click();
  await expectLesson(page, 'minimum');
});

for (const [trouble, cause] of Object.entries({
  blocked: blockStorage,
  full: (page: Page) =>
    page.addInitScript(() => {
      for (let size = 1 << 22, name = 0; size > 0; name++) {
        try {
          localStorage.setItem(String(name), 'x'.repeat(size));
        } catch {
          size >>= 1;
        }
      }
    }),
})) {
  test(`lessons and the switch work when storage is ${trouble}`, async ({ page }) => {
    await cause(page);
    await page.goto('/ko/log/');
    await playScene(page);
    await next(page).click();
    await expectLesson(page, 'reading');
    await page.getByRole('switch').click();
    await expectWholeChapter(page);
  });
}

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a chapter is whole', async ({ page }) => {
    await page.goto('/ru/log/');
    await expectWholeChapter(page);
    await expect(page.locator('.oz-lesson-bar')).toBeHidden();
  });
});
