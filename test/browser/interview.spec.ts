import { expect, live, test } from './support/fixture.ts';

const DAY_MS = 86_400_000;

test.use({ viewport: { width: 360, height: 740 } });

test('a question that was not known comes back in a day, in either language, and then in three', async ({ page }) => {
  const card = page.locator('[data-question=interview-isr]');
  const answer = card.locator('> details > p').first();
  await page.goto('/ru/interview/#acks');
  await expect(page.locator('[data-question=interview-acks] [data-knew=true]')).toBeVisible();
  await expect(answer).toBeHidden();
  await card.locator('h3').click();
  await expect(answer).toBeVisible();
  await expect(card.locator('.oz-follow-up > p')).toBeHidden();
  await expect(card.getByRole('link')).toHaveAttribute('href', '/ru/isr/#who-is-in-sync');
  await expect(async () => {
    await card.locator('[data-knew=false]').click();
    await expect(card.getByRole('status')).toContainText(/через 1\s/, { timeout: 500 });
  }).toPass();

  await page.clock.setFixedTime(Date.now() + DAY_MS + 1000);
  await page.goto('/ko/review/');
  await expect(card.locator('h3')).toHaveText('ISR이 무엇인가요?');
  await expect(answer).toBeHidden();
  await card.locator('h3').click();
  await card.locator('[data-knew=true]').click();
  await page.locator('[data-do=next]').click();
  await expect(page.locator('.oz-session-summary')).toContainText(/1문제 중 1문제.*3일/);

  await page.goto('/ko/progress/');
  await expect(page.locator('[data-quiz-state="interview-isr known"]')).toBeAttached();
  await expect(page.locator('.oz-overview > figcaption')).toContainText('중 0문제');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('a route passes over what is done', async ({ page }) => {
  const finished = { overview: ['what-is-kafka', 'map'] };
  await page.addInitScript((text) => localStorage.setItem('offset-zero:reading:1', text), JSON.stringify({ finished }));
  await page.goto('/ru/');
  const routes = await live(page.locator('.oz-course-routes'));
  const next = (name: string) => routes.locator(`[data-route=${name}] .oz-route-next`);
  await expect(next('newcomer')).toHaveAttribute('href', '/ru/overview/#catch-up');
  await expect(next('interview')).toHaveAttribute('href', '/ru/overview/#rabbitmq');
  await expect(routes.locator('[data-route=interview] [data-done=true]')).toHaveCount(2);
  await expect(routes.locator('[data-route=on-call] [data-done=true]')).toHaveCount(0);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('an answer opens, and all thirty print with their follow-ups', async ({ page }) => {
    const shown = page.locator('.oz-question details > p:not([class]):visible');
    await page.goto('/ko/interview/');
    await expect(shown).toHaveCount(0);
    await page.locator('#outbox').click();
    await expect(shown).toHaveCount(1);
    await expect(page.locator('[data-knew]:visible')).toHaveCount(0);
    await page.emulateMedia({ media: 'print' });
    await expect(shown).toHaveCount(60);
  });
});
