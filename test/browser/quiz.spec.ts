import { readFileSync } from 'node:fs';
import type { Answer, Challenge, Quiz } from '@offset-zero/sim';
import type { Locator, Page } from '@playwright/test';
import { challengeMessages } from '../../src/i18n/challenge/index.ts';
import { quizMessages } from '../../src/i18n/quiz/index.ts';
import { KEY_PREFIX } from '../../src/widgets/progress/progress.ts';
import { answersTo, askedVariants } from './support/answers.ts';
import { blockStorage, expect, test } from './support/fixture.ts';

const QUIZZES = ['acks', 'log'].flatMap((slug) =>
  [...readFileSync(`content/ru/${slug}.mdx`, 'utf8').matchAll(/<Quiz name="([^"]+)"/g)].map(([, name = '']) => ({
    slug,
    name,
    variants: askedVariants(name),
  })),
);
type Found = (typeof QUIZZES)[number];

const ofKind = (kind: string) => QUIZZES.find(({ variants }) => variants[0].task.kind === kind)!;
const button = (card: Locator, name: string) => card.locator(`[data-do=${name}]`);
const verdict = (card: Locator) => card.locator('.oz-quiz-verdict');

async function cardOf(page: Page, { name }: Found) {
  const card = page.locator(`[data-quiz="${name}"]`);
  await card.scrollIntoViewIfNeeded();
  await expect(card.locator('fieldset:is(.oz-quiz-ask > *, .oz-quiz-desk)')).toHaveJSProperty('disabled', false);
  return card;
}

async function open(page: Page, lang: string, found: Found) {
  await page.goto(`/${lang}/${found.slug}/#quiz-${found.name}`);
  if (found.variants[0].task.kind === 'challenge') await button(page.locator(`#quiz-${found.name}`), 'start').click();
  return cardOf(page, found);
}

async function answer(card: Locator, given: Answer) {
  if (typeof given === 'number') await card.getByRole('textbox').fill(String(given));
  else for (const item of given) await card.locator(`[data-item="${item}"] input`).check();
  await button(card, 'answer').click();
}

async function switchLanguage(page: Page, to: string) {
  await page.locator('[data-language-switch]').click();
  await page.waitForURL(new RegExp(`/${to}/`));
}

test.use({ reducedMotion: 'reduce' });

for (const [kind, lang] of [
  ['choice', 'ko'],
  ['number', 'ru'],
  ['set', 'ko'],
  ['order', 'ru'],
  ['events', 'ko'],
] as const) {
  test(`${kind}: a wrong answer gets a hint, the answer and the run on asking, and a second try counts as one`, async ({
    page,
  }) => {
    const found = ofKind(kind);
    const { right, wrong } = answersTo(found.variants[0]);
    const card = await open(page, lang, found);
    await expect(card.locator('.oz-quiz-strip [data-step]').first()).toBeVisible();
    await expect(card.locator('.oz-transport, .oz-quiz-why')).toHaveCount(0);

    await answer(card, wrong);
    await expect(verdict(card)).toHaveAttribute('data-right', 'false');
    await expect(verdict(card)).toBeFocused();
    await expect(card.locator('.oz-quiz-remark').first()).not.toBeEmpty();
    await expect(card.locator('.oz-quiz-why, .oz-quiz-answer, [data-do=replay]')).toHaveCount(0);
    await expect(card.locator('[data-item][data-right]')).toHaveCount(kind === 'choice' ? 1 : 0);
    const namedItems = card.locator('.oz-quiz-about code');
    await expect(namedItems).toHaveCount(0);

    await button(card, 'reveal').click();
    await expect(card.locator('.oz-quiz-answer')).toBeVisible();
    await expect(card.locator('.oz-quiz-why')).toBeVisible();
    if (kind === 'set') await expect(namedItems.first()).toBeVisible();
    await expect(card.locator('.oz-run')).toHaveCount(0);
    await button(card, 'replay').click();
    await expect(card.locator('.oz-run')).not.toHaveAttribute('data-at-ms', '-1');
    await card.getByRole('slider').fill('0');
    await expect(card.locator('.oz-run')).toHaveAttribute('data-at-ms', '-1');
    await card.locator('.oz-quiz-facts .oz-fact').first().click();
    await expect(card.locator('.oz-run')).not.toHaveAttribute('data-at-ms', '-1');

    await button(card, 'again').click();
    await answer(card, right);
    await expect(verdict(card)).toHaveAttribute('data-right', 'true');
    await expect(card).toHaveAttribute('data-solved', 'after-mistake');
  });
}

test('the setup is told in words when its fold is opened', async ({ page }) => {
  const card = await open(page, 'ru', ofKind('choice'));
  await card.getByText(quizMessages.ru.inWords).click();
  await expect(card.locator('.oz-quiz-given')).toContainText('брокер');
});

test('a number is read as people type it, or refused without costing an attempt', async ({ page }) => {
  const found = ofKind('number');
  const card = await open(page, 'ko', found);
  const field = card.getByRole('textbox');
  await field.fill('세 개');
  await field.press('Enter');
  await expect(card.getByRole('alert')).not.toBeEmpty();
  const digits = String(answersTo(found.variants[0]).right);
  await field.fill(` ${digits.replace(/\d/g, (digit) => '０１２３４５６７８９'.charAt(Number(digit)))} `);
  await field.press('Enter');
  await expect(card).toHaveAttribute('data-solved', 'first-try');
});

