import { expect, test } from './support/fixture.ts';
import { openDetails, playThrough, sceneOn } from './support/scene.ts';

for (const lang of ['ko', 'ru']) {
  test(`the first screen of /${lang}/ on a phone is a cluster that can be broken`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`/${lang}/`);
    const cluster = page.locator('[data-experiment="home-cluster"]');
    await expect(cluster.locator('.oz-run')).toHaveAttribute('data-playing', 'true');
    const isolate = cluster.locator('[data-action="isolate"][data-target="1"]');
    await expect(isolate).toBeInViewport({ ratio: 1 });
    await isolate.click();
    await cluster.getByRole('slider').fill('1000');
    await expect(cluster.locator('[data-partition="orders-0"]')).toHaveAttribute('data-leader', '2');
    await expect(cluster.locator('tr[data-fate="lost"]').first()).toBeAttached();
  });
}

test('"why?" leads from a loss to its fault, and a line goes to its moment', async ({ page }) => {
  await page.goto('/ru/acks/');
  const scene = await sceneOn(page, 'acks-promise');
  await playThrough(scene);
  await openDetails(scene);
  await scene.locator('li:has(> [data-fact="record-lost"]) > .oz-why').click();
  await scene.locator('.oz-reasons [data-fact="broker-down"]').click();
  await expect(scene.locator('[data-broker="1"]')).toHaveAttribute('data-state', 'kill');
  await expect(scene.locator('[data-partition]')).toHaveAttribute('data-leader', '1');
  await expect(scene.locator('tr[data-fate="lost"]')).toHaveCount(0);
});

test('switching language keeps the guess, the changes and the moment', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/ko/acks/');
  const before = await sceneOn(page, 'acks-whole-isr');
  await before.locator('[data-option="0"]').click();
  await playThrough(before);
  await before.getByRole('button', { name: '3', exact: true }).click();
  await page.getByRole('link', { name: 'Русский' }).click();
  await page.waitForURL(/\/ru\/acks\//);
  const after = await sceneOn(page, 'acks-whole-isr');
  await expect(after.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'former');
  await expect(after.getByRole('button', { name: '3', exact: true })).toHaveAttribute('aria-pressed', 'true');
  await expect(after.locator('.oz-picture')).toContainText('ISR: 2 < min ISR 3');
});

test('a keyboard steps a run both ways', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/ko/acks/');
  const scene = await sceneOn(page, 'acks-healthy');
  await openDetails(scene);
  const records = scene.locator('[data-broker="1"] .oz-record');
  const slider = scene.getByRole('slider');
  for (const _ of ['sent', 'appended']) await slider.press('ArrowRight');
  await expect(records).toHaveCount(1);
  await slider.press('ArrowLeft');
  await expect(records).toHaveCount(0);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a widget shows its first frame', async ({ page }) => {
    await page.goto('/ru/');
    await expect(page.locator('[data-experiment="home-cluster"] [data-broker="3"] .oz-record')).toHaveCount(2);
  });
});
