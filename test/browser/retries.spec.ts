import { readdirSync, readFileSync } from 'node:fs';
import { expect, live, test } from './support/fixture.ts';

test('a dropped response doubles a record until idempotence is on', async ({ page }) => {
  await page.goto('/ko/retries/');
  const island = page.locator('astro-island', { has: page.locator('[data-experiment=retries-drop-it]') }).first();
  const widget = island.locator('.oz-widget');
  await live(widget);
  const slider = widget.getByRole('slider');
  const row = widget.locator('tr[data-value=r1]');

  await slider.fill('1000');
  await widget.locator('[data-action=drop-response]').click();
  await widget.locator('[data-action=send]').click();
  await slider.fill('1000');
  await expect(row).toHaveAttribute('data-fate', 'duplicated');

  await widget.getByText('true', { exact: true }).click();
  await slider.fill('1000');
  await expect(row).toHaveAttribute('data-fate', 'committed');
});

test('each sample is shown whole, highlighted and ready to copy', async ({ page }) => {
  await page.goto('/ko/retries/');
  await expect(page.locator('[data-sample]')).toHaveCount(3);
  for (const file of readdirSync('content/samples')) {
    const sample = page.locator(`[data-sample="${file}"]`);
    // The button keeps line breaks as U+007F.
    const copied = await sample.getByRole('button', { name: /복사/ }).getAttribute('data-code');
    expect(copied.replaceAll('\x7f', '\n')).toBe(readFileSync(`content/samples/${file}`, 'utf8').trimEnd());
    expect(await sample.locator('.ec-line').first().locator('span[style]').count()).toBeGreaterThan(1);
  }
});
