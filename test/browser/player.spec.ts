import { expect, live, test } from './support/fixture.ts';

async function openWidget(page, path, name) {
  await page.goto(path);
  return liveWidget(page, name);
}

const liveWidget = (page, name) => live(page.locator(`[data-experiment="${name}"]`).first());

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
  const widget = await openWidget(page, '/ru/acks/', 'acks-break-it');
  await widget.getByRole('slider').fill('1000');
  await widget.locator('[data-action="kill"][data-target="1"]').click();
  await widget.getByRole('slider').fill('1000');
  await widget.locator('li:has(> [data-fact="record-lost"]) > .oz-why').click();
  await widget.locator('.oz-reasons [data-fact="broker-down"]').click();
  await expect(widget.locator('[data-broker="1"]')).toHaveAttribute('data-state', 'kill');
  await expect(widget.locator('[data-partition]')).toHaveAttribute('data-leader', '1');
  await expect(widget.locator('tr[data-fate="lost"]')).toHaveCount(0);
});

test('switching language keeps the run, its changes and its moment', async ({ page }) => {
  const before = await openWidget(page, '/ko/acks/', 'acks-break-it');
  await before.getByRole('button', { name: 'all', exact: true }).click();
  await before.getByRole('slider').fill('1000');
  await before.locator('[data-action="kill"][data-target="1"]').click();
  await before.getByRole('slider').fill('1000');
  const atMs = await before.locator('.oz-run').getAttribute('data-at-ms');
  await page.getByRole('link', { name: 'Русский' }).click();
  await page.waitForURL(/\/ru\/acks\//);
  const after = await liveWidget(page, 'acks-break-it');
  await expect(after.locator('.oz-run')).toHaveAttribute('data-at-ms', atMs);
  await expect(after.getByRole('button', { name: 'all', exact: true })).toHaveAttribute('aria-pressed', 'true');
  await expect(after.locator('[data-broker="1"]')).toContainText('убит');
});

test('a keyboard steps a run both ways', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const widget = await openWidget(page, '/ko/acks/', 'acks-healthy');
  const records = widget.locator('[data-broker="1"] .oz-record');
  const slider = widget.getByRole('slider');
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
