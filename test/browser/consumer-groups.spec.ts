import { expect, test } from './support/fixture.ts';
import { captionOf, playThrough, sceneOn } from './support/scene.ts';

async function lastFrame(page, anchor: string, name: string) {
  await page.goto(`/ru/consumer-groups/#${anchor}`);
  const scene = await sceneOn(page, name);
  await playThrough(scene);
  return scene;
}

const owners = (scene) => scene.locator('[data-pin="position"] b');

test("a crashed member's partition waits for it, and the next owner repeats its work", async ({ page }) => {
  const scene = await lastFrame(page, 'leaving', 'consumer-groups-leave');
  const repeated = (lane: number) =>
    scene.locator(`[data-part="lane:${lane}"] [data-progress="repeated"] .oz-record-value`);
  await expect(repeated(0)).toHaveCount(0);
  await expect(repeated(1)).toHaveText(['a0', 'a1', 'a2']);
  await scene.locator('[data-control="back"]').click();
  await expect(owners(scene)).toHaveText(['ant', 'ant', 'ant', 'bee']);
  await expect(scene.locator('[data-dead]')).toHaveCount(1);
});

test('under load each press plays a few seconds, so members can be added and crashed in turn', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const scene = await lastFrame(page, 'rebalance', 'consumer-groups-load');
  await expect(owners(scene)).toHaveText(['ant', 'ant', 'bee', 'bee']);
  expect(Number(await scene.locator('.oz-lag-plot b').textContent())).toBeLessThan(20);
  await scene.getByRole('button', { name: 'Добавить cat' }).click();
  await expect(owners(scene)).toHaveText(['ant', 'ant', 'bee', 'cat']);
  await scene.getByRole('button', { name: 'Уронить cat' }).click();
  await expect(scene.locator('[data-partition="3"] [data-dead]')).toBeVisible();
  await expect(captionOf(scene)).toContainText('cat');
  await scene.locator('[data-action="wait"]').click();
  await scene.locator('[data-action="wait"]').click();
  await expect(owners(scene)).toHaveText(['ant', 'ant', 'bee', 'bee']);
});

test('the sticky assignor moves the fewest partitions, and the page around it fits', async ({ page }) => {
  const scene = await lastFrame(page, 'assignors', 'consumer-groups-assignors');
  await expect(scene.locator('[data-figure="moved"] b')).toHaveText(['3', '4', '2']);

  // The header marks the playground's link only on the playground.
  const brandColour = await page.locator('.oz-brand').evaluate((brand) => getComputedStyle(brand).color);
  await expect(page.locator('.oz-tool')).toHaveCSS('color', brandColour);
  // On a phone the two protocols are both in view.
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/ru/consumer-groups/#new-protocol');
  const protocols = page.locator('table[data-stacks]');
  await expect(protocols).toBeVisible();
  expect(await protocols.evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
});
