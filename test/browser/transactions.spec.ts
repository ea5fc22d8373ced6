import { expect, test } from './support/fixture.ts';
import { playedAt } from './support/scene.ts';

test('an open transaction ends on one reader waiting at the last stable offset', async ({ page }) => {
  const scene = await playedAt(page, '/ru/transactions/#last-stable-offset', 'transactions-open');
  await expect(scene.locator('.oz-txn .oz-watermark')).toHaveText(['HW 4', 'LSO 1']);
  await expect(scene.locator('[data-figure="received"] b')).toHaveText(['1', '4']);
  await expect(scene.locator('[data-part="consumer:billing"] [data-reason="waits"]')).toHaveCount(3);
});
