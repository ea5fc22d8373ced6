import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessible.ts';
import { expect, live, test } from './support/fixture.ts';
import { captionOf, openDetails, playThrough, sceneOn } from './support/scene.ts';
import { DIST } from './support/serve.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

/** Opens a page of another origin, whose other paths are `files`, sent with no header but their type. */
async function onPlainHost(page: Page, files: Record<string, string>, work: (origin: string) => Promise<void>) {
  const server = createServer(({ url }, response) => {
    response.setHeader('content-type', 'text/html; charset=utf-8').end(files[url.replace(/\?.*/, '')] ?? '');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://course.test:${(server.address() as AddressInfo).port}`;
  try {
    await page.goto(origin);
    await work(origin);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}

async function downloaded(page: Page, control: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click(`[data-control="${control}"]`)]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test('a lesson’s scene plays in a sandboxed frame of another origin, from our server and from a plain host', async ({
  page,
  baseURL,
}) => {
  await page.goto('/ru/acks/');
  const lesson = await sceneOn(page, 'acks-promise');
  await openDetails(lesson);
  await lesson.locator('[data-control="embed"]').click();
  await lesson.getByRole('button', { name: 'Тёмная' }).click();
  const code = (await lesson.locator('[name="code"]').inputValue()).replace(
    /sandbox="[^"]*"/,
    'sandbox="allow-scripts"',
  );
  const embedPage = await page.evaluate(async () => (await fetch('../embed/')).text());
  const files = { '/': code + code.replace(baseURL, '/kafka'), '/kafka/ru/embed/': embedPage };

  const requests: string[] = [];
  page.on('request', (request) => {
    if (!request.isNavigationRequest() && request.frame().url().includes('/embed/')) requests.push(request.url());
  });
  await page.setViewportSize({ width: 338, height: 1600 });
  await onPlainHost(page, files, async (origin) => {
    for (const [index, course] of [baseURL, `${origin}/kafka`].entries()) {
      const frame = page.locator('iframe').nth(index).contentFrame();
      const scene = frame.locator('[data-scene]');
      await scene.locator('[data-option="1"]').click();
      await playThrough(scene);
      await expect(captionOf(scene)).toContainText('Подтверждённая запись потеряна');
      await expect(scene.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'right');
      await expect(frame.locator('footer a').first()).toHaveAttribute('href', `${course}/ru/acks/`);
      const seen = await scene.evaluate(() => {
        const { scrollWidth, clientWidth, dataset } = document.documentElement;
        return { origin: window.origin, theme: dataset.theme, overflow: scrollWidth - clientWidth };
      });
      expect(seen).toEqual({ origin: 'null', theme: 'dark', overflow: 0 });
      await openDetails(scene);
    }
  });
  expect(requests).toEqual([]);
  expect(embedPage).not.toMatch(/localStorage|sessionStorage|indexedDB|serviceWorker|\.cookie/);
});

test('the command’s file plays from disk with the network off, and its words stay text', async ({ page, context }) => {
  const out = test.info().outputPath('scene.html');
  execFileSync(process.execPath, ['bin/offset-zero.mjs', 'embed', 'test/embed/lone-leader.yaml', '--out', out], {
    env: { ...process.env, OFFSET_ZERO_DIST: DIST },
    stdio: 'pipe',
  });
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await context.setOffline(true);
  await page.goto(pathToFileURL(out).href);
  const scene = page.locator('[data-scene]');
  await expect(page).toHaveTitle('Лидер один </script><b>$&</b>');
  await expect(captionOf(scene)).toHaveText('Смотрите на <img src=x onerror=alert(1)> <!-- лидера');
  await expect(page.locator('img, .oz-scene-title b')).toHaveCount(0);
  await scene.locator('[data-option="0"]').click();
  await playThrough(scene);
  await expect(scene.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'wrong');
  await scene.getByRole('button', { name: 'all', exact: true }).click();
  await expect(scene.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'former');
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(requests).toEqual([pathToFileURL(out).href]);

  // A sandbox without allow-forms would swallow the form's submit.
  await context.setOffline(false);
  const host = '<iframe sandbox="allow-scripts" src="/scene" width="600" height="780"></iframe>';
  await onPlainHost(page, { '/': host, '/scene': readFileSync(out, 'utf8') }, async () => {
    const framed = page.frameLocator('iframe').locator('[data-scene]');
    await playThrough(framed);
    await framed.locator('[name="value"]').fill('typed');
    await framed.locator('[name="value"]').press('Enter');
    await expect(framed.locator('.oz-picture')).toContainText('typed');
  });
});

test('the command’s iframe fits its scene on a plain page, and names an approximation that the run reaches', async ({
  page,
  baseURL,
}) => {
  const [file, out] = ['scene.yaml', 'scene.html'].map((name) => test.info().outputPath(name));
  const text = readFileSync('test/embed/lone-leader.yaml', 'utf8');
  writeFileSync(file, text.replace('value: first', 'count: 3').replace('{ acks: [1, all] }', '{ linger.ms: [5, 0] }'));
  const code = execFileSync(process.execPath, ['bin/offset-zero.mjs', 'embed', file, '--out', out, '--site', baseURL], {
    env: { ...process.env, OFFSET_ZERO_DIST: DIST },
    stdio: 'pipe',
  }).toString();
  await onPlainHost(page, { '/': `<!doctype html>${code}` }, async () => {
    const frame = page.frameLocator('iframe');
    const spare = () =>
      frame
        .locator('footer')
        .evaluate(
          (footer: HTMLElement) => innerHeight - footer.offsetHeight - document.querySelector('main').offsetHeight,
        );
    const expectFit = async () => {
      for (const width of [320, 1280]) {
        await page.setViewportSize({ width, height: 1200 });
        await expect.poll(async () => Math.abs(await spare())).toBeLessThan(2);
      }
    };
    await expectFit();
    await playThrough(frame.locator('[data-scene]'));
    await expect(frame.locator('[data-approximation]')).toHaveCount(0);
    await frame.locator('.oz-scene-tryout').getByRole('button', { name: /^0/ }).click();
    await expect(frame.locator('[data-approximation="zero-linger"]')).toContainText('Настоящая Kafka');
    await expectFit();
  });
});

test('a run is directed in the playground, outlasts a reload, and leaves as a file', async ({ page, context }) => {
  const open = async () => {
    await live(page.locator('.oz-playground'));
    await page.click('[data-tab="scene"]');
  };
  await page.goto('/ko/playground/?preset=leader-only');
  await open();
  await page.fill('[name="title"]', '우리 장애');
  await page.selectOption('[data-control="skip"]', '1000');
  await page.click('[data-control="keep-stop"]');
  await expect(page.locator('[name="caption"]')).toBeFocused();
  await page.keyboard.insertText('여기서 <b>멈춥니다</b> {x}');
  await page.selectOption('[name="view"]', 'broker-map');
  const preview = page.frameLocator('.oz-embed-panel iframe');
  await expect(preview.locator('.oz-picture')).toHaveAttribute('data-view', 'broker-map');
  await expectAccessible(page);

  await page.reload();
  await open();
  await expect(page.locator('[name="caption"]')).toHaveValue('여기서 <b>멈춥니다</b> {x}');
  expect(readFileSync(await downloaded(page, 'save-scene'), 'utf8')).toContain('view: broker-map');
  const file = await downloaded(page, 'download-html');
  await context.setOffline(true);
  await page.goto(pathToFileURL(file).href);
  const scene = page.locator('[data-scene="우리-장애"]');
  await playThrough(scene);
  await expect(captionOf(scene)).toHaveText('여기서 <b>멈춥니다</b> {x}');
});

test('an address with no scene or a damaged one says so, and pages name their social picture', async ({ page }) => {
  await page.goto('/ko/embed/');
  await expect(page.getByRole('alert')).toHaveAttribute('data-trouble', 'none');
  await page.goto('/ko/embed/#scene=1.AAAAAAAA');
  await expect(page.getByRole('alert')).toHaveAttribute('data-trouble', 'damaged');
  for (const lang of ['ko', 'ru']) {
    await page.goto(`/${lang}/glossary/`);
    const address = await page.locator('[property="og:image"]').getAttribute('content');
    expect(address).toContain(lang);
    const size = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return [width, height];
    }, address);
    expect(size).toEqual([1200, 630]);
  }
});
