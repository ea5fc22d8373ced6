import { readFileSync } from 'node:fs';
import { encodeLink, parseExperiment } from '@offset-zero/sim';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessible.ts';
import { blockStorage, expect, live, test } from './support/fixture.ts';

const control = (page: Page, name: string) => page.locator(`[data-control="${name}"]`);
const board = (page: Page, letter = 'A') => page.locator(`[data-board="${letter}"]`);
const broker = (page: Page, id: number, letter = 'A') => board(page, letter).locator(`[data-broker="${id}"]`);
const notice = (page: Page, kind: string) => page.locator(`[data-notice="${kind}"]`);
const lost = (page: Page) => page.locator('[data-measure="lost"] td');
const SOME = /^[1-9]/;

async function open(page: Page, address: string) {
  await page.goto(address);
  await live(page.locator('.oz-pg-toolbar'));
}

async function type(page: Page, name: string, text: string) {
  const field = page.locator(`.oz-pg-form [name="${name}"]`).last();
  await field.fill(text);
  await field.press('Enter');
  return field;
}

test('a cluster is built, broken, forked and compared, and its link opens in the other language', async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, '/ru/playground/?preset=empty');
  await page.locator('[data-tab="setup"]').click();
  for (const rack of ['b', 'c']) {
    await control(page, 'add-broker').click();
    await type(page, 'rack', rack);
  }
  await page.locator('[data-subject="topic/events"]').click();
  await expect(await type(page, 'factor', '4')).toHaveAttribute('aria-invalid', 'true');
  await type(page, 'factor', '3');
  await expect(await type(page, 'retention.ms', '1,5 мин')).toHaveValue('90000');
  await control(page, 'add-consumer').click();
  await page.locator('[data-subject="producer/app"]').click();
  await control(page, 'write-to').click();
  await page.locator('[name="acks"]').selectOption('1');
  await expect(board(page).locator('.oz-pg-replica')).toHaveCount(3);

  // By keyboard, and with the clock held so that the moment is known.
  await control(page, 'skip').selectOption('1000');
  await broker(page, 1).press('Enter');
  await page.locator('[name="plays-on"]').uncheck();
  await page.locator('[data-action="isolate"]').press('Enter');
  await expect(broker(page, 1)).toHaveAttribute('data-state', 'isolated');
  await expect(broker(page, 1)).toBeFocused();
  await page.keyboard.press('Control+z');
  await expect(broker(page, 1)).toHaveAttribute('data-state', 'running');
  await control(page, 'redo').click();
  await control(page, 'skip').selectOption('60000');
  await expect(board(page).locator('[data-partition]')).toHaveAttribute('data-leader', '2');

  await control(page, 'fork').click();
  await page.locator('[name="acks"]').selectOption('all');
  await control(page, 'compare').selectOption('A');
  await expect(lost(page)).toHaveText([SOME, '0']);
  await expect(page.locator('[data-table="settings"] tbody tr').first()).toHaveText(/acks.*1.*all/);
  await expectAccessible(page);

  await page.evaluate(() =>
    addEventListener('copy', ({ target }) => Object.assign(window, { copied: (target as HTMLTextAreaElement).value })),
  );
  await control(page, 'copy-link').click();
  const link = String(await (await page.waitForFunction('window.copied')).jsonValue());
  const friend = await browser.newPage({ baseURL });
  await open(friend, link.replace('/ru/', '/ko/'));
  await page.locator('[data-language-switch]').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'ko');
  for (const screen of [friend, page]) {
    for (const letter of ['A', 'B']) await expect(board(screen, letter)).toHaveAttribute('data-at-ms', '61000');
    await expect(screen.locator('[data-branch="B"]')).toHaveAttribute('aria-pressed', 'true');
    await expect(lost(screen)).toHaveText([SOME, '0']);
  }
  await friend.close();
});

