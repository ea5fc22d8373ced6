import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Element, Nodes } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { filesUnder } from '../../src/site/source/files.ts';
import { blockStorage, expect, skipPainting, test } from './support/fixture.ts';
import { DIST } from './support/serve.ts';

const PHONE = { width: 360, height: 740 };
const sources = readdirSync('content/ko')
  .filter((name) => name.endsWith('.mdx'))
  .map((name) => ({
    path: name === 'index.mdx' ? '' : name.replace('.mdx', '/'),
    text: readFileSync(`content/ko/${name}`, 'utf8'),
  }))
  .filter(({ text }) => !/^draft: true/m.test(text));
const chapter = 'acks/';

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
    await page.locator('.oz-more:has(.expressive-code) > summary').first().click();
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
    await skipPainting(page);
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

test("no page has the other language's letters, in its text or for a screen reader, unless they are marked", () => {
  const foreign = { ko: /[а-яё]{3,}/gi, ru: /[가-힣]+/g };
  const isData = ({ tagName }: Element) => ['script', 'style', 'code', 'textarea'].includes(tagName);
  const wordsIn = (node: Nodes, lang: string): string[] => {
    if (node.type === 'text') return node.value.match(foreign[lang]) ?? [];
    if (node.type !== 'element') return 'children' in node ? node.children.flatMap((each) => wordsIn(each, lang)) : [];
    const { lang: marked = lang, ariaLabel, title, alt, placeholder, dataCopied } = node.properties;
    if (marked !== lang || isData(node)) return [];
    const labels = [ariaLabel, title, alt, placeholder, dataCopied].join(' ').match(foreign[lang]) ?? [];
    return [...labels, ...(node.content ?? node).children.flatMap((each) => wordsIn(each, lang))];
  };
  // Keys are the same in both languages, and are written in either.
  const keys = filesUnder('content/experiments').map((name) => readFileSync(`content/experiments/${name}`, 'utf8'));
  for (const lang of ['ko', 'ru']) {
    for (const { path } of sources) {
      const written = keys.join() + readFileSync(`content/${lang}/${path.slice(0, -1) || 'index'}.mdx`, 'utf8');
      const words = wordsIn(fromHtml(readFileSync(join(DIST, lang, path, 'index.html'), 'utf8')), lang);
      expect
        .soft(
          [...new Set(words)].filter((word) => !written.includes(word)),
          `/${lang}/${path}`,
        )
        .toEqual([]);
    }
  }
});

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
