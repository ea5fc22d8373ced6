import type { Locator, Page } from '@playwright/test';
import { expect, live, test } from './support/fixture.ts';
import { playedAt } from './support/scene.ts';

/** A lesson's tool comes after its scene. */
async function toolAfter(page: Page, anchor: string, scene: string, selector: string): Promise<Locator> {
  await playedAt(page, `/ko/keys/#${anchor}`, scene);
  return live(page.locator(selector).first());
}
test.use({ reading: 'lessons' });

const skewOn = (page: Page) => toolAfter(page, 'choosing-a-key', 'keys-hot', '.oz-skew');
const movesOn = (page: Page) => toolAfter(page, 'adding-partitions', 'keys-repartition', '.oz-key-moves');

test('the hasher takes keys as bytes, under each client, and keeps a typed key past an example', async ({ page }) => {
  await page.goto('/ko/keys/#clients');
  const hasher = await live(page.locator('.oz-hasher').last());
  const key = hasher.getByRole('textbox', { name: /^키/ });
  const results = hasher.locator('.oz-route-result b');
  await hasher.getByRole('button', { name: 'TT0124' }).click();
  await expect(results.nth(0)).toHaveText('10번 파티션');
  await expect(results.nth(1)).toHaveText('9번 파티션');

  await key.fill('한'.normalize('NFD'));
  await expect(hasher).toContainText('9바이트');
  await key.fill('한я🍊');
  await expect(hasher.locator('.oz-key-character code')).toHaveText(['ed 95 9c', 'd1 8f', 'f0 9f 8d 8a']);
  await key.fill('');
  await expect(results).toHaveText([/\d번/, '정해진 파티션 없음', /\d번/]);
  await hasher.getByRole('button', { name: 'null' }).click();
  await expect(results).toHaveText(Array(3).fill('정해진 파티션 없음'));

  await key.fill('100:48069');
  await hasher.getByRole('button', { name: 'TT0124' }).click();
  await key.press('x');
  await hasher.getByRole('button', { name: '100:48069' }).click();
  await hasher.getByRole('textbox', { name: '파티션 수' }).fill('１２');
  await expect(results.first()).toHaveText('9번 파티션');
  await hasher.getByRole('textbox', { name: '파티션 수' }).fill('0');
  await expect(hasher.getByRole('alert')).toBeVisible();
});

test('nothing done in a sample touches the learner’s list, and its keys are the ones that move', async ({ page }) => {
  const skew = await skewOn(page);
  const keys = Array.from({ length: 1000 }, (_, n) => (n % 2 ? `주문-${n}` : '<b>big</b>'));
  await skew.getByRole('button', { name: '내 목록' }).click();
  // At once, as a paste would: fill() has the browser lay the field out again after each line.
  await skew.locator('textarea').evaluate(
    (field: HTMLTextAreaElement, lines) => {
      field.value = lines.join('\n');
      field.dispatchEvent(new Event('input', { bubbles: true }));
    },
    ['o1', 'o2', 'o1', ...keys],
  );
  await expect(skew.locator('.oz-hot-keys li')).toHaveText(/<b>big<\/b> 전체의 49.9%/);

  await skew.getByRole('button', { name: '국가' }).click();
  await expect(skew.getByRole('status')).toContainText('서로 다른 키 8개');
  for (const field of await skew.locator('textarea').all()) await field.press('x');
  await skew.getByRole('button', { name: '내 목록' }).click();
  await expect(skew.getByRole('status')).toContainText('레코드 1,003개, 서로 다른 키 503개');

  const moves = await movesOn(page);
  await moves.getByRole('textbox', { name: '기존 파티션 수' }).fill('2');
  await moves.getByRole('textbox', { name: '바꾼 뒤' }).fill('3');
  await expect(moves.locator('li').nth(0)).toHaveText('o1P1');
  await expect(moves.locator('li').nth(1)).toHaveText('o2P0 → P2');
  await expect(moves.getByRole('status')).toContainText('키 503개 중');
  await expect(moves.getByLabel('옮겨 가는 키 전체')).toHaveValue(/^P0 → P2\to2\n/);

  await moves.getByRole('button', { name: '주문' }).click();
  await expect(moves.getByRole('status')).toContainText(/10,000개 중 .*\((66|67)%\)/);
  await moves.getByRole('textbox', { name: '바꾼 뒤' }).fill('1');
  await expect(moves.getByRole('status')).toContainText('거부');
});

test('a list as the first release stored it opens in both tools', async ({ page }) => {
  const stored = { sample: null, ownText: 'o1\no2\no2', count: 3, client: 'sarama' };
  await page.addInitScript(
    (text) => sessionStorage.setItem('offset-zero:run:1:keys:613588384', text),
    JSON.stringify(stored),
  );
  await expect((await movesOn(page)).locator('li code')).toHaveText(['o1', 'o2']);
  const skew = await skewOn(page);
  await expect(skew.locator('textarea')).toHaveValue(stored.ownText);
  await expect(skew.getByRole('button', { name: 'Sarama' })).toHaveAttribute('aria-pressed', 'true');
});

test('the last frames show equal sums, stays and an overtaken order', async ({ page }) => {
  const ended = (anchor: string, name: string) => playedAt(page, `/ko/keys/#${anchor}`, name);
  await expect((await ended('hashing', 'keys-route')).locator('[data-part^=sum] b')).toHaveText(['0', '1', '1', '0']);
  await expect((await ended('null-keys', 'keys-sticky')).locator('.oz-stays > span').first()).toHaveText(
    /^(16|32|48|60)$/,
  );
  await expect((await ended('null-keys', 'keys-empty')).locator('.oz-stays > span')).toHaveText(['60']);
  const events = '.oz-overtaking-keys [data-part="key:o2"] .oz-record-value';
  await expect((await ended('adding-partitions', 'keys-repartition')).locator(events)).toHaveText(['paid', 'new']);
  await expect((await ended('partition-count', 'keys-drained')).locator(events)).toHaveText(['new', 'paid']);
});
