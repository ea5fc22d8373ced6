import { expect, live, test } from './support/fixture.ts';

const open = (page, name) =>
  live(
    page
      .locator('astro-island', { has: page.locator(`[data-experiment=${name}]`) })
      .first()
      .locator('.oz-widget'),
  );

test('a record is stepped fetch by fetch until the consumer has it', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/ru/replication/');
  const widget = await open(page, 'replication-fetch');
  const head = (endpoint) => widget.locator(`[data-lifeline="${endpoint}"]`);
  const stepUntil = (check) =>
    expect(async () => {
      await widget.locator('[data-control=forward]').click();
      await check();
    }).toPass({ intervals: [0] });
  await expect(widget.locator('[data-message=held]')).toHaveCount(3);

  await stepUntil(async () => expect(await head('broker:2').textContent()).toContain('LEO 1'));
  await expect(head('broker:1')).toContainText('HW 0');
  await expect(head('consumer:billing')).toContainText('прочёл 0');

  await stepUntil(async () => expect(await head('consumer:billing').textContent()).toContain('прочёл 1'));
  await expect(head('broker:1')).toContainText('HW 1');
  await expect(head('broker:2')).toContainText('HW 0');
});

test('a slow follower stays in the ISR until the learner cuts it off', async ({ page }) => {
  await page.goto('/ko/isr/');
  const widget = await open(page, 'isr-slow');
  const follower = widget.locator('.oz-timer[data-broker="3"]');
  const slider = widget.getByRole('slider');
  await slider.fill('1000');
  await expect(follower).toContainText('ISR 안');
  await expect(widget.locator('.oz-latency b')).toHaveText(/초$/);

  await slider.fill('300');
  await widget.locator('[data-action=cut][data-target="1–3"]').click();
  await slider.fill('1000');
  await expect(follower).toContainText('ISR 밖');
  await expect(widget.locator('[data-metric=underReplicated]')).toHaveText('복제 부족: 1');
  await expect(widget.locator('.oz-latency b')).toHaveText(/^\d\dms$/);
});
