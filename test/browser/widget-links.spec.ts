import { readdirSync, readFileSync } from 'node:fs';
import { decodeLink, runExperiment, settingAt } from '@offset-zero/sim';
import type { Locator, Page } from '@playwright/test';
import { expect, live, skipPainting, test } from './support/fixture.ts';
import { openDetails, playThrough, sceneOn } from './support/scene.ts';
import { DIST } from './support/serve.ts';

/** These have a frame round something that is not a lesson. */
const OTHER_PAGES = ['playground', 'progress', 'instructors'];
const pagesWithWidgets = () =>
  readdirSync('content/ru')
    .flatMap((file) => /^(.+)\.mdx$/.exec(file)?.[1] ?? [])
    .filter((slug) => !OTHER_PAGES.includes(slug))
    .map((slug, index) => `/${index % 2 ? 'ko' : 'ru'}/${slug === 'index' ? '' : `${slug}/`}`)
    .filter((path) => readFileSync(`${DIST}${path}index.html`, 'utf8').includes('class="oz-widget'));

/** With no way to copy, a widget shows its link in a field. */
const forbidCopying = (page: Page) =>
  page.addInitScript(() => {
    document.execCommand = () => false;
  });

const runIn = (address: string) => decodeLink(new URL(address).hash)!;

async function linkOf(widget: Locator) {
  await widget.locator('[data-share=copy]').click();
  const field = widget.locator('.oz-copy-report input');
  await expect(field).toBeFocused();
  return runIn(await field.inputValue());
}

test('every widget and quiz of the course gives a link that the playground can take', async ({ page }) => {
  test.slow();
  await forbidCopying(page);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  // Drawing the pages would take most of the time, and only the footers matter here.
  await skipPainting(page, 'body *:not(:has(.oz-foot, .oz-scene), .oz-foot, .oz-scene) { display: none !important }');
  let count = 0;
  for (const path of pagesWithWidgets()) {
    await page.goto(path);
    const links = await page.evaluate(async () => {
      for (const fold of document.querySelectorAll<HTMLDetailsElement>('details:has(.oz-widget)')) fold.open = true;
      const found: string[] = [];
      // A calculator plays no run, and has no footer.
      for (const widget of document.querySelectorAll('.oz-scene, .oz-widget:has(.oz-foot)')) {
        const until = async (isDone: () => unknown) => {
          for (
            const endMs = performance.now() + 15_000;
            !isDone();
            await new Promise((resolve) => setTimeout(resolve, 5))
          ) {
            if (performance.now() > endMs)
              throw new Error(`${location.pathname}: ${isDone} in ${widget.outerHTML.slice(0, 300)}`);
          }
        };
        widget.scrollIntoView({ behavior: 'instant' });
        await until(() => !widget.closest('astro-island[ssr]'));
        // A scene follows its stores only from the frame after it has hydrated.
        await until(() => {
          widget
            .querySelector<HTMLElement>('[data-control=skip], [data-control=details][aria-expanded=false]')
            ?.click();
          return !widget.matches('.oz-scene') || widget.querySelector('.oz-foot');
        });
        const button = widget.querySelector<HTMLElement>('[data-share=open] + [data-share=copy]');
        button?.click();
        const report = button?.parentElement?.querySelector(':scope > [aria-live]');
        await until(() => !report || report.textContent);
        found.push(report?.querySelector('input')?.value ?? `no link: ${report?.textContent ?? widget.textContent}`);
      }
      return found;
    });
    for (const link of links) {
      expect(link, path).toMatch(/^http.*\/playground\/#run=1\./);
      expect(runIn(link).experiment.topics.length, path).toBeGreaterThan(0);
    }
    count += links.length;
  }
  expect(count).toBeGreaterThan(100);
});

test("a lesson's run opens as the learner left it, and Back returns to it", async ({ page }) => {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto('/ru/acks/');
  const lab = await sceneOn(page, 'acks-promise');
  await playThrough(lab);
  await openDetails(lab);
  await expect(lab.locator('tr[data-value=paid]')).toHaveAttribute('data-fate', 'lost');
  const atMs = (await lab.getAttribute('data-at-ms')) as string;
  expect(scripts.filter((url) => /launch/.test(url))).toEqual([]);

  // The origin is plain HTTP, so this is the way of copying that needs no clipboard API.
  await lab.locator('[data-share=copy]').click();
  await expect(lab.locator('.oz-copy-report')).toHaveText('Ссылка скопирована.');
  expect(scripts.filter((url) => /launch/.test(url))).not.toEqual([]);
  await lab.locator('[data-share=open]').click();
  const shown = async () => {
    await expect(page.locator('[data-board]')).toHaveAttribute('data-at-ms', atMs);
    await expect(page.locator('tr[data-value=paid]')).toHaveAttribute('data-fate', 'lost');
  };
  await shown();

  await page.locator('[data-control=import]').click();
  await page.locator('.oz-import textarea').press('ControlOrMeta+v');
  const copied = await page.locator('.oz-import textarea').inputValue();
  await page.goBack();
  await expect(await live(lab)).toHaveAttribute('data-at-ms', atMs);
  await page.evaluate(() => localStorage.clear());
  await page.goto(copied.replace('/ru/', '/ko/'));
  await shown();
});

test('a link follows what the widget shows, and keeps back what a question asks', async ({ page }) => {
  await forbidCopying(page);
  await page.goto('/ko/acks/');
  const matrix = await live(page.locator('.oz-matrix'));
  await matrix.locator('[data-cell="2/1"]').click();
  await matrix.locator('.oz-stage').waitFor();
  const { experiment: cell } = await linkOf(matrix);
  expect([cell.topics.length, settingAt(cell, 'min.insync.replicas')]).toEqual([1, 2]);

  const comparison = await sceneOn(page, 'acks-latency');
  await openDetails(comparison);
  expect((await linkOf(comparison)).branches).toHaveLength(2);

  const quiz = await live(page.locator('.oz-quiz:has([data-kind=choice])').first());
  const before = (await linkOf(quiz)).experiment;
  await quiz.getByRole('radio').first().check();
  await quiz.locator('[data-do=answer]').click();
  await quiz.locator('.oz-quiz-verdict').waitFor();
  for (const reveal of await quiz.locator('[data-do=reveal]').all()) await reveal.click();
  await quiz.locator('[data-do=replay]').click();
  await expect(quiz.locator('[data-share=open]')).toContainText('플레이그라운드에서 열기');
  const after = (await linkOf(quiz)).experiment;
  expect(before.steps.length).toBeLessThan(after.steps.length);
  expect(before.steps).toEqual(after.steps.slice(0, before.steps.length));

  await page.goto('/ko/keys/');
  const hasher = await live(page.locator('.oz-hasher').first());
  await hasher.locator('.oz-hasher-key input').fill('주문-7');
  expect(runExperiment((await linkOf(hasher)).experiment).sends).toMatchObject([{ key: '주문-7', result: 'acked' }]);
  await hasher.getByLabel('파티션 수', { exact: true }).fill('500');
  await hasher.locator('[data-share=open]').click();
  await expect(hasher.locator('.oz-copy-report')).toContainText('60개까지');
});
