import { expect, test } from './support/fixture.ts';
import { playedAt } from './support/scene.ts';

test('the course starts at chapter 0, whose map leads to every other chapter', async ({ page }) => {
  await page.goto('/ru/');
  const listed = await page
    .locator('.oz-chapters a:has(.oz-cell)')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
  await page.locator('[data-way="start"]').click();
  await expect(page).toHaveURL(/\/ru\/overview\//);
  await expect(page.locator('.oz-chapter-log')).toHaveText('0');
  const mapped = await page
    .locator('.oz-system a')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
  expect(['/ru/overview/', ...mapped].sort()).toEqual(listed.sort());
});

test('a stopped service catches up in order', async ({ page }) => {
  const scene = await playedAt(page, '/ko/overview/#catch-up', 'overview-catch-up');
  await expect(scene.locator('[data-part="consumer:stock"] .oz-record')).toHaveText(['a0', 'b0', 'b1', 'b2', 'c0']);
});
