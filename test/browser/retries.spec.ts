import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './support/fixture.ts';
import { playThrough, sceneOn } from './support/scene.ts';

test('a retry is appended again unless it bears a number', async ({ page }) => {
  await page.goto('/ru/retries/#idempotence');
  const scene = await sceneOn(page, 'retries-idempotence');
  await playThrough(scene);
  await expect(scene.locator('.oz-attempt-reply')).toHaveText(['ответа нет', 'оффсет 2', 'ответа нет', 'оффсет 1']);
  await expect(scene.locator('[data-part=retry] .oz-attempt-request')).toHaveText([
    /повтор\s*дописал/,
    /№1\s*уже есть/,
  ]);
  await expect(scene.locator('[data-copies] dd')).toHaveText(['paid ×2', 'paid ×1']);
});

test('only several unnumbered requests in flight end up reversed', async ({ page }) => {
  await page.goto('/ko/retries/#reordering');
  const scene = await sceneOn(page, 'retries-reorder');
  await playThrough(scene);
  await expect(scene.locator('[data-log]')).toHaveText(['a2a1a0', 'b0b1b2', 'c0c1c2']);
  await expect(scene.locator('.oz-write-order .oz-chip')).toHaveText(['순서 바뀜', '순서 유지', '순서 유지']);
});

test('each sample is shown whole, highlighted and ready to copy', async ({ page }) => {
  await page.goto('/ko/retries/');
  await expect(page.locator('[data-sample]')).toHaveCount(3);
  for (const file of readdirSync('content/samples').filter((name) => /producer/i.test(name))) {
    const sample = page.locator(`[data-sample="${file}"]`);
    const copied = await sample.getByRole('button', { name: /복사/, includeHidden: true }).evaluate((button) => {
      const clipboardData = new DataTransfer();
      document.execCommand = () => dispatchEvent(new ClipboardEvent('copy', { clipboardData }));
      (button as HTMLElement).click();
      return clipboardData.getData('text/plain');
    });
    expect(copied).toBe(readFileSync(`content/samples/${file}`, 'utf8').trimEnd());
    expect(await sample.locator('.ec-line').first().locator('span[style]').count()).toBeGreaterThan(1);
  }
});
