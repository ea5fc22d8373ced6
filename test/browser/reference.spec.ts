import { expect, test } from './support/fixture.ts';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

test('a term opens in place by keyboard and by touch, and leads on to the glossary', async ({ page }) => {
  await page.goto('/ko/acks/');
  const term = page.locator('.oz-lesson > p > [data-term=lost]').first();
  const card = page.getByRole('dialog');
  await term.press('Enter');
  await expect(card).toContainText('data loss');
  await page.keyboard.press('Escape');
  await expect(card).toHaveCount(0);
  await expect(term).toBeFocused();
  expect(await term.evaluate((link) => link.nextSibling?.textContent)).toMatch(/^\S/);

  await term.tap();
  await expect(card).toBeVisible();
  await page.touchscreen.tap(180, 100);
  await expect(card).toHaveCount(0);

  await page.locator('dt [data-term=acknowledgement]').tap();
  await card.getByRole('link').tap();
  await expect(page).toHaveURL(/\/ko\/glossary\/#acknowledgement$/);
  await expect(page.locator(':target')).toContainText('подтверждение');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a term is a plain link, and a setting leads to its experiment', async ({ page }) => {
    await page.goto('/ru/acks/');
    await page.locator('.oz-lesson > p > [data-term=lost]').first().click();
    await expect(page.locator(':target')).toContainText('data loss');

    await page.goto('/ru/settings/');
    const entry = page.locator('#producer-batch-size');
    await expect(entry).toContainText(/16384 \(16\sКиБ\)/);
    await entry.locator('dd a').click();
    await expect(page).toHaveURL(/\/ru\/batches\/#batch-size$/);
  });
});
