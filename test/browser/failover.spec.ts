import type { Locator } from '@playwright/test';
import { expect, live, test } from './support/fixture.ts';

async function next(widget: Locator, times: number) {
  for (let step = 0; step < times; step++) await widget.locator('[data-control=next]').click();
}

test('a returning leader cuts its log by epoch, and a leaderless store waits for a read', async ({ page }) => {
  await page.goto('/ru/failover/');
  const logs = await live(page.locator('.oz-diverging'));
  await next(logs, 3);
  await expect(logs.locator('[data-lost] .oz-record-value')).toHaveText(['b0', 'b1']);
  await next(logs, 1);
  await logs.getByRole('button', { name: '1', exact: true }).click();
  await expect(logs.locator('[data-broker="1"] .oz-record-value')).toHaveText(['a0', 'a1', 'c0']);

  const stores = await live(page.locator('.oz-read-repair'));
  const copies = stores.locator('[data-system=leaderless] .oz-record-value');
  await next(stores, 3);
  await expect(stores.locator('[data-system=kafka] li').first()).toContainText('paid');
  await expect(copies).toHaveText(['new', 'paid', 'paid']);
  await next(stores, 1);
  await expect(copies).toHaveText(['paid', 'paid', 'paid']);
  await stores.getByRole('button', { name: '2 + 3' }).click();
  await expect(copies).toHaveText(['new', 'paid', 'paid']);
});

test('one power cut loses an acknowledged record, and is harmless at a minimum of 2', async ({ page }) => {
  await page.goto('/ko/failover/');
  const run = await live(page.locator('figure[data-experiment=failover-last-replica]').first());
  const paid = run.locator('tr[data-value=paid]');
  await run.locator('[data-action=power-off][data-target="1"]').click();
  await run.getByRole('slider').fill('1000');
  await expect(paid).toHaveAttribute('data-fate', 'lost');
  await run.locator('.oz-segments').getByRole('button', { name: '2', exact: true }).click();
  await run.getByRole('slider').fill('1000');
  await expect(paid).toHaveAttribute('data-fate', 'committed');
});
