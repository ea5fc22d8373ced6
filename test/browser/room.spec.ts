import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { connectInstructor } from '../../src/workshop/client/instructor.ts';
import { PLAN_FILE, STEP, startWorkshop } from '../workshop/room/server-process.ts';
import { expectAccessible } from './support/accessible.ts';
import { blockStorage, expect, test } from './support/fixture.ts';
import { DIST } from './support/serve.ts';

const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, reducedMotion: 'reduce' } as const;
const NAME_LIKE_MARKUP = '<img src=//x.test/a>';

const option = (page: Page, id: string) => page.locator(`.oz-room-ballot input[value="${id}"]`);
const notice = (page: Page, status: string) => page.locator(`.oz-room-notice[data-status="${status}"]`);
const doing = (page: Page, what: string) => page.locator(`.oz-room-bar[data-doing="${what}"]`);
const press = (page: Page, what: string) => page.locator(`[data-do="${what}"]`).click();

test('a room in two languages loses nothing to a sleep, a reload, a switch of language or a killed server', async ({
  browser,
}) => {
  test.slow();
  const data = mkdtempSync(join(tmpdir(), 'offset-zero-class-'));
  const start = (port: number) => startWorkshop(resolve(DIST), data, port, '--plan', PLAN_FILE);
  let server = await start(0);
  const origin = `http://course.test:${server.port}`;
  const instructor = connectInstructor(server.secret, server.origin);
  const code = await instructor.createRoom(await instructor.ownPlan('class'));
  const desk = await instructor.openRoom(code);
  const requested = new Set<string>();
  const errors: string[] = [];
  const contexts = [];

  async function phone(locale: string) {
    const context = await browser.newContext({ locale, ...PHONE });
    contexts.push(context);
    context.on('request', (request) => requested.add(new URL(request.url()).origin));
    context.on('weberror', (error) => errors.push(String(error.error().stack)));
    context.on('console', (message) => {
      if (message.type() === 'error' && !message.text().startsWith('Failed to load')) errors.push(message.text());
    });
    return context.newPage();
  }
  async function enter(page: Page, name: string) {
    await page.locator('[name="name"]').fill(name);
    await press(page, 'join');
    await expect(page.locator('.oz-room[data-connection="live"]')).toBeVisible();
  }
  const tallies = () => expect.poll(() => desk.$view.get().tallies);

  try {
    const [sleeper, reloader, switcher] = [await phone('ko-KR'), await phone('ru-RU'), await phone('ko-KR')];
    const phones = [sleeper, reloader, switcher];

    await test.step('people check their connection, and join by the link or by the code', async () => {
      await sleeper.goto(`${origin}/check`);
      await expect(sleeper.locator('[data-outcome="ready"]')).toBeVisible();
      expect(await sleeper.evaluate(() => isSecureContext)).toBe(false);
      expect((await instructor.overview()).checks).toMatchObject([{ streams: true, host: new URL(origin).host }]);
      await sleeper.goto(`${origin}/${code}`);
      await expect(sleeper.getByRole('heading', { name: '시험 수업' })).toBeVisible();
      await enter(sleeper, '민아');

      await blockStorage(reloader);
      await reloader.goto(origin);
      await reloader.getByLabel('Код комнаты').fill('000 000');
      await expect(reloader.getByRole('alert')).toContainText('Комнаты с таким кодом нет');
      await expectAccessible(reloader);
      await reloader.getByLabel('Код комнаты').fill(`${code.slice(0, 3)}-${code.slice(3)}`);
      await enter(reloader, NAME_LIKE_MARKUP);
      await expect(reloader.locator('.oz-room-profile')).toContainText(NAME_LIKE_MARKUP);
    });

    await test.step('a latecomer lands on the question, whose tally and run stay hidden', async () => {
      desk.send({ type: 'goto', step: STEP.choice });
      await switcher.goto(`${origin}/${code}`);
      await enter(switcher, '');
      await option(reloader, 'kept').tap();
      await expect(notice(reloader, 'saved')).toBeVisible();
      await expect(doing(switcher, 'vote')).toContainText('3명 중 1명 응답');
      await expect(switcher.locator('.oz-transport, .oz-run, .oz-options')).toHaveCount(0);
    });

    await test.step('one reloads, and the server is killed with a vote saved but not yet acknowledged', async () => {
      await reloader.reload();
      await expect(option(reloader, 'kept')).toBeChecked();
      const lostReply = switcher.waitForEvent('requestfailed', (request) => request.url().endsWith('/vote'));
      await switcher.route(
        '**/seat/vote',
        async (route) => {
          const request = route.request();
          const { authorization } = await request.allHeaders();
          const address = request.url().replace(origin, server.origin);
          await fetch(address, { method: 'POST', headers: { authorization }, body: request.postData() });
          await server.stop('SIGKILL');
          await route.abort();
        },
        { times: 1 },
      );
      await option(switcher, 'lost').tap();
      await lostReply;
      await option(sleeper, 'kept').tap();
      for (const page of phones) await expect(page.locator('.oz-room-offline')).not.toBeEmpty();
      await expect(notice(sleeper, 'sending')).toBeVisible();

      await switcher.getByRole('button', { name: 'Русский' }).tap();
      await expect(doing(switcher, 'vote')).toContainText('Предскажите результат');
      await expect(option(switcher, 'lost')).toBeChecked();

      const { secret } = server;
      server = await start(server.port);
      expect(server.secret).toBe(secret);
      for (const page of phones) await expect(notice(page, 'saved')).toBeVisible();
      await tallies().toEqual([
        [
          { answer: ['kept'], count: 2 },
          { answer: ['lost'], count: 1 },
        ],
      ]);
      await expectAccessible(switcher);
    });

    await test.step('a phone sleeps through the discussion and wakes into the second vote', async () => {
      const device = await sleeper.context().newCDPSession(sleeper);
      await sleeper.context().setOffline(true);
      await device.send('Page.setWebLifecycleState', { state: 'frozen' });
      desk.send({ type: 'goto', step: STEP.choice, phase: 'discuss' });
      await expect(doing(reloader, 'discuss')).toBeVisible();
      desk.send({ type: 'goto', step: STEP.choice, phase: 'revote' });
      await press(reloader, 'keep');
      await expect(doing(switcher, 'revote')).toBeVisible();
      await option(switcher, 'lost').tap();
      await sleeper.context().setOffline(false);
      await device.send('Page.setWebLifecycleState', { state: 'active' });
      await expect(doing(sleeper, 'revote')).toBeVisible();
      await option(sleeper, 'lost').tap();
      await expect.poll(() => desk.$view.get().shared.answered).toBe(3);

      desk.send({ type: 'goto', step: STEP.choice, phase: 'reveal', stop: 1 });
      await expect(sleeper.locator('.oz-quiz-verdict')).toHaveAttribute('data-right', 'true');
      await expect(reloader.locator('.oz-quiz-verdict')).toHaveAttribute('data-right', 'false');
    });

    await test.step('paging back reopens nothing, and a phone with a wrong clock is told which answer counts', async () => {
      desk.send({ type: 'goto', step: STEP.choice, phase: 'revote' });
      await expect(doing(sleeper, 'closed')).toBeVisible();
      await expect(option(sleeper, 'lost')).toHaveCount(0);

      desk.send({ type: 'goto', step: STEP.set });
      const [box, otherBox] = [0, 1].map((place) => sleeper.locator('.oz-room-ballot input').nth(place));
      await reloader.locator('.oz-room-ballot input').first().tap();
      await expect(doing(reloader, 'vote')).toContainText('Ответ не отправлен');
      await box.waitFor();
      await sleeper.route('**/api/**', (route) => route.abort());
      await sleeper.evaluate(() => {
        const { now } = Date;
        Date.now = () => now() + 3_600_000;
        // This drops the stream, and the route refuses a new one.
        dispatchEvent(new Event('online'));
      });
      await box.tap();
      await press(sleeper, 'send');
      await sleeper.waitForTimeout(1000);
      desk.send({ type: 'goto', step: STEP.set, phase: 'reveal' });
      await expect(notice(reloader, 'refused')).toContainText('не было отправлено');
      desk.send({ type: 'goto', step: STEP.slide });
      await sleeper.waitForTimeout(1000);
      await otherBox.tap();
      await press(sleeper, 'vote');
      await sleeper.unroute('**/api/**');
      await expect(sleeper.locator('.oz-room-missed')).toContainText('5단계 1차 투표: 마감된 뒤에 답을 바꿨습니다');
      await press(sleeper, 'read');
      const { votes } = (await instructor.results(code)).questions.at(-1);
      expect(votes.map(({ answer, isLate }) => `${answer.length} ${isLate}`)).toEqual(['1 false', '2 true']);
    });

    await test.step('a half-typed number survives a switch of language', async () => {
      desk.send({ type: 'goto', step: STEP.number });
      const field = switcher.locator('.oz-quiz-number input');
      await field.fill('３');
      await switcher.getByRole('button', { name: '한국어' }).tap();
      await field.press('Enter');
      await tallies().toEqual([[{ answer: 3, count: 1 }]]);
    });

    await test.step("all follow the instructor's run; one is released and called back, and keeps that work", async () => {
      const run = { changes: {}, actions: [], atMs: 0, playing: true, untilMs: 500, speed: 8 };
      desk.send({ type: 'goto', step: STEP.run }, { type: 'run', run });
      const followed = (page: Page) => page.locator('.oz-step .oz-run[data-playing="false"][data-at-ms="500"]');
      for (const page of phones) await expect(followed(page)).toBeVisible();
      desk.send({ type: 'release', isReleased: true });
      const acks = (page: Page, value: string) =>
        page.locator('[data-own]').getByRole('button', { name: value, exact: true });
      await acks(sleeper, 'all').tap();
      await sleeper.locator('[data-action="kill"][data-target="1"]').tap();
      desk.send({ type: 'release', isReleased: false });
      await expect(followed(sleeper)).toBeVisible();
      await sleeper.reload();
      desk.send({ type: 'release', isReleased: true });
      await expect(acks(sleeper, 'all')).toHaveAttribute('aria-pressed', 'true');
      await expect(sleeper.locator('[data-control="undo"]')).toHaveAttribute('aria-disabled', 'false');
      await expect(reloader.locator('[data-control="undo"]')).toHaveAttribute('aria-disabled', 'true');
    });

    await test.step('the server grades a challenge, and the instructor sees who needs help', async () => {
      desk.send({ type: 'goto', step: STEP.settings });
      await sleeper.getByRole('button', { name: 'LogAppendTime' }).tap();
      await press(sleeper, 'check');
      await press(reloader, 'help');
      await expect(notice(sleeper, 'saved')).toBeVisible({ timeout: 45_000 });
      await expectAccessible(sleeper);
      await expect
        .poll(() => desk.$view.get().people)
        .toMatchObject([{ effort: { attempts: 1, bestMoves: 1 } }, { stuck: 'asked' }, { stuck: null }]);
      const spotlight = { moves: desk.$view.get().people[0].solution, by: '민아' };
      desk.send({ type: 'goto', step: STEP.settings, phase: 'solution' }, { type: 'spotlight', spotlight });
      await expect(reloader.getByRole('heading', { name: /민아/ })).toBeVisible();
    });

    const { participants, questions } = await instructor.results(code);
    expect(participants).toEqual([
      { seat: 1, name: '민아', lang: 'ko' },
      { seat: 2, name: NAME_LIKE_MARKUP, lang: 'ru' },
      { seat: 3, name: '', lang: 'ko' },
    ]);
    expect(questions[0].votes.map(({ round, seat, answer, isLate }) => `${round} ${seat} ${answer} ${isLate}`)).toEqual(
      ['1 1 kept', '1 2 kept', '1 3 lost', '2 1 lost', '2 2 kept', '2 3 lost'].map((vote) => `${vote} false`),
    );
    await instructor.deleteRoom(code);
    await expect(reloader.getByRole('heading', { name: 'Комната закрыта' })).toBeVisible();
    expect([...requested]).toEqual([origin]);
    expect(errors).toEqual([]);
    expect(await server.stop('SIGINT')).toBe(0);
  } finally {
    desk.close();
    await Promise.all(contexts.map((context) => context.close()));
    await server.stop('SIGKILL');
    rmSync(data, { recursive: true });
  }
});
