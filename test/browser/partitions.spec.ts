import { expect, live, test } from './support/fixture.ts';

test('readers merge three partitions differently, and one partition alike', async ({ page }) => {
  await page.goto('/ru/partitions/');
  const widget = page.locator('.oz-widget', { has: page.locator('.oz-splitter') });
  await live(widget);
  const values = (reader) => widget.locator(`[data-reader=${reader}] .oz-record-value`);
  const asSent = ['1', '2', '3', '4', '5', '6'];

  await widget.getByRole('slider').fill('1000');
  await expect(values('live')).toHaveText(asSent);
  await expect(values('late')).toHaveCount(6);
  await expect(widget.locator('[data-reader=late]')).toContainText('порядок лишь по ключу');

  await widget.getByRole('group', { name: 'Число партиций' }).getByRole('button', { name: '1' }).click();
  await widget.getByRole('slider').fill('1000');
  await expect(widget.locator('.oz-splitter-lane')).toHaveCount(1);
  await expect(values('late')).toHaveText(asSent);
});
