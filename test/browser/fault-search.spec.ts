import { expectAccessible } from './support/accessible.ts';
import { expect, live, test } from './support/fixture.ts';

/** A search takes seconds, and many more on a busy machine. */
const SEARCHING = { timeout: 60_000 };

test('the search breaks settings that pass the drill, plays how, and passes those that it cannot break', async ({
  page,
}) => {
  test.slow();
  const workers: string[] = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  await page.goto('/ru/cluster-design/#quiz-cluster-design-any-two');
  const quiz = await live(page.locator('#quiz-cluster-design-any-two'));
  const check = quiz.locator('[data-do=check]');
  const verdict = quiz.locator('.oz-quiz-verdict');
  await quiz.locator('[data-do=start]').click();
  await expect(check).toBeEnabled();
  expect(workers).toEqual([]);

  await check.click();
  await expect(verdict).toHaveAttribute('data-right', 'false', SEARCHING);
  await expect(verdict).toBeFocused();
  await expect(verdict.locator('li[data-right=false]')).toHaveText(/Поиск других аварий/);
  await expect(quiz.locator('.oz-hunt-faults')).toContainText(/стойк/i);
  await quiz.locator('[data-do=play-finding]').click();
  await expect(quiz.locator('.oz-hunt-replay .oz-run')).toHaveAttribute('data-playing', 'true');

  const switches = quiz.locator('.oz-segments');
  for (const name of ['all', '2', '1:4:5']) await switches.getByRole('button', { name, exact: true }).click();
  await expect(quiz.locator('.oz-hunt-card')).toHaveCount(0);
  await check.click();
  await expect(verdict).toHaveAttribute('data-right', 'true', SEARCHING);
  const progress = await page.evaluate(() => localStorage.getItem('offset-zero:quiz:cluster-design-any-two'));
  expect(JSON.parse(progress ?? '')).toMatchObject({ attempts: 2 });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: 'dark' });

  test('a search can be cancelled, and one that finds nothing says what it covered', async ({ page }) => {
    test.slow();
    await page.goto('/ko/playground/?preset=three-racks');
    await (await live(page.locator('.oz-pg'))).locator('[data-control=search]').tap();
    const panel = page.locator('.oz-hunt');
    const faults = (count: string) => panel.getByRole('button', { name: count, exact: true });

    await faults('3').tap();
    await panel.locator('[data-do=search]').tap();
    await expect(panel.locator('.oz-hunt-progress')).toContainText(/시나리오 [1-9][\d,]*개/, SEARCHING);
    await panel.locator('[data-do=cancel-search]').tap();
    await expect(panel.getByRole('status')).toHaveText('탐색을 도중에 중지했습니다.');
    await expect(panel.locator('.oz-hunt-searched')).toContainText('%까지 탐색했습니다');
    const warm = page.workers();

    await faults('1').tap();
    await panel.locator('[data-do=search]').tap();
    await expect(panel.getByRole('status')).toContainText('보장은 아닙니다', SEARCHING);
    await expect(panel.locator('.oz-hunt-searched dl')).toBeVisible();
    await expect(panel).not.toContainText('안전');
    expect(page.workers()).toEqual(warm);
    await expectAccessible(page);
  });
});
