import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { OwnPlans } from '../../src/workshop/server/own-plans.ts';
import { startRoomServer } from '../../src/workshop/server/start.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/fixture.ts';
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
