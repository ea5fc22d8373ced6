import { expect, test } from './support/fixture.ts';
import { playThrough, sceneOn } from './support/scene.ts';

test.use({ reducedMotion: 'reduce' });

test('a returning leader cuts its log by epoch, and a leaderless store waits for a read', async ({ page }) => {
  await page.goto('/ru/failover/');
  const logs = await sceneOn(page, 'failover-diverge');
  const removed = logs.locator('[data-lost] .oz-record-value');
  await expect(removed.first()).toBeHidden();
  await playThrough(logs);
  await expect(removed.filter({ visible: true })).toHaveText(['b0', 'b1']);
  await expect(logs.locator('[data-broker="1"] .oz-record-value')).toHaveText(['a0', 'a1', 'c0', 'c1', 'c2']);

  const stores = await sceneOn(page, 'failover-read-repair');
  const copies = stores.locator('[data-part=leaderless] .oz-record-value');
  await playThrough(stores);
  await expect(copies).toHaveText(['paid', 'paid', 'paid']);
  await stores.getByRole('button', { name: '2 + 3' }).click();
  await expect(copies).toHaveText(['new', 'paid', 'paid']);
});

test('a power cut is harmless at min ISR 2, and loses the record at 1', async ({ page }) => {
  await page.goto('/ko/failover/');
  const scene = await sceneOn(page, 'failover-last-replica');
  await playThrough(scene);
  await expect(scene.locator('[data-lost]')).toHaveCount(0);
  await scene.getByRole('button', { name: '1', exact: true }).click();
  await expect(scene.locator('[data-broker] [data-lost]')).toHaveCount(3);
});

test('the unclean election opens on the offline partition, not on its result', async ({ page }) => {
  await page.goto('/ru/failover/');
  const scene = await sceneOn(page, 'failover-unclean');
  await expect(scene.locator('[data-leads], [data-lost]')).toHaveCount(0);
  await playThrough(scene);
  await expect(scene.locator('[data-partition]')).toHaveAttribute('data-leader', '2');
});
