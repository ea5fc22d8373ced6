import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/fixture.ts';

const OWN = 'test/workshop/plan/own';
const ownFile = (name, change = (text) => text) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(change(readFileSync(join(OWN, name), 'utf8'))),
});

test('the guide leads to a handout with no answers, and to the sheet that has them', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/ru/instructors/');
  await page.locator('.oz-plan-list').getByRole('link', { name: 'Раздатка' }).first().click();
  const sheet = page.getByRole('main');
  const question = sheet.locator('[data-step=acks-after-crash]');
  await expect(question.getByRole('heading')).toContainText('Вопрос 3');
  const right = question.locator('.oz-sheet-options li', { hasText: 'приложение об этом не узнает' });
  const letter = await right.locator('.oz-sheet-letter').innerText();
  await expect(sheet).not.toContainText(/Верный ответ|Частая ошибка|Решение автора|Что запомнить/);
  await expect(sheet.locator('article:is([data-type=slide], [data-type=compare])')).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Конспект' }).click();
  await expect(sheet).toContainText('Что запомнить');
  await expect(sheet.locator('article[data-type=slide]', { hasText: 'min.insync.replicas' }).first()).toBeVisible();

  await page.getByRole('button', { name: 'Лист ответов' }).click();
  await expect(question.getByRole('heading')).toContainText('Вопрос 3');
  await expect(question.locator('.oz-sheet-answer')).toContainText(
    new RegExp(`^${letter}Верный ответ: .*приложение об этом не узнает`),
  );
  await expect(sheet.locator('[data-step=acks-night] .oz-sheet-answer')).toContainText('min.insync.replicas=2');

  await page.getByRole('button', { name: '한국어' }).click();
  await expect(question.locator('.oz-sheet-answer')).toContainText(new RegExp(`^${letter}정답`));
  await expect(page).toHaveURL(/\/ko\/handout\/\?plan=90-minutes&sheet=answers$/);
  await expectAccessible(page);

  await page.getByRole('button', { name: '8시간' }).click();
  await expect(sheet.locator('.oz-sheet-answer').last()).toContainText('1:4:5');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('banner')).toBeHidden();
});

test("an instructor's files are refused by line, corrected, and printed from the console", async ({ page }) => {
  await page.goto('/ko/console/');
  const picker = page.locator('.oz-own-plan');
  const withSlip = (text) => text.replace('kill: 1', 'kil: 1');
  await picker.locator('input').setInputFiles(readdirSync(OWN).map((name) => ownFile(name, withSlip)));
  await expect(picker.getByRole('alert')).toContainText(/our-cluster\.yaml, 11번째 줄: .*kill/);

  await picker.locator('input').setInputFiles(ownFile('our-cluster.yaml'));
  await expect(picker.getByRole('status')).toContainText('Наш кластер платежей');
  const [printed] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: '정답지' }).click(),
  ]);
  await expect(printed.locator('[data-step=our-leader] .oz-sheet-answer')).toHaveText('정답: 3');
  await expect(printed.locator('[data-step=our-cluster]')).toContainText('Новый лидер — брокер 3.');
});
