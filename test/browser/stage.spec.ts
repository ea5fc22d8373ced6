import { expect, test } from './support/fixture.ts';

test.use({ viewport: { width: 390, height: 844 } });

test('on a phone, every replica shows records after the leader is isolated, and the picture keeps its height', async ({
  page,
}) => {
  await page.goto('/ru/');
  const cluster = page.locator('[data-experiment="home-cluster"]');
  const stage = cluster.locator('.oz-stage');
  await stage.scrollIntoViewIfNeeded();
  await expect(cluster.locator('.oz-run')).toHaveAttribute('data-playing', 'true');
  const { height } = await stage.boundingBox();
  await cluster.locator('[data-action="isolate"][data-target="1"]').click();
  await cluster.getByRole('slider').fill('1000');
  await expect(stage.locator('[data-partition="orders-0"]')).toHaveAttribute('data-leader', '2');
  await stage.scrollIntoViewIfNeeded();
  for (const broker of [1, 2, 3])
    await expect(stage.locator(`[data-broker="${broker}"] .oz-record`).last()).toBeInViewport({ ratio: 0.95 });
  await expect(stage.locator('[data-broker="1"] [data-lost]').last()).toContainText('потеря');
  expect((await stage.boundingBox()).height).toBeCloseTo(height);
});

test('requests in flight cover no label', async ({ page }) => {
  await page.goto('/ru/');
  const stage = page.locator('[data-experiment="home-cluster"] .oz-stage');
  await stage.scrollIntoViewIfNeeded();
  const covered = await stage.evaluate(async (picture) => {
    const [kinds, labels] = [new Set(), new Set()];
    while (kinds.size < 4) {
      await new Promise(requestAnimationFrame);
      for (const flight of picture.querySelectorAll<HTMLElement>('.oz-flight')) {
        kinds.add(flight.dataset.kind);
        const a = flight.getBoundingClientRect();
        for (const label of picture.querySelectorAll(
          '.oz-broker > *, .oz-client > *, .oz-partition-head > *, .oz-record',
        )) {
          const b = label.getBoundingClientRect();
          if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
            labels.add(label.textContent);
        }
      }
    }
    return [...labels];
  });
  expect(covered).toEqual([]);
});
