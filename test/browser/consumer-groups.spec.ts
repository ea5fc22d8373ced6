import { expect, live, test } from './support/fixture.ts';

const open = (page, name: string) =>
  live(page.locator(`figure.oz-widget[data-experiment="${name}"]:has(.oz-members)`).first());

const held = (widget, member: string) => widget.locator(`[data-member="${member}"] [data-holding="owns"]`);

async function skipToEnd(widget) {
  await widget.getByRole('slider').press('End');
}

test('a second member takes half the partitions and the lag, and loses them after a crash', async ({ page }) => {
  await page.goto('/ru/consumer-groups/');
  const widget = await open(page, 'consumer-groups-load');
  const unread = async () => Number(await widget.locator('[data-series="unread"] b').textContent());
  await skipToEnd(widget);
  await expect.poll(unread).toBeGreaterThan(150);

  await widget.locator('[data-control="reset"]').click();
  await widget.getByRole('button', { name: 'Добавить bee' }).click();
  await skipToEnd(widget);
  await expect(held(widget, 'bee')).toHaveCount(2);
  expect(await unread()).toBeLessThan(10);

  await widget.getByRole('button', { name: 'Уронить bee' }).click();
  await skipToEnd(widget);
  await expect(held(widget, 'ant')).toHaveCount(4);
  await expect(widget.locator('[data-member="bee"]')).toContainText('исключён');
});

test('the sticky assignor moves fewer partitions than round-robin, and the page around it fits', async ({ page }) => {
  await page.goto('/ko/consumer-groups/');
  const widget = await open(page, 'consumer-groups-assignors');
  for (const [assignor, moved] of [
    ['roundrobin', 4],
    ['cooperative-sticky', 2],
  ] as const) {
    await widget.getByRole('button', { name: assignor, exact: true }).click();
    await skipToEnd(widget);
    await expect(held(widget, 'cat')).toHaveCount(2);
    await expect(widget.locator('table [data-holding="former"]')).toHaveCount(moved);
  }

  // The header marks the playground's link only on the playground.
  const brandColour = await page.locator('.oz-brand').evaluate((brand) => getComputedStyle(brand).color);
  await expect(page.locator('.oz-tool')).toHaveCSS('color', brandColour);
  // On a phone the two protocols are both in view.
  await page.setViewportSize({ width: 360, height: 740 });
  const protocols = page.locator('table[data-stacks]');
  expect(await protocols.evaluate((table) => table.scrollWidth - table.clientWidth)).toBe(0);
});
