import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { blockStorage, expect, test } from './support/fixture.ts';

const PHONE = { width: 360, height: 740 };
const sources = readdirSync('content/ko')
  .filter((name) => name.endsWith('.mdx'))
  .map((name) => ({
    path: name === 'index.mdx' ? '' : name.replace('.mdx', '/'),
    text: readFileSync(`content/ko/${name}`, 'utf8'),
  }))
  .filter(({ text }) => !/^draft: true/m.test(text));
const chapter = sources.find(({ text }) => /^part:/m.test(text) && text.includes('```'))?.path;

const languageSwitch = (page: Page) => page.locator('[data-language-switch]');

test.describe('the root', () => {
  test.use({ locale: 'ru-RU' });

  test("leads to the browser's language, and later to the last one used", async ({ page }) => {
    await page.goto('/');
    await page.waitForURL('/ru/');
    await languageSwitch(page).click();
    await page.waitForURL('/ko/');
    await page.goto('/');
    await expect(page).toHaveURL('/ko/');
  });

  test('works with storage blocked, as do the theme and the language switch', async ({ page }) => {
    await blockStorage(page);
    await page.goto('/');
    await page.waitForURL('/ru/');
    await page.getByRole('button', { name: 'Тёмная тема' }).click();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await languageSwitch(page).click();
    await expect(page).toHaveURL('/ko/');
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: PHONE });

  test('a reader chooses a language, opens a chapter from the menu and switches', async ({ page }) => {
    await page.goto('/');
    await page.getByRole('link', { name: '한국어로 읽기' }).click();
    await page.getByRole('button', { name: '목차' }).click();
    await page.locator(`#oz-contents a[href="/ko/${chapter}"]`).click();
    await page.waitForURL(`/ko/${chapter}`);
    await languageSwitch(page).click();
    await expect(page).toHaveURL(`/ru/${chapter}`);
  });
});

for (const [colorScheme, background] of [
  ['light', 'rgb(250, 245, 234)'],
  ['dark', 'rgb(12, 21, 41)'],
] as const) {
  test.describe(`without JavaScript on a ${colorScheme} system`, () => {
    test.use({ javaScriptEnabled: false, colorScheme });

    test('the page and its code take that theme', async ({ page }) => {
      await page.goto(`/ru/${chapter}`);
      await expect(page.locator('body')).toHaveCSS('background-color', background);
      const code = page.locator('.expressive-code pre').first();
      await expect(code).toHaveCSS(
        'background-color',
        colorScheme === 'dark' ? 'rgb(19, 31, 56)' : 'rgb(255, 253, 248)',
      );
    });
  });
}

test('the language switch keeps the page, the place in it, the run and the theme', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto(`/ko/${chapter}`);
  await page.getByRole('button', { name: '어두운 테마' }).click();
  const heading = page.locator('.sl-heading-wrapper > h2').first();
  const id = await heading.getAttribute('id');
  await heading.evaluate((element) => {
    scrollBy(0, element.getBoundingClientRect().top + 40);
    addEventListener('offset-zero:leave', () => history.replaceState(null, '', '?probe=7'));
  });
  await expect(languageSwitch(page)).toBeInViewport({ ratio: 1 });
  await languageSwitch(page).click();
  await page.waitForURL((url) => url.pathname === `/ru/${chapter}`);
  const url = new URL(page.url());
  expect([url.searchParams.get('probe'), url.hash]).toEqual(['7', `#${id}`]);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  const top = () => heading.evaluate((element) => element.getBoundingClientRect().top);
  await expect.poll(top).toBeLessThan(0);
  expect(await top()).toBeGreaterThan(-150);
});

for (const [lang, copy, copied] of [
  ['ko', '코드 복사', '복사했습니다'],
  ['ru', 'Скопировать код', 'Скопировано'],
]) {
  test(`${lang}: code is copied on plain HTTP`, async ({ page }) => {
    await page.goto(`/${lang}/${chapter}`);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    const block = page.locator('.expressive-code:visible').first();
    // Fonts and widgets that load after the scroll can move the button, and the notice lasts only two seconds.
    await block.scrollIntoViewIfNeeded();
    await page.waitForLoadState('networkidle');
    await expect(async () => {
      await block.getByRole('button', { name: copy }).press('Enter');
      await expect(block.getByText(copied)).toBeAttached({ timeout: 2000 });
    }).toPass();
    await page.evaluate(() =>
      document.body.append(Object.assign(document.createElement('textarea'), { id: 'pasted' })),
    );
    await page.locator('#pasted').press('ControlOrMeta+v');
    const firstLine = await block.locator('.ec-line').first().innerText();
    expect(await page.locator('#pasted').inputValue()).toContain(firstLine.trim());
  });

  // One test, so that the pages share the browser's cache of styles and fonts.
  test(`${lang}: pages fit a phone, and load one language from one host`, async ({ page, baseURL }) => {
    const requests: URL[] = [];
    page.on('request', (request) => requests.push(new URL(request.url())));
    await page.setViewportSize(PHONE);
    // Russian has the longer words, so it is tried on every page, and Korean on a third of them.
    for (const { path } of sources.filter((_, place) => lang === 'ru' || place % 3 === 0)) {
      await page.goto(`/${lang}/${path}`);
      await page.evaluate(() => document.fonts.ready);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width, path).toBeLessThanOrEqual(PHONE.width);
      await expect(page.locator('link[hreflang=ko], link[hreflang=ru]'), path).toHaveCount(2);
    }
    expect([...new Set(requests.map(({ origin }) => origin))]).toEqual([baseURL]);
    const languageOf = ({ pathname }: URL) => /\/_astro\/(?:[\w-]+-)?(ko|ru)\./.exec(pathname)?.[1];
    expect([...new Set(requests.flatMap((url) => languageOf(url) ?? []))]).toEqual([lang]);
  });
}

test('print leaves out the navigation and is light in either theme', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark', media: 'print' });
  await page.goto(`/ru/${chapter}`);
  await expect(page.locator('.oz-header')).toBeHidden();
  await expect(page.locator('#oz-contents')).toBeHidden();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
});

test.describe('a missing page', () => {
  test.use({ allowedErrors: /status of 404.*nowhere/ });

  test('is explained in both languages', async ({ page }) => {
    expect((await page.goto('/ru/nowhere/'))?.status()).toBe(404);
    await expect(page.getByRole('heading', { level: 2 })).toHaveText([
      '페이지를 찾을 수 없습니다',
      'Страница не найдена',
    ]);
    await page.getByRole('link', { name: 'Читать по-русски' }).click();
    await expect(page).toHaveURL('/ru/');
  });
});
