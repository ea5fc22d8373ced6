import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { findingsOn } from './support/accessible.ts';
import { expect, live, test } from './support/fixture.ts';

const PASSWORD = 'Zq9xWv7';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

async function openPlayground(page: Page, address: string) {
  await page.goto(address);
  await live(page.locator('.oz-playground'));
}

async function expectUsable(page: Page, selector: string) {
  expect(await findingsOn(page, undefined, selector)).toEqual([]);
  expect(await page.locator(selector).evaluate((part) => part.scrollWidth - part.clientWidth)).toBe(0);
}

const file = (name: string, buffer: Buffer) => ({ name, mimeType: 'text/plain', buffer });

test('an engineer imports a large cluster, and its password goes nowhere', async ({ page }) => {
  await openPlayground(page, '/ru/playground/');
  await page.locator('[data-control=import]').click();
  const panel = page.locator('.oz-import');
  const field = panel.getByRole('textbox');
  const rows = Array.from(
    { length: 20 },
    (_, n) => `Topic: clicks  Partition: ${n}  Leader: 1001  Replicas: 1001  Isr: 1001`,
  );
  const pasted = `${readFileSync('test/import/captured/2.8.2-describe.txt', 'utf8')}${rows.join('\n')}
$ cat producer.properties
ssl.key.password=${PASSWORD}
`;
  await field.fill(`${pasted}acks=${PASSWORD}`);
  await expect(panel.getByRole('status')).toContainText('acks принимает all, 1 или 0.');
  await expect(panel.getByRole('status')).not.toContainText(PASSWORD);
  await panel.getByRole('button', { name: 'Вставленный текст, строка 30' }).click();
  await page.keyboard.insertText('acks=-1');

  const server = (id: number, rack: string) =>
    file('server.properties', Buffer.from(`\uFEFFbroker.id=${id}\r\nbroker.rack=${rack}\r\n`, 'utf16le'));
  await panel.locator('[type=file]').setInputFiles([server(1001, 'east'), server(1002, 'east')]);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    // Long enough to be read in a worker.
    transfer.items.add(
      new File(['broker.id=1003\nbroker.rack=west\n', '# A comment\n'.repeat(5000)], 'third.properties'),
    );
    return transfer;
  });
  await panel.dispatchEvent('drop', { dataTransfer });
  await expect(panel.getByRole('status')).toHaveText(/3\sброкера · 3\sтопика · 25\sпартиций · 1\sпродюсер/);
  await expect(panel.getByRole('checkbox')).toHaveCount(5);
  await panel.locator('[data-list=unmodelled] summary').click();
  await expect(panel.locator('[data-list=unmodelled]')).toContainText('ssl.key.password');
  await expectUsable(page, '.oz-import');

  await panel.getByRole('checkbox', { name: /clicks-0/ }).uncheck();
  await panel.locator('[data-do=import]').click();
  await page.locator('[data-tab=text]').click();
  const text = page.locator('.oz-code textarea');
  await expect(text).toHaveValue(/id: 1003\s+rack: west.*audit\.log.*acks: all/s);
  await expect(text).not.toHaveValue(new RegExp(`clicks|${PASSWORD}`));

  await text.fill(pasted);
  await expect(page.locator('.oz-editor p[role=status]')).toContainText('а не эксперимент');
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, window.name, location.href]));
  expect(stored).toContain('audit.log');
  expect(stored).not.toContain(PASSWORD);
});

test('text is checked in place, and comments and unfinished text are kept', async ({ page }) => {
  await openPlayground(page, '/ko/playground/#run=1.AAAA');
  await expect(page.locator('[data-notice=link]')).toBeVisible();
  await page.locator('[data-tab=text]').click();
  const editor = page.locator('.oz-editor');
  const field = editor.getByRole('textbox');
  const written = '# 우리 클러스터\nformat: 1\nbrokers: 2\ntopics:\n  fares: {} # 요금\nproducers:\n  app:';
  await field.fill(written);
  await field.press('Enter');
  await page.keyboard.type('ack: 1');
  await expect(field).toHaveAttribute('aria-invalid', 'true');
  await expect(editor.locator('.oz-code-lines > :nth-child(8) p')).toContainText('acks');
  await expectUsable(page, '.oz-editor');

  await openPlayground(page, '/ru/playground/');
  await page.locator('[data-tab=text]').click();
  await expect(field).toHaveValue(`${written}\n    ack: 1`);
  await editor.getByRole('button', { name: /Строка 8, столбец 5.*acks/ }).click();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 's', 'Control+Enter']) await page.keyboard.press(key);
  await expect(editor.locator('p[role=status]')).toHaveText('Применено.');
  await expect(page.locator('[data-board]')).toContainText('fares-0');

  await field.fill('oops');
  await editor.locator('[data-do=discard]').click();
  await expect(field).toHaveValue(`${written}\n    acks: 1`);
  await editor.locator('[data-do=bring-back]').click();
  await expect(field).toHaveValue('oops');
  await editor.locator('[data-do=discard]').click();

  await page.locator('[data-control=library]').click();
  const files = page.getByRole('dialog').locator('.oz-files');
  const [download] = await Promise.all([page.waitForEvent('download'), files.locator('[data-do=save-file]').click()]);
  const saved = readFileSync(await download.path(), 'utf8');
  expect([download.suggestedFilename(), saved]).toEqual(['fares.yaml', `${written}\n    acks: 1`]);

  const picker = files.locator('[type=file]');
  await picker.setInputFiles(file('new.yaml', Buffer.from(saved.replace('format: 1', 'format: 2'))));
  await expect(files).toContainText('Строка 2, столбец 1 Формат 2 не поддерживается');
  await picker.setInputFiles(file('trips.yaml', Buffer.from(saved.replace('fares', 'trips').replaceAll('\n', '\r\n'))));
  await expect(page.locator('[data-board]')).toContainText('trips-0');
  await expect(field).toHaveValue(/trips: \{\} # 요금/);

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'fares.yaml'));
    return transfer;
  }, saved);
  await page.locator('[data-board]').dispatchEvent('drop', { dataTransfer });
  await expect(field).toHaveValue(saved);
});
