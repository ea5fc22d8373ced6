import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fromHtml } from 'hast-util-from-html';
import { gzipBytes, INLINE, scriptsOf } from '../../src/site/checks/page-scripts.ts';
import { expect, live, test } from './support/fixture.ts';
import { playThrough } from './support/scene.ts';
import { DIST } from './support/serve.ts';

const TRYOUT_BYTES = 5000;

test('a chapter with every widget live fetches just the scripts that the build counts, and playing adds only the try-out controls and the parts that they may need', async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => request.resourceType() === 'script' && fetched.push(posix.basename(request.url())));
  await page.goto('/ru/log/');
  for (const widget of await page.locator('astro-island > .oz-widget:visible').all()) await live(widget);
  const counted = scriptsOf(DIST, fromHtml(readFileSync(join(DIST, 'ru/log/index.html'), 'utf8')), 'ru');
  expect([INLINE, ...fetched].sort()).toEqual([...counted.keys()].sort());

  fetched.length = 0;
  for (const scene of await page.locator('.oz-scene').all()) await playThrough(scene);
  expect(fetched.join()).toContain('Tryout');
  const controls = fetched.filter((name) => !name.includes('.part.'));
  const bytes = controls.reduce((sum, name) => sum + gzipBytes(readFileSync(join(DIST, '_astro', name))), 0);
  expect(bytes).toBeLessThan(TRYOUT_BYTES);
});

test.describe('when the code of a challenge cannot be fetched', () => {
  test.use({ allowedErrors: /ChallengeRound/ });

  test('it says so', async ({ page }) => {
    await page.route('**/ChallengeRound.*', (route) => route.abort());
    await page.goto('/ru/acks/');
    const quiz = await live(page.locator('[data-quiz][data-kind=challenge]').first());
    await quiz.locator('[data-do=start]').click();
    await expect(quiz.getByRole('alert')).toContainText('Не удалось загрузить');
  });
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
