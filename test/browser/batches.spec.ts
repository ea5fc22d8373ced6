import { expect, test } from './support/fixture.ts';
import { playedAt } from './support/scene.ts';

test('full batches leave early, and the last waits out its linger', async ({ page }) => {
  const scene = await playedAt(page, '/ko/batches/#batch-size', 'batches-full');
  await expect(scene.locator('.oz-batching-row[data-arrived] b')).toHaveText(['600ms', '600ms', '5초']);
});

test('a longer linger trades delay for requests', async ({ page }) => {
  const scene = await playedAt(page, '/ko/batches/#linger', 'batches-linger');
  await expect(scene.locator('.oz-linger b')).toHaveText(['24', '0ms', '12', '5ms', '2', '50ms']);
});

test("the topic's limit refuses what the producer's lets through", async ({ page }) => {
  const scene = await playedAt(page, '/ru/batches/#record-size', 'batches-limits');
  await expect(scene.locator('[data-verdict="refused"] code')).toHaveText('max.message.bytes');
  await expect(scene.locator('.oz-limits-result')).toHaveText('Отказал брокерRecordTooLargeException');
});
