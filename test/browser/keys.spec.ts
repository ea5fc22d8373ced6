import { expect, live, test } from './support/fixture.ts';

const open = (page, selector, index = 0) =>
  live(
    page
      .locator('astro-island', { has: page.locator(selector) })
      .nth(index)
      .locator('.oz-widget'),
  );

test.beforeEach(({ page }) => page.goto('/ko/keys/'));

test('the hasher takes keys as bytes, under each client', async ({ page }) => {
  const hasher = await open(page, '.oz-hasher', 1);
  const key = hasher.getByRole('textbox', { name: /^키/ });
  const results = hasher.locator('.oz-route-result b');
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
  await hasher.getByRole('textbox', { name: '파티션 수' }).fill('１２');
  await expect(results.first()).toHaveText('9번 파티션');
  await hasher.getByRole('textbox', { name: '파티션 수' }).fill('0');
  await expect(hasher.getByRole('alert')).toBeVisible();
});

test('a pasted file replaces the sample, shows its hot key and is kept', async ({ page }) => {
  const skew = await open(page, '.oz-skew');
  const keys = Array.from({ length: 10_000 }, (_, n) => (n % 2 ? `주문-${n}` : '<b>big</b>'));
  await skew.locator('textarea').evaluate(
    (field, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    },
    `\uFEFF${keys.join('\r\n')}\r\n`,
  );
  await expect(skew.getByRole('status')).toContainText('레코드 10,000개, 서로 다른 키 5,001개');
  await expect(skew.locator('.oz-hot-keys li')).toHaveText(/<b>big<\/b> 전체의 50%/);

  await skew.getByRole('button', { name: '국가' }).click();
  await expect(skew.getByRole('status')).toContainText('서로 다른 키 8개');
  await skew.getByRole('button', { name: '내 목록' }).click();
  await expect(skew.getByRole('status')).toContainText('5,001개');
});

test('keyless records come in stays, and an empty key never moves', async ({ page }) => {
  const sticky = await open(page, '.oz-sticky');
  await sticky.getByRole('slider').fill('1000');
  await expect(sticky.locator('.oz-sticky-lanes > span').first()).toHaveText(/^(16|32|48)$/);
  await sticky.getByRole('button', { name: '빈 키' }).click();
  await expect(sticky.locator('.oz-sticky-lanes > span')).toHaveText(['60']);
});

test('a new partition moves keys and lets a payment overtake its order', async ({ page }) => {
  const moves = await open(page, '.oz-moves');
  await moves.getByRole('button', { name: '바꾼 뒤: 하나 늘리기' }).click();
  await expect(moves.getByRole('status')).toContainText(/(79|80|81)%/);
  await moves.getByRole('textbox', { name: '바꾼 뒤' }).fill('3');
  await expect(moves.getByRole('status')).toContainText('거부');

  const run = await open(page, '.oz-overtaking');
  const events = run.locator('[data-order=o2] .oz-record-value');
  await run.getByRole('slider').fill('1000');
  await expect(events).toHaveText(['paid', 'new']);
  await run.getByRole('button', { name: '먼저 다 읽기' }).click();
  await run.getByRole('slider').fill('1000');
  await expect(events).toHaveText(['new', 'paid']);
});