test('an imported cluster is searched, the loss is played, and the fix survives it', async ({ page }) => {
  await open(page, '/ko/playground/');
  await control(page, 'import').click();
  await page
    .locator('.oz-import textarea')
    .fill(`Topic: pay\tPartitionCount: 1\tReplicationFactor: 3\tConfigs: min.insync.replicas=2
\tTopic: pay\tPartition: 0\tLeader: 1001\tReplicas: 1001,1002,1003\tIsr: 1001,1002,1003
$ cat producer.properties
bootstrap.servers=kafka:9092
acks=1
ssl.keystore.password=hunter2`);
  await page.locator('[data-do="import"][aria-disabled="false"]').click();
  await expect(broker(page, 1001)).toBeVisible();

  await control(page, 'search').click();
  await page.locator('[data-do="search"]').click();
  // Until the search ends, a sturdier finding may replace the one on show.
  await page.locator('[data-do="compare-fix"]').waitFor({ timeout: 60_000 });
  await page.locator('[data-harm="loss"][data-do="play-finding"]').first().click();
  await expect(board(page, 'B')).toBeInViewport();
  await expect(page.locator('.oz-pg')).toHaveAttribute('data-playing', 'true');
  await page.locator('[data-do="compare-fix"]').click();
  await expect(page.locator('[data-table="settings"]')).toContainText('acks');
  await expect(lost(page)).toHaveText([SOME, '0']);
  await expect(page.locator('[data-branch]')).toHaveCount(3);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('hunter2');
});

