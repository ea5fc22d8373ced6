import { expect, test } from './support/fixture.ts';
import { playedAt } from './support/scene.ts';

test('a move ends with the whole log on the new leader, and none on the old', async ({ page }) => {
  const scene = await playedAt(page, '/ru/operations/#reassignment', 'operations-move');
  await expect(scene.locator('[data-figure="replicas"] b')).toHaveText('4,2,3');
  await expect(scene.locator('[data-part="broker:4"][data-role="leader"] .oz-record')).toHaveCount(10);
  await expect(scene.locator('[data-part="broker:1"]')).toHaveAttribute('data-role', 'deleted');
});

test('the disks show the run, and the sizing tool answers only what it can read', async ({ page }) => {
  const scene = await playedAt(page, '/ko/operations/#sizing', 'operations-bytes');
  await expect(scene.locator('[data-figure="total"] b')).toHaveText('49.8KiB');
  const tool = page.locator('.oz-sizing');
  await tool.scrollIntoViewIfNeeded();
  await expect(page.locator('astro-island[ssr]').filter({ has: tool })).toHaveCount(0);
  await tool.locator('[name="rate"]').fill('1.2만');
  await expect(tool.locator('[data-figure="partitions"] b')).toHaveText('30~90');
  await tool.locator('[name="brokers"]').fill('2');
  await expect(tool.getByRole('alert')).toHaveText('복제 계수는 브로커 수보다 클 수 없습니다.');
  await expect(tool.locator('[data-figure="disk"] b')).toHaveText('–');
});
