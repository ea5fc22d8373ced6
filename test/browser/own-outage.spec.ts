import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { loadEmbedded } from '../../src/cli/embed-input.ts';
import { encodeEmbed } from '../../src/widgets/scene/embed/link.ts';
import { OwnPlans } from '../../src/workshop/server/own-plans.ts';
import { startRoomServer } from '../../src/workshop/server/start.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/fixture.ts';
import { openDetails, playThrough } from './support/scene.ts';
import { DIST } from './support/serve.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });
test.slow();

const expectPicture = (page: Page, name: RegExp) =>
  expect
    .poll(() => page.getByRole('img', { name }).evaluate((image: HTMLImageElement) => image.naturalWidth))
    .toBe(1200);

test("the example's picture, poll and timeline reach a phone, and a broken edit the console", async ({
  page,
  context,
}) => {
  const folder = mkdtempSync(join(tmpdir(), 'offset-zero-outage-'));
  cpSync('examples/outage', folder, { recursive: true });
  const offered = new OwnPlans([folder], () => {});
  const server = await startRoomServer({
    host: '127.0.0.1',
    port: 0,
    dataFolder: join(folder, 'data'),
    site: DIST,
    offered,
  });
  const origin = `http://course.test:${server.port}`;
  const next = () => page.locator('[data-do=next]').click();
  try {
    const file = join(folder, 'plan.yaml');
    writeFileSync(file, readFileSync(file, 'utf8').replace('lag.png', 'lost.png'));
    await offered.refresh();
    await page.goto(`${origin}/ru/console/#secret=${server.secret}`);
    await expect(page.locator('.oz-console-faults')).toContainText(
      /прежняя версия.*строка \d+: Нет картинки «lost\.png»/,
    );
    await page.locator('[data-do=open-room]').click();
    await page.waitForURL(/#room=/);
    const phone = await context.newPage();
    await phone.setViewportSize({ width: 390, height: 740 });
    await phone.goto(`${origin}/ko/join/?room=${server.roomCodes()[0]}`);
    await phone.locator('[name=name]').press('Enter');
    await phone.locator('.oz-step').waitFor();

    await next();
    await expectPicture(page, /^График лага/);
    await expectPicture(phone, /^컨슈머 랙 그래프/);
    await next();
    await phone.getByRole('radio', { name: '컨슈머 로그를 읽는다' }).check();
    await expect(page.locator('.oz-lectern-votes .oz-bars b')).toHaveText(['0', '0', '1', '0']);
    await expect(page.locator('.oz-screen .oz-bars')).toHaveCount(0);
    await next();
    for (const screen of [page.locator('.oz-screen'), phone]) {
      await expect(screen.locator('.oz-bars b')).toHaveText(['0', '0', '1', '0']);
    }
    await next();
    await expect(phone.getByText('14:02')).toBeVisible();
    await expect(phone.getByText('14:10')).toBeHidden();
    await next();
    await expect(phone.getByText('14:10')).toBeVisible();
    await expectAccessible(phone);
  } finally {
    for (const each of context.pages()) await each.close();
    await server.close();
    rmSync(folder, { recursive: true });
  }
});

test('an outage at full size stays readable on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 900 });
  const scene = page.locator('[data-scene]');
  const play = async (view: string) => {
    const { lang, ...embedded } = loadEmbedded('test/embed/full-size.yaml', { view });
    await page.goto(`/${lang}/embed/?${view}#${encodeEmbed(embedded)}`);
    await playThrough(scene);
  };
  const cutOff = (selector: string) =>
    scene.locator(selector).evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);

  await play('group-load');
  await expect(scene.locator('.oz-lag-plot b')).toHaveText('–');
  expect(await cutOff('.oz-member-buttons button')).toBe(0);
  const shot = await scene.locator('.oz-reading-bar > [data-progress=repeated]').first().screenshot();
  const blue = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return canvas.getImageData(image.width / 4, image.height / 2, 1, 1).data[2];
    },
    [...shot],
  );
  expect(blue, 'the bar is brown, not the colour of the page').toBeLessThan(100);

  await play('poll-clocks');
  expect(await cutOff('.oz-clocks-member > code')).toBe(0);
  await openDetails(scene);
  await expect(scene.locator('.oz-ledger td').first()).toBeAttached();
  expect(await cutOff('.oz-ledger td')).toBe(0);
  const piecesOfChips = await scene
    .locator('.oz-ledger td .oz-chip')
    .evaluateAll((chips) => chips.map((chip) => chip.getClientRects().length));
  expect(Math.max(...piecesOfChips), 'a fate that wraps stays one box').toBe(1);
});
