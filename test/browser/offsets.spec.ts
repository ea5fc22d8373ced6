import { expect, live, test } from './support/fixture.ts';

const open = (page, name: string) =>
  live(page.locator(`figure.oz-widget[data-experiment="${name}"]:has(.oz-bookmarks)`).first());

const figures = (widget, group: string) => widget.locator(`[data-group="${group}"] [data-figure] b`);

test("reading moves a group's position, committing moves its lag, and the other group stays", async ({ page }) => {
  await page.goto('/ko/offsets/');
  const widget = await open(page, 'offsets-bookmarks');
  await expect(figures(widget, 'billing')).toHaveText(['5', '2', '4']);
  await widget.getByRole('button', { name: '하나 읽기' }).click();
  await expect(figures(widget, 'billing')).toHaveText(['6', '2', '4']);
  await widget.getByRole('button', { name: '커밋', exact: true }).click();
  await expect(figures(widget, 'billing')).toHaveText(['6', '6', '0']);
  await expect(figures(widget, 'audit')).toHaveText(['1', '1', '5']);
});

test('a crash leaves a gap after a commit and a repeat before one, and a seek by time rewinds', async ({ page }) => {
  await page.goto('/ru/offsets/');
  const sandbox = await open(page, 'offsets-sandbox');
  const gap = ['take', 'commit', 'crash'];
  const repeat = ['take', 'process', 'crash', 'take', 'process'];
  for (const tool of [...gap, ...repeat]) await sandbox.locator(`[data-tool="${tool}"]`).click();
  const marks = sandbox.locator('.oz-lane [data-progress]');
  await expect(marks).toHaveText(['', '', '×2', '×2']);
  await expect(marks.first()).toHaveAttribute('data-progress', 'skipped');

  const rewind = await open(page, 'offsets-rewind');
  await rewind.getByRole('button', { name: /6 ч/ }).click();
  await expect(figures(rewind, 'billing')).toHaveText(['1', '4', '0']);
});
