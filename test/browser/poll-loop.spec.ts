import { expect, test } from './support/fixture.ts';
import { playedAt } from './support/scene.ts';

test('the rebalance loop ends on its repeats, with each record counted', async ({ page }) => {
  const scene = await playedAt(page, '/ru/poll-loop/#rebalance-loop', 'poll-loop-round');
  await expect(scene.locator('[data-figure="repeats"] b')).toHaveText('9');
  await expect(scene.locator('[data-figure="lag"] b')).toHaveText('4');
  await expect(scene.locator('.oz-clocks-records > span > b')).toHaveText(['×4', '×3', '×3', '×3']);
  await expect(scene.locator('[data-member="ant"] [data-clock="poll"]')).toHaveAttribute('data-over');
});
