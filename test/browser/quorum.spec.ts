import { expect, test } from './support/fixture.ts';
import { playedAt } from './support/scene.ts';

test('a lost zone ends on a quorum without its majority, and an ISR that still has the dead', async ({ page }) => {
  const scene = await playedAt(page, '/ru/quorum/#zones', 'quorum-zones');
  await expect(scene.locator('.oz-voting-zones > [data-down]')).toHaveText('Зона a');
  await expect(scene.locator('.oz-voting-head > strong')).toHaveText(['Нет большинства', /o2: без ответа уже 22/]);
  await expect(scene.locator('[data-role="dead-synced"] b')).toHaveText(['Брокер 1', 'Брокер 2']);
});