test('an order can be given by keyboard alone, on a phone-sized screen', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const found = ofKind('events');
  const card = await open(page, 'ru', found);
  for (const item of answersTo(found.variants[0]).right as string[]) {
    await card.locator(`[data-item="${item}"] input`).press('Space');
  }
  await button(card, 'answer').press('Enter');
  await expect(verdict(card)).toHaveAttribute('data-right', 'true');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('another variant is graded by its own run', async ({ page }) => {
  const rightOf = (variant: Quiz) => String(answersTo(variant).right);
  const found = QUIZZES.find(
    ({ variants: [first, second] }) => first.task.kind === 'choice' && second && rightOf(first) !== rightOf(second),
  )!;
  const card = await open(page, 'ru', found);
  const { right } = answersTo(found.variants[0]);
  await answer(card, right);
  await expect(verdict(card)).toHaveAttribute('data-right', 'true');
  await button(card, 'another').click();
  await expect(card).toHaveAttribute('data-variant', '1');
  await answer(card, right);
  await expect(verdict(card)).toHaveAttribute('data-right', 'false');
});

function challengeWhere(fits: (task: Challenge) => boolean) {
  const found = QUIZZES.find(({ variants: [{ task }] }) => task.kind === 'challenge' && fits(task))!;
  return { found, task: found.variants[0].task as Challenge };
}

test('a challenge fails untouched, and passes once its settings reach the goal', async ({ page }) => {
  const { found, task } = challengeWhere(({ solution }) => solution.actions.length === 0);
  const card = await open(page, 'ko', found);
  await button(card, 'check').click();
  await expect(verdict(card).locator('li[data-right=false]').first()).toBeVisible();
  for (const [address, value] of Object.entries(task.solution.settings)) {
    await card
      .getByRole('group', { name: address, exact: true })
      .getByRole('button', { name: String(value), exact: true })
      .click();
  }
  await expect(verdict(card)).toHaveCount(0);

  await switchLanguage(page, 'ru');
  await button(await cardOf(page, found), 'check').click();
  await expect(verdict(card)).toContainText(challengeMessages.ru.passed);
  await expect(card.locator('li[data-right=false]')).toHaveCount(0);
  await expect(card.locator('.oz-quiz-why')).toBeVisible();
});

test("a challenge of faults counts actions, and gives its hints one by one before the author's solution", async ({
  page,
}) => {
  const { found, task } = challengeWhere(({ solution }) => solution.actions.length > 0);
  const card = await open(page, 'ru', found);
  await card.locator('[data-action][aria-disabled=false]').first().click();
  await expect(card.locator('.oz-quiz-desk')).toContainText(challengeMessages.ru.moves(1, task.par));
  for (let shown = 1; (await button(card, 'hint').count()) > 0; shown++) {
    await expect(button(card, 'solution')).toHaveCount(0);
    await button(card, 'hint').click();
    await expect(card.locator('.oz-quiz-hints > div')).toHaveCount(shown);
  }
  await button(card, 'solution').click();
  await button(card, 'check').click();
  await expect(card).toHaveAttribute('data-solved', 'with-help');
});

test('an answer in progress follows the language switch, and a solved quiz is solved in both', async ({ page }) => {
  const found = ofKind('choice');
  const [right] = answersTo(found.variants[0]).right as string[];
  const card = await open(page, 'ko', found);
  await card.locator(`[data-item="${right}"] input`).check();
  await switchLanguage(page, 'ru');
  await expect((await cardOf(page, found)).locator(`[data-item="${right}"] input`)).toBeChecked();
  await button(card, 'answer').click();
  await expect(card).toContainText(quizMessages.ru.solved['first-try']);
  await expect(await open(page, 'ko', found)).toContainText(quizMessages.ko.solved['first-try']);
});

test('with storage blocked a quiz still works, and says that it saves nothing', async ({ page }) => {
  await blockStorage(page);
  const found = ofKind('choice');
  const card = await open(page, 'ru', found);
  await answer(card, answersTo(found.variants[0]).right);
  await expect(card).toHaveAttribute('data-solved', 'first-try');
  await expect(card).toContainText(quizMessages.ru.trouble.unsaved);
});

test('damaged progress is reported and kept, and the quiz still works', async ({ page }) => {
  const found = ofKind('choice');
  const damaged = '{"version":1,"attem';
  await page.addInitScript(([key, text]) => localStorage.setItem(key!, text!), [KEY_PREFIX + found.name, damaged]);
  const card = await open(page, 'ko', found);
  await expect(card).toContainText(quizMessages.ko.trouble.damaged);
  await answer(card, answersTo(found.variants[0]).right);
  await expect(card).toHaveAttribute('data-solved', 'first-try');
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(damaged);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the setup, the question and the options are in the page', async ({ page }) => {
    const found = ofKind('choice');
    await page.goto(`/ru/${found.slug}/`);
    const card = page.locator(`[data-quiz="${found.name}"]`);
    for (const part of ['.oz-quiz-strip [data-step]', '.oz-quiz-question', '.oz-quiz-item']) {
      await expect(card.locator(part).first()).toBeVisible();
    }
  });
});
