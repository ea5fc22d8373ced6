import type { Locator, Page } from '@playwright/test';
import { expect, live, test } from './support/fixture.ts';
import { captionOf, playThrough, sceneOn } from './support/scene.ts';

test.use({ viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' });

async function played(page: Page, name: string): Promise<Locator> {
  const scene = await sceneOn(page, name);
  await playThrough(scene);
  return scene;
}

const press = (widget: Locator, action: string) => widget.locator(`[data-action="${action}"]`).click();

test('segments fill, roll, are searched, cached and lost', async ({ page }) => {
  await page.goto('/ru/segments/');

  await test.step('a size reads the same in the picture, its caption and the prose', async () => {
    const scene = await sceneOn(page, 'segments-files');
    await scene.locator('[data-option]').first().click();
    const size = '879,1 КиБ';
    await expect(scene.locator('.oz-file-size').first()).toHaveText(size);
    await expect(captionOf(scene)).toContainText(size);
    await expect(page.locator('.oz-value').first()).toHaveText(size);
  });

  await test.step('a segment rolls by time only at the next write', async () => {
    const scene = await played(page, 'segments-quiet');
    const names = scene.locator('.oz-file-name b');
    await press(scene, 'wait-7200000');
    await expect(scene.locator('.oz-gauge b')).toHaveText('2 ч');
    await expect(names).toHaveText(['0', '3', '5']);
    await press(scene, 'write-51200');
    await expect(names).toHaveText(['3', '5', '6']);
    await expect(scene.locator('[data-part="segment:5"]')).toContainText('закрыт по времени');
  });

  await test.step('a lookup goes from one of the few index entries to the record', async () => {
    await expect((await played(page, 'segments-index')).locator('[data-indexed]')).toHaveText([/e3/, /e6/]);
    const tool = page.locator('.oz-lookup');
    await live(tool);
    for (let step = 0; step < 4; step++) await press(tool, 'next');
    await expect(tool.locator('[data-visit="skip"]')).toHaveText([/e11/, /e12/]);
    await expect(tool.locator('[data-visit="found"]')).toContainText('e13');
    await tool.getByRole('button', { name: 'по времени' }).click();
    await tool.getByRole('slider').press('End');
    await expect(tool.getByRole('status').first()).toContainText('такого оффсета нет');
  });

  await test.step('the tailing reader misses the cache only once it has fallen behind', async () => {
    const scene = await played(page, 'segments-cache');
    const misses = scene.locator('[data-misses]');
    await expect(misses).toHaveText([/: 0$/, /: 1\d$/]);
    for (const action of ['stall-live', 'write', 'stall-live']) await press(scene, action);
    await expect(misses.first()).toHaveText(/: [1-9]\d*$/);
  });

  await test.step('only a power cut loses records, and both brokers are shown running again', async () => {
    const scene = await played(page, 'segments-crash');
    await expect(scene.locator('[data-part="lane:1"] [data-lost]')).toHaveText([/new0/, /new1/]);
    await expect(scene.locator('[data-part="lane:0"] .oz-record:not([data-lost])')).toHaveCount(4);
    await expect(scene.locator('.oz-layers .oz-chip')).toHaveText(['брокер работает', 'брокер работает']);
  });

  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('records outlive their retention, and a changelog is compacted', async ({ page }) => {
  await page.goto('/ko/retention/');

  await test.step('the first record lives 13 days, or 7 in a segment of its own', async () => {
    const scene = await played(page, 'retention-outlives');
    const lived = scene.locator('.oz-life li > b').first();
    await expect(lived).toHaveText('13일');
    await scene.getByRole('button', { name: '1일', exact: true }).click();
    await expect(lived).toHaveText('7일');
  });

  await test.step('the size limit reads the same on its switch and in the picture', async () => {
    const scene = await played(page, 'retention-size');
    await expect(scene.locator('.oz-gauge')).toContainText(/1\.5MiB.*976\.6KiB/);
    await expect(scene.locator('.oz-segments [aria-pressed="true"]')).toHaveText('976.6KiB');
    await expect(scene.locator('[data-ghost] b')).toHaveText(['0', '1', '2', '3']);
  });

  await test.step('a record with no key is refused, and own keys are compacted and deleted', async () => {
    const scene = await played(page, 'retention-compact');
    const gaps = scene.locator('[data-standing="gap"] b');
    await expect(gaps).toHaveText(['0', '2', '3']);
    const key = scene.locator('[name="key"]');
    await key.fill('');
    await key.press('Enter');
    await expect(captionOf(scene)).toContainText('InvalidRecordException');
    await press(scene, 'wait-7200000');
    await key.fill('지민');
    await key.press('Enter');
    await press(scene, 'wait-7200000');
    await expect(gaps).toHaveText(['0', '1', '2', '3']);
    const table = scene.locator('.oz-changelog-table li');
    await expect(table).toHaveText(['ann=40', 'lee=75', '지민=55']);
    await press(scene, 'delete');
    await expect(table).toHaveText(['ann=40', 'lee=75']);
  });

  await expect((await played(page, 'retention-tombstone')).locator('[data-stale]')).toContainText('bob=b1');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
