import { expect, test } from './support/fixture.ts';
import { playedAt } from './support/scene.ts';

test.use({ reading: 'lessons' });

test('the last frames show shares, an address, two orders, a wait and idle workers', async ({ page }) => {
  const ended = (anchor: string, name: string) => playedAt(page, `/ru/partitions/#${anchor}`, name);
  const point = '.oz-partitions-point b';
  await expect((await ended('topic-and-partition', 'partitions-three-logs')).locator(point)).toHaveText('2 из 6');
  await expect((await ended('offsets-per-partition', 'partitions-offsets')).locator(point)).toHaveText('P1, оффсет 0');

  const split = await ended('ordering', 'partitions-split');
  await expect(split.locator('[data-reader=live] .oz-record-value')).toHaveText(['1', '2', '3', '4', '5', '6']);
  await expect(split.locator('[data-reader=late]')).toContainText('порядок лишь по ключу');

  const spread = await ended('across-brokers', 'partitions-spread');
  await expect(spread.locator('[data-part=held] .oz-record-value')).toHaveText(['j2']);

  const parallel = await ended('parallelism', 'partitions-parallel');
  await expect(parallel.locator(point)).toHaveText(['6 из 6', '2 из 6']);
  await expect(parallel.locator('[data-idle]')).toHaveCount(2);
});
