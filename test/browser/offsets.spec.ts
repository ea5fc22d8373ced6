import { expect, test } from './support/fixture.ts';
import { playThrough, sceneOn } from './support/scene.ts';

async function lastFrame(page, anchor: string, name: string) {
  await page.goto(`/ru/offsets/#${anchor}`);
  const scene = await sceneOn(page, name);
  await playThrough(scene);
  return scene;
}

const pins = (scene, group: string) => scene.locator(`[data-group="${group}"] [data-pin] b`);
const valuesThatAre = (scene, progress: string) => scene.locator(`[data-progress="${progress}"] .oz-record-value`);

test('each group has a position and a commit, and lag follows only the commit', async ({ page }) => {
  const scene = await lastFrame(page, 'lag', 'offsets-lag');
  await expect(pins(scene, 'billing')).toHaveText(['6', '2']);
  await expect(pins(scene, 'audit')).toHaveText(['6', '6']);
  await expect(scene.locator('[data-figure="lag"] b')).toHaveText(['4', '0']);
  await scene.locator('[data-action="commit"][data-target="billing"]').click();
  await expect(scene.locator('[data-figure="lag"] b')).toHaveText(['0', '0']);
});

test('one crash repeats records or skips them, and a learner can cause both', async ({ page }) => {
  const scene = await lastFrame(page, 'crash', 'offsets-crash');
  await expect(valuesThatAre(scene.locator('[data-part="lane:0"]'), 'repeated')).toHaveText(['v2', 'v3']);
  await expect(valuesThatAre(scene.locator('[data-part="lane:1"]'), 'skipped')).toHaveText(['v2', 'v3']);

  const byHand = await sceneOn(page, 'offsets-by-hand');
  await playThrough(byHand);
  const gap = ['take', 'commit', 'crash'];
  const repeat = ['take', 'process', 'crash', 'take', 'process'];
  for (const tool of [...gap, ...repeat]) await byHand.locator(`[data-tool="${tool}"]`).click();
  await expect(valuesThatAre(byHand, 'skipped')).toHaveText(['v0', 'v1']);
  await expect(valuesThatAre(byHand, 'repeated')).toHaveText(['v2', 'v3']);
});

test('a seek by time moves the position and leaves the commit', async ({ page }) => {
  const scene = await lastFrame(page, 'rewind', 'offsets-rewind');
  await expect(pins(scene, 'billing')).toHaveText(['3', '4']);
  await scene.getByRole('button', { name: /6 ч/ }).click();
  await expect(pins(scene, 'billing')).toHaveText(['1', '4']);
});
