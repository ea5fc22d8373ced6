import { expect, test } from './support/fixture.ts';
import { playedAt } from './support/scene.ts';

test('a learner sees a double charge and removes it', async ({ page }) => {
  const scene = await playedAt(page, '/ru/delivery/#guarantees', 'delivery-crash');
  await expect(scene.locator('[data-payment] b')).toHaveText(['1', '2', '0', '0']);
  await scene.getByRole('button', { name: 'есть', exact: true }).click();
  await expect(scene.locator('[data-payment] b')).toHaveText(['1', '1', '0', '0']);
});

test('a learner unblocks a partition through the dead-letter topic', async ({ page }) => {
  const scene = await playedAt(page, '/ko/delivery/#dead-letter', 'delivery-poison');
  await expect(scene.locator('.oz-service-tries')).toContainText('4');
  for (const tool of ['dead-letter', 'commit', 'take', 'charge']) await scene.locator(`[data-tool="${tool}"]`).click();
  await expect(scene.locator('[data-part="partition:payments-dlt-0"] .oz-record-value')).toHaveText(['bad']);
  await expect(scene.locator('[data-payment] b')).toHaveText(['1', '1', '0']);
});

test('the other pictures end on what their models give', async ({ page }) => {
  const guards = await playedAt(page, '/ru/delivery/#idempotent-consumer', 'delivery-guards');
  await expect(guards.locator('[data-part="handler:by-key"] b')).toHaveText(['1', '1', '0']);
  const gateway = await playedAt(page, '/ru/delivery/#side-effects', 'delivery-gateway');
  await expect(gateway.locator('[data-payment="p2"] b')).toHaveText(['0', '2', '1']);
  const shops = await playedAt(page, '/ru/delivery/#outbox', 'delivery-outbox');
  await expect(shops.locator('b[data-state]')).toHaveText([
    'Заказ без события',
    'Событие без заказа',
    'Событие дважды',
  ]);
  const retry = await playedAt(page, '/ru/delivery/#retry-topics', 'delivery-retry');
  await expect(retry.locator('.oz-status[data-key="A"] .oz-record')).toHaveText('paid');
});
