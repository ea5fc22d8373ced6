import type { Page } from '@playwright/test';
import { expect, live, test } from './support/fixture.ts';

test.use({ viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' });

async function openWidget(page: Page, name: string) {
  const widget = page.locator(`figure[data-experiment="${name}"]`).first();
  await live(widget);
  const press = (action: string) => widget.locator(`[data-action="${action}"], [data-control="${action}"]`).click();
  return { widget, press };
}

test('segments fill, roll, are searched, cached and lost', async ({ page }) => {
  await page.goto('/ru/segments/');

  await test.step('a segment rolls by size, and by time only at the next write', async () => {
    const { widget, press } = await openWidget(page, 'segments-roll');
    const names = widget.locator('.oz-file-name b');
    await press('write-300000');
    await press('write-300000');
    await press('wait');
    await expect(names).toHaveText(['0', '3', '6']);
    await press('write-50000');
    await expect(names).toHaveText(['0', '3', '6', '7']);
    await expect(widget.locator('[data-segment="6"]')).toContainText('закрыт по времени');
  });

  await test.step('a lookup goes from the index entry to the record', async () => {
    const { widget, press } = await openWidget(page, 'segments-index');
    for (let step = 0; step < 4; step++) await press('next');
    await expect(widget.locator('[data-visit="skip"]')).toHaveText([/e11/, /e12/]);
    await expect(widget.locator('[data-visit="found"]')).toContainText('e13');
    await widget.getByRole('button', { name: 'по времени' }).click();
    await press('next');
    await expect(widget.getByRole('status')).toContainText('оффсет 11');
    await widget.getByRole('slider').press('End');
    await expect(widget.getByRole('status')).toContainText('такого оффсета нет');
  });

  await test.step('only the replaying reader misses the cache, until the whole log fits', async () => {
    const { widget } = await openWidget(page, 'segments-cache');
    const misses = widget.locator('[data-count="misses"]');
    await widget.getByRole('slider').press('End');
    await expect(misses).toHaveText([/: 0$/, /: [1-9]\d*$/]);
    await widget.getByRole('button', { name: '20', exact: true }).click();
    await expect(misses).toHaveText([/: 0$/, /: 0$/]);
  });

  await test.step('a kill loses nothing, and a power cut what was not written back', async () => {
    const { widget, press } = await openWidget(page, 'segments-written');
    await press('kill');
    await press('wait');
    await press('wait');
    await expect(widget.locator('[data-layer="disk"] .oz-record')).toHaveCount(4);
    await press('reset');
    await press('power-off');
    await press('start');
    await press('write');
    await expect(widget.locator('[data-lost]')).toHaveText([/new0/, /new1/]);
    await expect(widget.locator('[data-layer="cache"] .oz-record:not([data-lost]) b')).toHaveText('2');
  });

  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('records outlive their retention, and a changelog is compacted', async ({ page }) => {
  await page.goto('/ko/retention/');

  await test.step('the same prediction is wrong for weekly segments and right for daily ones', async () => {
    const { widget, press } = await openWidget(page, 'retention-time');
    for (const name of ['d6', 'd8', 'd10']) await widget.getByRole('button', { name }).click();
    await press('check');
    await expect(widget.getByRole('status')).toHaveAttribute('data-right', 'false');
    await press('next-day');
    await expect(widget.locator('[data-segment="0"]')).toContainText('13일째에 삭제됨');
    await widget.getByRole('button', { name: '1일' }).click();
    await press('check');
    await expect(widget.getByRole('status')).toHaveAttribute('data-right', 'true');
  });

  await test.step('a record with no key is refused, and own keys are compacted and deleted', async () => {
    const { widget, press } = await openWidget(page, 'retention-compact');
    const key = widget.locator('[name="key"]');
    await key.fill('');
    await key.press('Enter');
    await expect(widget.getByRole('status')).toContainText('InvalidRecordException');
    await key.fill('지민');
    await key.press('Enter');
    await press('wait-60000');
    await expect(widget.locator('[data-standing="gap"] b')).toHaveText(['0', '2', '3']);
    const table = widget.locator('.oz-changelog-table li');
    await expect(table).toHaveText(['lee = 70', 'ann = 40', '지민 = 75']);
    await press('delete');
    await expect(table).toHaveText(['lee = 70', 'ann = 40']);
    await press('undo');
    await expect(table).toHaveCount(3);
  });

  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
