import { expect, type Locator, type Page } from '@playwright/test';

/** The scene, in view and live. */
export async function sceneOn(page: Page, name: string): Promise<Locator> {
  const scene = page.locator(`[data-scene="${name}"]`);
  await scene.evaluate((element) => {
    for (let fold = element.closest('details'); fold; fold = fold.parentElement.closest('details')) fold.open = true;
  });
  await scene.scrollIntoViewIfNeeded();
  await expect(page.locator('astro-island[ssr]').filter({ has: scene })).toHaveCount(0);
  return scene;
}

/** Skips the question, and presses on to the last stop. A second press ends a move at once, so this waits for no animation. */
export async function playThrough(scene: Locator): Promise<void> {
  if ((await scene.getAttribute('data-phase')) === 'guess') await scene.locator('[data-control="skip"]').click();
  await scene.evaluate(async (element: HTMLElement) => {
    while (element.dataset.phase !== 'end') {
      element.querySelector<HTMLElement>('[data-control="next"]').click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expect(scene.locator('[aria-busy=true]')).toHaveCount(0);
}

export async function openDetails(scene: Locator): Promise<void> {
  if ((await scene.getAttribute('data-phase')) === 'guess') await scene.locator('[data-control="skip"]').click();
  await scene.locator('[data-control="details"]').click();
  await expect(scene.locator('.oz-scene-details')).toBeVisible();
}

export const captionOf = (scene: Locator): Locator => scene.locator('.oz-scene-caption [data-shown]');

/** Opens a lesson and plays one of its scenes to the last frame. */
export async function playedAt(page: Page, address: string, name: string): Promise<Locator> {
  await page.goto(address);
  const scene = await sceneOn(page, name);
  await playThrough(scene);
  return scene;
}
