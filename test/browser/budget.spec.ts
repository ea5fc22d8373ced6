import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fromHtml } from 'hast-util-from-html';
import { INLINE, scriptsOf } from '../../src/site/checks/page-scripts.ts';
import { expect, live, test } from './support/fixture.ts';
import { DIST } from './support/serve.ts';

test('a chapter with every widget playing fetches just the scripts that the build counts', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => request.resourceType() === 'script' && fetched.push(posix.basename(request.url())));
  await page.goto('/ru/keys/');
  for (const widget of await page.locator('astro-island > .oz-widget').all()) {
    await live(widget);
    await widget.evaluate((element) => element.querySelector<HTMLElement>('[data-control=play]')?.click());
  }
  const counted = scriptsOf(DIST, fromHtml(readFileSync(join(DIST, 'ru/keys/index.html'), 'utf8')), 'ru');
  expect([INLINE, ...fetched].sort()).toEqual([...counted.keys()].sort());
});

test.describe('when the grading code cannot be fetched', () => {
  test.use({ allowedErrors: /grading/ });

  test('a quiz says so', async ({ page }) => {
    await page.route('**/grading.*', (route) => route.abort());
    await page.goto('/ru/log/');
    const quiz = await live(page.locator('[data-quiz][data-kind=choice]').first());
    await quiz.locator('.oz-quiz-ask label').first().click();
    await quiz.locator('[data-do=answer]').click();
    await expect(quiz.getByRole('alert')).toContainText('Не удалось загрузить');
  });
});
