import { expect, live, test } from './support/fixture.ts';

const SEARCHING = { timeout: 30_000 };

test.use({ reducedMotion: 'reduce' });

test('an incident goes from symptoms to a diagnosis, a new placement and the post-mortem', async ({ page }) => {
  await page.goto('/ko/incidents/');
  await expect(page.locator('[data-symptoms=incidents-one-zone]')).toContainText('OfflinePartitionsCount = 1');

  const cause = page.locator('#quiz-incidents-zone-cause');
  await cause.scrollIntoViewIfNeeded();
  await cause.locator('.oz-quiz-more > summary').click();
  await expect(cause.locator('.oz-quiz-given')).toBeVisible();
  await expect(cause.locator('.oz-quiz-steps, .oz-quiz-strip, .oz-map')).toHaveCount(0);
  await cause.getByRole('radio', { name: /복제본이 없습니다/ }).check();
  await cause.locator('[data-do=answer]').click();
  await expect(cause).toContainText('함께 내려갔습니다');

  const fix = page.locator('#quiz-incidents-zone-fix');
  await expect(fix).toBeHidden();
  const fold = page.locator('[data-fold=fix]', { has: fix });
  await fold.locator('> summary').click();
  await (await live(fix)).locator('[data-do=start]').click();
  await expect(fix.locator('[data-do=check]')).toBeEnabled();
  await fix.getByText('1:4:5', { exact: true }).click();
  await fix.locator('[data-do=check]').click();
  await expect(fix).toContainText('영역 간 트래픽');

  const postMortem = page.locator('[data-fold=post-mortem]').last();
  await postMortem.locator('summary').click();
  await expect(postMortem.getByRole('link').first()).toBeVisible();
});

test('after a failed check, the right action still comes in time', async ({ page }) => {
  await page.goto('/ru/incidents/#quiz-incidents-safe-fix');
  const fix = page.locator('#quiz-incidents-safe-fix');
  await (await live(fix)).locator('[data-do=start]').click();
  await fix.locator('[data-do=check]').click();
  await expect(fix.locator('.oz-quiz-verdict')).toHaveAttribute('data-right', 'false');
  await fix.locator('[data-action=elect]').last().click();
  await fix.locator('[data-do=check]').click();
  await expect(fix.locator('.oz-quiz-verdict')).toHaveAttribute('data-right', 'true');
});

test('a solution copied across a reload is no first try, and a harmful extra fails it', async ({ page }) => {
  await page.goto('/ru/incidents/#quiz-incidents-zone-fix');
  const fix = page.locator('#quiz-incidents-zone-fix');
  const check = fix.locator('[data-do=check]');
  await (await live(fix)).locator('[data-do=start]').click();
  for (let shown = 0; shown < 3; shown++) await fix.locator('[data-do=hint]').click();
  await page.reload();
  await (await live(fix)).locator('[data-do=start]').click();
  await expect(check).toBeEnabled();
  await fix.getByRole('button', { name: '1:4:5' }).click();
  await check.click();
  await expect(fix).toHaveAttribute('data-solved', 'with-help', SEARCHING);

  await fix.getByRole('group', { name: 'min.insync.replicas' }).getByRole('button', { name: '1' }).click();
  await check.click();
  await expect(fix.locator('.oz-quiz-verdict li[data-right=false]')).toHaveText(/Лишние ходы/, SEARCHING);
  await expect(fix.locator('[data-do=play-finding]')).toBeVisible();
});

test('a link to a folded quiz opens its fold', async ({ page }) => {
  await page.goto('/ko/incidents/#quiz-incidents-timeout-fix');
  await expect(page.locator('#quiz-incidents-timeout-fix')).toBeInViewport();
});
