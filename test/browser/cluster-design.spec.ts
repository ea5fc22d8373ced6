import { expect, live, test } from './support/fixture.ts';
import { playThrough, sceneOn } from './support/scene.ts';

test('two dead brokers stop some partitions, unless there are more copies', async ({ page }) => {
  await page.goto('/ru/cluster-design/#more-brokers');
  const scene = await sceneOn(page, 'cluster-design-five');
  await playThrough(scene);
  await expect(scene.locator('tbody .oz-chip')).toHaveText(['1', '2', '3', '2', '1']);
  await expect(scene.locator('tr:has([data-result=failed]) th')).toHaveText(['P0', 'P4']);
  await expect(scene.locator('.oz-map-tally b')).toHaveText(['3', '2']);

  const pairs = await live(page.locator('.oz-widget:has([data-outage="1 + 2"])'));
  await pairs.getByRole('button', { name: 'Брокер 1', exact: true }).click();
  await pairs.getByRole('button', { name: 'Брокер 3', exact: true }).click();
  await expect(pairs.getByRole('status')).toContainText('4 из 5');
  await pairs.getByRole('button', { name: 'RF 5' }).click();
  await expect(pairs.getByRole('status')).toContainText('5 из 5');
});

test('a lost rack stops no partition once replicas are placed by rack', async ({ page }) => {
  await page.goto('/ru/cluster-design/#late-racks');
  await playThrough(await sceneOn(page, 'cluster-design-late-racks'));
  const racks = await live(page.locator('.oz-widget:has([data-outage=a])'));
  await racks.getByRole('button', { name: 'Стойка a', exact: true }).click();
  await expect(racks.getByRole('status')).toContainText('4 из 6');
  await racks.getByRole('button', { name: 'По стойкам' }).click();
  await expect(racks.getByRole('status')).toContainText('6 из 6');
});
