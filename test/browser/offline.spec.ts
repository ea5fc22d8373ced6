import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Page } from '@playwright/test';
import { findBrowser } from '../../scripts/browser.mjs';
import { staticSite } from '../../src/workshop/server/static-site.ts';
import { expect, live, test } from './support/fixture.ts';
import { openDetails, playThrough } from './support/scene.ts';
import { DIST } from './support/serve.ts';

const BASE = '/courses/kafka/';

// A service worker needs a secure origin, which loopback is under its own address and not as course.test.
test.use({
  launchOptions: {
    executablePath: findBrowser(),
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server', '--disable-gpu'],
  },
  allowedErrors: /Failed to load resource|fetching the script/,
});

/** The built site moved under a sub-path, on a host that can go down and can be given a new edition. */
async function startHost() {
  const site = staticSite(DIST, BASE);
  const state = { edition: 1, isDown: false, apiCalls: 0, missing: '' };
  const listener = getRequestListener(
    async ({ url }) => {
      if (url.includes('/api/')) return new Response(String(++state.apiCalls));
      if (state.missing && url.endsWith(state.missing)) return new Response(null, { status: 404 });
      // Each edition has its own names for scripts, and the host keeps no old ones.
      const [, edition = state.edition] = /\.v(\d)\.js$/.exec(url) ?? [];
      if (Number(edition) !== state.edition) return new Response(null, { status: 404 });
      const response = await site(new Request(url.replace(/\.v\d\.js$/, '.js').replace(/\.v\d\.json$/, '.json')));
      const type = response.headers.get('content-type') ?? '';
      if (!/html|css|javascript|json/.test(type)) return response;
      const text = (await response.text())
        .replace(/(?<=["(])\/(?=_astro\/|ko\/|ru\/|sw\.js|favicon)/g, BASE)
        .replace(/(?<=(?:_astro|\.)\/[\w.-]+)\.(js|json)"/g, `.v${state.edition}.$1"`)
        .replace('<body', `<body data-edition="${state.edition}"`)
        .replace(url.endsWith('sw.js') ? /\bid:"/ : /^(?!)/, `id:"${state.edition}-`);
      return new Response(text, { status: response.status, headers: { 'content-type': type } });
    },
    { overrideGlobalObjects: false },
  );
  const server = createServer((request, response) =>
    state.isDown ? request.socket.destroy() : listener(request, response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const root = `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}`;
  return { state, root, stop: () => server.close().closeAllConnections() };
}

/** Asks for the newest worker, as a browser does soon after each page, and waits until it is in charge or has failed. */
function update(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker && !['activated', 'redundant'].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
    }
    return worker?.state;
  });
}

async function expectWidgetToRun(page: Page) {
  const scene = await live(page.locator('.oz-scene').first());
  await openDetails(scene);
  await expect(scene.locator('.oz-narration')).toBeVisible();
  await playThrough(scene);
  await expect(scene.locator('.oz-picture')).not.toBeEmpty();
}

test('after one visit the course reads offline, and a new build replaces it', async ({ page, context }) => {
  const { state, root, stop } = await startHost();
  const edition = page.locator('body');
  const callApi = () => page.evaluate((url) => fetch(url).then((each) => each.text(), String), `${root}api/rooms`);
  try {
    await page.goto(`${root}ru/glossary/`);
    expect(await update(page)).toBe('activated');
    expect([await callApi(), await callApi()]).toEqual(['1', '2']);

    await test.step('offline: a chapter never opened, its widgets, and search', async () => {
      state.isDown = true;
      await page.goto(`${root}ru/log/?from=bookmark`);
      await expectWidgetToRun(page);
      await page.getByRole('button', { name: 'Поиск' }).click();
      await page.keyboard.insertText('раздел');
      await expect(page.getByRole('dialog').getByRole('link').first()).toHaveAttribute('href', `${BASE}ru/partitions/`);
      expect(await callApi()).toContain('TypeError');
    });

    await test.step('offline: the other language, and a way home from a page that was not stored', async () => {
      await page.goto(`${root}ru/acks/`);
      await page.locator('[data-language-switch]').click();
      await expect(page.getByRole('heading', { level: 1 })).toContainText('확인 응답');
      await expectWidgetToRun(page);
      await page.goto(`${root}ko/fidelity/acks-healthy/`);
      await expect(page.getByRole('heading')).toHaveText('연결되어 있지 않습니다');
      await page.getByRole('link').click();
      await expect(page.locator('[data-language-switch]')).toBeVisible();
    });

    await test.step('a new build shows at once, and half of one replaces nothing', async () => {
      Object.assign(state, { isDown: false, edition: 2, missing: 'ru/search.json' });
      await page.goto(`${root}ru/glossary/`);
      await expect(edition).toHaveAttribute('data-edition', '2');
      expect(await update(page)).toBe('redundant');
      state.isDown = true;
      await page.reload();
      await expect(edition).toHaveAttribute('data-edition', '1');
    });

    await test.step('once it is whole, it is what reads offline; a tab on the old one still works', async () => {
      Object.assign(state, { isDown: false, missing: '' });
      expect(await update(page)).toBe('activated');
      await page.getByRole('button', { name: 'Поиск' }).click();
      await expect(page.getByRole('dialog').getByRole('status')).toContainText('Можно писать');
      state.isDown = true;
      const tab = await context.newPage();
      await tab.goto(`${root}ru/log/`);
      await expect(tab.locator('body')).toHaveAttribute('data-edition', '2');
      await expectWidgetToRun(tab);
    });
  } finally {
    stop();
  }
});
