import type { Page } from '@playwright/test';
import { expect, live, test } from './support/fixture.ts';
import { captionOf, playThrough, sceneOn } from './support/scene.ts';

const liveWidget = (page: Page, selector: string) => live(page.locator(selector));

test.describe('reading by lessons', () => {
  test.use({ reading: 'lessons', viewport: { width: 390, height: 844 } });

  for (const [lang, explanation] of [
    ['ko', '아무도 오류를 받지 않았습니다'],
    ['ru', 'никто не получил ошибки'],
  ]) {
    test(`${lang}: a learner guesses, the run answers, and only then does the text say why`, async ({ page }) => {
      await page.goto(`/${lang}/acks/`);
      const scene = await sceneOn(page, 'acks-promise');
      const why = page.getByText(explanation);
      // The scene starts at a mark, and the step after the mark kills the leader.
      await expect(scene.locator('[data-broker="1"]')).not.toHaveAttribute('data-state', 'kill');
      await expect(why).toBeHidden();

      await scene.locator('[data-option="0"]').press('Enter');
      const next = scene.locator('[data-control=next]');
      await expect(next).toBeFocused();
      await expect(scene).toHaveAttribute('data-stop', '1');
      await expect(scene.locator('[data-broker="1"]')).toHaveAttribute('data-state', 'kill');
      await expect(scene.locator('[data-dim][data-part~="broker:2"]')).toHaveCount(1);
      await expect(scene.locator('[data-dim] [data-part~="broker:1"], [data-dim][data-part~="broker:1"]')).toHaveCount(
        0,
      );
      await expect(scene.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'open');
      await expect(why).toBeHidden();

      await scene.locator('[data-control=finish]').press('Enter');
      await expect(scene.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'wrong');
      await expect(scene.locator('[data-broker="1"] [data-lost]')).toContainText('paid');
      await expect(why).toBeVisible();

      await expect(next).toBeFocused();
      for (const _ of ['details', 'out']) await page.keyboard.press('Tab');
      await expect(scene.locator(':focus')).toHaveCount(0);
    });
  }

  test('anyone may skip the question and read on', async ({ page }) => {
    await page.goto('/ru/log/');
    const scene = await sceneOn(page, 'log-append');
    await scene.locator('[data-control=skip]').click();
    await expect(page.getByText('не про отладочные сообщения')).toBeVisible();
    await expect(scene).toHaveAttribute('data-stop', '0');
  });
});

test('the last frames of the comparisons make their point', async ({ page }) => {
  await page.goto('/ru/acks/');
  const latency = await sceneOn(page, 'acks-latency');
  await playThrough(latency);
  const [, one, all] = await latency.locator('.oz-latency b').allTextContents();
  await expect(captionOf(latency)).toContainText(`${one} против ${all}`);
  const [, short, long] = await latency
    .locator('[data-result]')
    .evaluateAll((bars) => bars.map((bar) => bar.clientWidth));
  expect(long / short).toBeCloseTo(Number.parseInt(all, 10) / Number.parseInt(one, 10), -1);

  const fates = await sceneOn(page, 'acks-three-fates');
  await playThrough(fates);
  await expect(fates.locator('[data-result]')).toHaveText(['отправил', 'записано', 'записано']);
  await expect(fates.locator('[data-tone]')).toHaveText(['потеряна', 'потеряна', 'копий: 3']);
});

test("a record's parts add up to the size in the caption, and a restarted broker has its records", async ({ page }) => {
  await page.goto('/ru/log/');
  const parts = await sceneOn(page, 'log-record');
  await playThrough(parts);
  const sizes = await parts.locator('.oz-parts-batch > b').allTextContents();
  await expect(captionOf(parts)).toContainText(`${sizes.reduce((sum, size) => sum + Number.parseInt(size, 10), 0)} Б`);
  await expect(page.locator('[data-scene=log-late-reader] .oz-picture')).not.toContainText('недоступ');
});

test('after a switch the caption tells what it changed, and the verdict is marked as the former one', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/ru/log/');
  const scene = await sceneOn(page, 'log-late-reader');
  await scene.locator('[data-option]').first().click();
  await playThrough(scene);
  await scene.getByText('earliest', { exact: true }).click();
  await expect(captionOf(scene)).toContainText('report читает');
  await expect(scene.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'former');
});

test('a cell of the acks matrix opens the runs that it was read from', async ({ page }) => {
  await page.goto('/ru/acks/');
  const matrix = await liveWidget(page, '.oz-matrix');
  await expect(matrix.locator('[data-cell="2/1"]')).toHaveText(/^пишет\s*читает\s*не теряет$/);
  const cell = matrix.locator('[data-cell="2/2"]');
  await expect(cell).toHaveText(/^не пишет\s*читает\s*может потерять$/);
  await cell.click();
  await matrix.getByRole('slider').fill('1000');
  await expect(matrix.locator('tr[data-value=paid]')).toHaveAttribute('data-fate', 'lost');
  await matrix.getByRole('button', { name: 'Запись и чтение' }).click();
  await matrix.getByRole('slider').fill('1000');
  await expect(matrix.locator('tr[data-value=new]')).toHaveAttribute('data-result', 'failed');
  await expect(matrix.locator('tr[data-value=old]')).toHaveAttribute('data-fate', 'read');
});

test('a typed record opens down to its bytes', async ({ page }) => {
  await page.goto('/ko/log/');
  await page.locator('details:has(.oz-bytes) > summary').click();
  const widget = await liveWidget(page, '.oz-bytes');
  const bytes = (field: string) => widget.locator(`[data-field=${field}] code`);
  await widget.locator('input[name=key]').fill('키я');
  await widget.locator('input[name=headerName]').fill('h');
  await widget.locator('input[name=key]').press('Enter');
  await expect(widget.locator('.oz-bytes-log button')).toHaveCount(4);
  await expect(bytes('key')).toHaveText('ed 82 a4 d1 8f');
  await expect(bytes('headerKey')).toHaveText('68');

  await widget.locator('input[name=key]').fill('');
  await widget.getByRole('button', { name: '추가', exact: true }).click();
  await expect(bytes('keyLength')).toHaveText('00');
  await widget.getByRole('button', { name: '키: null' }).click();
  await widget.getByRole('button', { name: '세 개를 한 배치로 추가' }).click();
  await expect(bytes('keyLength')).toHaveText('01');
  await expect(bytes('recordsCount')).toHaveText('00 00 00 03');

  await widget.getByRole('button', { name: 'LogAppendTime' }).click();
  await expect(widget.locator('[data-field]:has(em) small')).toHaveText(['crc', 'attributes', 'maxTimestamp']);
  await bytes('crc').click();
  await expect(widget.locator('.oz-bytes-detail')).toContainText('CRC-32C');
});

test('two readers each get the whole log, and share the queue', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/ru/log/');
  const widget = await sceneOn(page, 'log-two-readers');
  const received = (pane: string) => widget.locator(`[data-pane=${pane}] [data-reader=audit] .oz-reader-received > *`);
  const press = (name: string) => widget.getByRole('button', { name }).click();
  await playThrough(widget);
  await press('Прочитать одну: audit');
  await press('Вернуть в начало: audit');
  await press('Прочитать одну: audit');
  await expect(received('log')).toHaveText(['v0', 'v1', 'v0']);
  await expect(received('queue')).toHaveText(['v2', 'v3', 'пусто']);
});
