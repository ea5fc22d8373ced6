import { expect, live, test } from './support/fixture.ts';

const open = (page, name) =>
  live(
    page
      .locator('astro-island', { has: page.locator(`[data-experiment=${name}]`) })
      .first()
      .locator('.oz-widget'),
  );

test('two dead brokers stop some partitions, unless there are more copies or they share a rack', async ({ page }) => {
  await page.goto('/ru/cluster-design/');
  const pairs = await open(page, 'cluster-design-five');
  await expect(pairs.locator('[data-outage]')).toHaveCount(10);
  await pairs.locator('[data-broker="1"]').click();
  await pairs.locator('[data-broker="2"]').click();
  await expect(pairs.getByRole('status')).toContainText('3 из 5');
  await expect(pairs.locator('[data-outage][aria-pressed=true]')).toContainText('3/5');
  await expect(pairs.locator('samp').nth(1)).toContainText('Replicas: 1,2,3 Isr: 3 ');
  await pairs.getByRole('button', { name: 'Фактор 5' }).click();
  await expect(pairs.getByRole('status')).toContainText('5 из 5');

  const racks = await open(page, 'cluster-design-racks');
  await racks.getByRole('button', { name: 'Стойка a', exact: true }).click();
  await expect(racks.getByRole('status')).toContainText('4 из 6');
  await racks.getByRole('button', { name: 'По стойкам' }).click();
  await expect(racks.getByRole('status')).toContainText('6 из 6');
});

test('one stopped broker leaves every write acknowledged', async ({ page }) => {
  await page.goto('/ko/cluster-design/');
  const widget = await open(page, 'cluster-design-rolling');
  await widget.locator('[data-action=stop][data-target="1"]').click();
  await widget.getByRole('slider').fill('1000');
  await expect(widget.locator('[data-metric=underReplicated]')).toContainText('3');
  await expect(widget.locator('[data-metric=underMinIsr]')).toContainText('0');
  await expect(widget.locator('tr[data-fate=committed]')).toHaveCount(20);

  // A topic's listing lies under the replicas and leaves them their room.
  const hasty = page.locator('[data-experiment=cluster-design-hasty]');
  const replicas = await hasty.locator('.oz-partitions').boundingBox();
  const listing = await hasty.locator('.oz-listing').boundingBox();
  expect(replicas.width).toBeGreaterThan(listing.width / 2);
  expect(listing.y).toBeGreaterThanOrEqual(replicas.y + replicas.height);
});