test('a file keeps its params, comments and claims, and none of them reach other work', async ({ page }) => {
  const field = page.locator('.oz-code textarea');
  const tab = (name: string) => page.locator(`[data-tab="${name}"]`).click();
  const saved = async () => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.locator('[data-do="save-file"]').click(),
    ]);
    return readFileSync(await download.path(), 'utf8');
  };
  const text = `# ours
format: 1
params: { acks: 1 }
variants: { acks-all: { acks: all } }
brokers: 3
topics: { orders: {} }
producers: { app: { acks: $acks } }
expect: { sends.count: 1 }
`;
  await open(page, '/ru/playground/?preset=empty');
  await tab('text');
  await page.locator('[type="file"]').setInputFiles({ name: 'a.yaml', mimeType: '', buffer: Buffer.from(text) });
  await expect(notice(page, 'claims')).toBeVisible();
  await expect(page.locator('.oz-problems')).toContainText(/Строка 8.*sends.count/);

  await tab('setup');
  await page.locator('[data-subject="producer/app"]').click();
  await page.locator('[name="acks"]').selectOption('0');
  await tab('text');
  await field.press('Control+End');
  await field.pressSequentially('# typed');
  expect(await saved()).toBe(`${text.replace('{ acks: 1 }', '{ acks: "0" }')}# typed`);
  await page.reload();
  await live(page.locator('.oz-pg-toolbar'));
  await tab('text');
  await expect(field).toHaveValue(/^# ours.*# typed$/s);
  await field.fill(text.replace('brokers: 3', 'brokers: 10'));
  await expect(page.locator('.oz-problems')).toContainText(/Строка 5.*9 брокеров/);

  await control(page, 'library').click();
  await page.locator('[data-preset="empty"]').click();
  await expect(field).toHaveValue(/^format[^#]*$/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: 'dark' });

  test('a large listing is searched whole after a reload, told by topic, and fixed in its own branch', async ({
    page,
  }) => {
    const row = (topics: string) => page.locator('tbody', { has: page.locator(`[data-topics="${topics}"]`) });
    const search = async () => {
      await page.locator('[data-do="search"]').tap();
      await expect(page.locator('.oz-hunt')).toHaveAttribute('data-phase', 'done', { timeout: 60_000 });
    };
    await open(page, '/ru/playground/');
    await control(page, 'import').tap();
    const files = ['describe', 'api-versions'].map((name) => `test/import/captured/4.4.0-large-${name}.txt`);
    await page.locator('.oz-import [type="file"]').setInputFiles(files);
    await page.locator('.oz-import-shapes label', { hasText: 'audit-0' }).tap();
    await page.locator('[data-do="import"]').tap();
    await expect(board(page).locator('[data-broker]')).toHaveCount(3);
    await page.reload();
    await live(page.locator('.oz-pg-toolbar'));
    await expect(page.locator('.oz-pg-undrawn')).toContainText('32 партиции (2 топика целиком)');

    await control(page, 'search').tap();
    await page.locator('.oz-hunt').getByRole('button', { name: '1', exact: true }).tap();
    await search();
    await expect(page.locator('[data-topics]').first()).toHaveText(/audit.*потеря записи.*Фактор репликации 1 → 2/);
    await expect(page.locator('[data-caveat="assumed"]')).toContainText('acks=all');
    await expectAccessible(page);
    for (const topic of ['audit', 'clicks']) await row(topic).locator('[data-do="apply-fix"]').tap();
    await expect(page.locator('[data-branch]')).toHaveCount(1);
    await search();
    await expect(page.locator('.oz-hunt-verdict')).toContainText('вреда не нашлось');

    await control(page, 'library').tap();
    await page.locator('[data-preset="leader-only"]').tap();
    await expect(page.locator('.oz-hunt')).toHaveAttribute('data-phase', 'idle');
  });

  test('nine brokers are broken by touch, and no link takes that work away', async ({ page }) => {
    await blockStorage(page);
    await open(page, '/ru/playground/?preset=nine-brokers');
    await page.locator('[data-rack="a"]').tap();
    await page.locator('[name="plays-on"]').tap();
    await page.locator('[data-action="power-off"]').tap();
    await broker(page, 5).tap();
    await page.locator('dialog [data-link="5-8"]').tap();
    await page.locator('[data-action="cut"]').tap();
    await page.locator('[data-client="tracker"]').tap();
    await page.locator('dialog [name="count"]').fill('2 000');
    await page.locator('[data-action="send"]').tap();
    await expect(page.locator('dialog [role="alert"]')).toContainText(/2\s000/);
    await page.keyboard.press('Escape');
    await page.locator('[data-tab="setup"]').tap();
    await control(page, 'add-broker').tap();
    await expect(notice(page, 'limit')).toContainText('9 брокеров');
    await expectAccessible(page);

    const linkTo = (brokers: number) =>
      encodeLink({ experiment: parseExperiment(`format: 1\nbrokers: ${brokers}\ntopics: { t: {} }`) });
    const follow = (fragment: string) => page.evaluate((hash) => location.assign(`#${hash}`), fragment);
    const expectTheWork = async () => {
      await expect(board(page).locator('[data-state="power-off"]')).toHaveCount(3);
      await expect(board(page).locator('[data-link="5-8"]')).toHaveAttribute('data-state', 'cut');
    };
    for (const [fragment, reason] of [
      [linkTo(2).slice(0, -9), /поврежден|повреждён/],
      [linkTo(2).replace('run=1', 'run=2'), /верси/],
      [linkTo(10), /9 брокеров/],
    ] as const) {
      await follow(fragment);
      await expect(page.locator('[data-notice][data-tone="bad"]')).toContainText(reason);
      await expectTheWork();
    }
    await follow(linkTo(2));
    await expect(notice(page, 'shelved')).toBeVisible();
    await page.reload();
    await expect(board(page).locator('[data-broker]')).toHaveCount(2);
    await control(page, 'library').tap();
    await page.locator('[data-saved] [aria-current="false"]').tap();
    await expectTheWork();
  });
});

test('a quorum and a transaction are built from forms, and broken on the map', async ({ page }) => {
  await open(page, '/ko/playground/?preset=three-racks');
  await page.locator('[data-tab="setup"]').click();
  await control(page, 'add-dedicated').click();
  await control(page, 'place-__transaction_state').click();
  await page.locator('[data-subject="producer/shop"]').click();
  await control(page, 'transactional').click();
  await expect(board(page).locator('[data-transactional-id="shop"]')).toContainText('진행 중 · 코디네이터는');

  await board(page).locator('[data-client="shop"]').click();
  await page.locator('[name="plays-on"]').uncheck();
  await page.locator('[data-action="abort-transaction"]').click();
  await control(page, 'skip').selectOption('1000');
  await expect(board(page).locator('[data-marker="abort"]').first()).toBeAttached();

  const strip = board(page).locator('[data-standing]');
  await expect(strip).toHaveAttribute('data-standing', 'deciding');
  await strip.locator('[data-voter="13"]').click();
  await page.locator('[data-action="kill"]').click();
  await strip.locator('[data-voter="11"]').click();
  await page.locator('dialog [data-link="11-12"]').click();
  await page.locator('[data-action="slow"]').click();
  await expect(strip).toHaveAttribute('data-standing', 'no-majority');
  await expect(board(page).locator('[data-approximation="slow-voter"]')).toBeVisible();
  await expectAccessible(page);
});
