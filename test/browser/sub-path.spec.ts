import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { SUB_PATH } from '../../scripts/sub-path.mjs';
import { staticSite } from '../../src/workshop/server/static-site.ts';
import { test as base, expect, live } from './support/fixture.ts';

const BASE = new URL(SUB_PATH.address).pathname;
/** A page that a test asks for in vain, and how the connection check learns that its host has no room server. */
const MISSING = /\/nowhere\/|course\.test:\d+\/api\/hello/;

/** `root` is the second build's address. A request for anything else, from a page or a worker, fails the test. */
const test = base.extend<{ root: string }>({
  root: async ({ context }, use) => {
    if (!existsSync(join(SUB_PATH.folder, 'sitemap.xml')))
      throw new Error('There is no second build. Run "npm run test:sub-path".');
    const site = staticSite(SUB_PATH.folder, BASE);
    const strays: string[] = [];
    const server = createServer(
      getRequestListener(async (request) => {
        const response = await site(request);
        if (response.status >= 400) strays.push(request.url);
        return response;
      }),
    ).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const root = `http://course.test:${(server.address() as AddressInfo).port}${BASE}`;
    context.on('request', (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(root)) strays.push(request.url());
    });
    await use(root);
    await context.close();
    server.closeAllConnections();
    server.close();
    expect(strays.filter((address) => !MISSING.test(address))).toEqual([]);
  },
});

test.use({ allowedErrors: new RegExp(`status of 404.*(${MISSING.source})`) });

test('every page comes alive, and its links stay under the path', async ({ page, root }) => {
  test.slow();
  // Every widget then takes itself to be on screen.
  await page.addInitScript(() => {
    IntersectionObserver.prototype.observe = function (target) {
      queueMicrotask(() => this.report([{ target, isIntersecting: true }], this));
    };
    window.IntersectionObserver = class extends IntersectionObserver {
      constructor(public report: IntersectionObserverCallback) {
        super(report);
      }
    };
  });
  const slugs = readdirSync(join(SUB_PATH.folder, 'ko')).filter((name) =>
    existsSync(join(SUB_PATH.folder, 'ko', name, 'index.html')),
  );
  for (const [index, path] of ['', 'fidelity/isr-cut/', ...slugs.map((slug) => `${slug}/`)].entries()) {
    await page.goto(`${root}${index % 2 ? 'ko' : 'ru'}/${path}`);
    await expect(page.locator('astro-island[ssr]'), path).toHaveCount(0);
    const links = await page.evaluate(() =>
      [...document.links].filter(({ host }) => host === location.host).map(String),
    );
    expect(
      links.filter((link) => !link.startsWith(root)),
      path,
    ).toEqual([]);
  }
});

test('search engines are given full addresses', async ({ page, root }) => {
  await page.goto(`${root}ko/log/`);
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', `${SUB_PATH.address}ko/log/`);
  await expect(page.locator('link[hreflang=ru]')).toHaveAttribute('href', `${SUB_PATH.address}ru/log/`);
  const sitemap = readFileSync(join(SUB_PATH.folder, 'sitemap.xml'), 'utf8');
  const listed = await page.evaluate((xml) => {
    const locations = new DOMParser().parseFromString(xml, 'application/xml').querySelectorAll('urlset > url > loc');
    return [...locations].map(({ textContent }) => textContent);
  }, sitemap);
  expect(listed).toContain(`${SUB_PATH.address}ru/playground/`);
  expect(listed).not.toContain(`${SUB_PATH.address}ru/console/`);
});

test.describe(() => {
  test.use({ locale: 'ru-RU' });

  test('a reader finds the way from the root, from a missing page and by search', async ({ page, root }) => {
    await page.goto(root);
    await page.waitForURL(`${root}ru/`);
    await page.goto(`${root}ru/deep/nowhere/`);
    await page.getByRole('link', { name: 'Читать по-русски' }).click();
    await page.waitForURL(`${root}ru/`);
    await page.keyboard.press('Control+k');
    await page.keyboard.type('min.insync.replicas');
    await page.getByRole('dialog').getByRole('link').first().click();
    await page.waitForURL(`${root}ru/acks/**`);
    await page.locator('[data-language-switch]').click();
    await page.waitForURL(`${root}ko/acks/**`);
  });
});

test('the console opens a projector that follows it', async ({ page, root }) => {
  await page.goto(`${root}ru/console/`);
  await page.locator('[data-do=present]').click();
  const [projector] = await Promise.all([page.waitForEvent('popup'), page.locator('[data-do=projector]').click()]);
  const title = projector.locator('h1:has(.oz-said)');
  const first = await title.innerText();
  await page.locator('[data-do=next]').click();
  await expect(title).not.toHaveText(first);
});

test("the playground's search runs in its worker", async ({ page, root }) => {
  await page.goto(`${root}ko/playground/?preset=leader-only`);
  await live(page.locator('.oz-pg'));
  await page.locator('[data-control=search]').click();
  await page.locator('[data-do=search]').click();
  await expect(page.locator('[data-harm=loss]').first()).toBeVisible();
});
