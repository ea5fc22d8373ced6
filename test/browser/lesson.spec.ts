import type { Page } from '@playwright/test';
import { expect, live, test } from './support/fixture.ts';

const liveWidget = (page: Page, selector: string) => live(page.locator(selector));

const LESSONS = [
  { lang: 'ko', title: '확인 응답과 acks', advice: '복제 계수 3, 최솟값 2', feedback: '이미 끝난 전송은 다시 보내지' },
  { lang: 'ru', title: 'Подтверждения и acks', advice: 'фактор 3, минимум 2', feedback: 'продюсер не повторяет' },
];

for (const { lang, title, advice, feedback } of LESSONS) {
  test(`${lang}: a learner loses a record under acks=1, keeps it under acks=all and takes a quiz`, async ({ page }) => {
    await page.goto(`/${lang}/acks/`);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(title);
    await expect(page.locator('main')).toContainText(advice);

    const lab = await liveWidget(page, '[data-experiment=acks-break-it]');
    const moment = lab.getByRole('slider');
    const record = lab.locator('tr[data-value=paid]');
    await moment.fill('1000');
    await expect(record).toHaveAttribute('data-result', 'acked');
    await lab.locator('[data-action=kill][data-target="1"]').click();
    await moment.fill('1000');
    await expect(record).toHaveAttribute('data-fate', 'lost');

    await moment.fill('0');
    await expect(record).toHaveCount(0);
    await lab.getByRole('button', { name: 'all', exact: true }).click();
    await moment.fill('1000');
    await expect(lab.locator('[data-broker="1"]')).toHaveAttribute('data-state', 'kill');
    await expect(record).toHaveAttribute('data-result', 'acked');
    await expect(record).toHaveAttribute('data-fate', 'committed');

    const quiz = await liveWidget(page, '[data-quiz=acks-after-crash]');
    const verdict = quiz.locator('.oz-quiz-verdict');
    await quiz.locator('[data-item=kept]').click();
    await quiz.locator('[data-do=answer]').click();
    await expect(verdict).toHaveAttribute('data-right', 'false');
    await expect(verdict).toContainText(feedback);
    await quiz.locator('[data-do=again]').click();
    await quiz.locator('[data-item=lost]').click();
    await quiz.locator('[data-do=answer]').click();
    await expect(verdict).toHaveAttribute('data-right', 'true');
  });
}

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
  const widget = await liveWidget(page, '[data-experiment=log-bytes]');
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
  await page.goto('/ru/log/');
  const widget = await liveWidget(page, '[data-experiment=log-two-readers]');
  const received = (pane: string) => widget.locator(`[data-pane=${pane}] [data-reader=audit] .oz-reader-received > *`);
  const press = async (name: string) => {
    await widget.getByRole('button', { name }).click();
    await widget.getByRole('slider').fill('1000');
  };
  await widget.getByRole('slider').fill('1000');
  await press('Прочитать одну: audit');
  await press('Вернуть в начало: audit');
  await press('Прочитать одну: audit');
  await expect(received('log')).toHaveText(['v0', 'v1', 'v0']);
  await expect(received('queue')).toHaveText(['v2', 'v3', 'пусто']);
});
