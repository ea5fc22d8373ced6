import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { offeredItems, runExperiment } from '@offset-zero/sim';
import type { Page } from '@playwright/test';
import { joinRoom, newToken, openSeat, type Seat } from '../../src/workshop/client/participant.ts';
import type { ChallengeStep, QuestionStep } from '../../src/workshop/plan/types.ts';
import { DOUBLE_CLICK_MS } from '../../src/workshop/present/close-guard.ts';
import { startRoomServer } from '../../src/workshop/server/start.ts';
import { indexOf, plan, TALK_FILE } from '../workshop/present/talk-plan.ts';
import { expectAccessible } from './support/accessible.ts';
import { expect, test } from './support/fixture.ts';
import { DIST } from './support/serve.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });
// Each journey drives two windows, and a busy machine must not fail it.
test.slow();

const button = (page: Page, does: string) => page.locator(`[data-do="${does}"]`);
const tab = (page: Page, name: string) => page.locator('.oz-lectern-tabs').getByRole('button', { name }).click();

async function openProjector(page: Page) {
  const [projector] = await Promise.all([page.waitForEvent('popup'), button(page, 'projector').click()]);
  await projector.locator('.oz-screen').waitFor();
  return projector;
}

/** Presses a clicker's button in one window, and waits until both show that page. */
async function clickTo([focused, other]: Page[], phase: string, stop: number, key = 'PageDown') {
  await focused!.keyboard.press(key);
  for (const page of [focused!, other!])
    await page.locator(`.oz-screen[data-phase=${phase}][data-stop="${stop}"]`).waitFor();
}

test('a talk from the static site, in two windows, with a show of hands', async ({ page }) => {
  await page.goto('/ru/console/');
  await page.locator('input[type=file]').setInputFiles(TALK_FILE);
  await expect(page.locator('[data-plan=talk] input')).toBeChecked();
  await expectAccessible(page);
  await button(page, 'present').click();
  await expect(page.locator('.oz-lectern-notes')).toHaveText('Тайная заметка');
  const projector = await openProjector(page);
  await expect(projector.locator('h1')).toHaveText('Добро пожаловать 환영합니다');
  await expect(projector.locator('body')).not.toContainText(/Тайная|비밀/);

  const type = (key: string, code: string) => projector.dispatchEvent('body', 'keydown', { key, code, bubbles: true });
  await type('и', 'KeyB');
  await expect(projector.locator('.oz-screen')).toBeHidden();
  await expect(button(page, 'blank')).toHaveAttribute('aria-pressed', 'true');
  await type('ㅠ', 'KeyB');
  await type('Process', 'KeyL');
  await expect(projector.locator('h1')).toHaveText('환영합니다');
  await page.getByText('Клавиши').click();
  const onlyPageKeys = page.getByLabel('Оставить только PageUp');
  await onlyPageKeys.check();
  await page.keyboard.press('b');
  await onlyPageKeys.uncheck();
  await expect(button(page, 'blank')).toHaveAttribute('aria-pressed', 'false');
  await page.keyboard.press('t');
  await expect(projector.locator('html')).toHaveAttribute('data-theme', 'dark');
  await projector.keyboard.press('f');
  await expect.poll(() => projector.evaluate(() => document.fullscreenElement !== null)).toBe(true);

  await clickTo([projector, page], 'show', 0);
  await button(page, 'next').click();
  await expect(projector.locator('.oz-caption')).toHaveText('아직 무사합니다.');
  for (const [acks, lost] of [
    ['1', 1],
    ['all', 0],
  ] as const) {
    await page.getByRole('button', { name: acks, exact: true }).click();
    await page.getByRole('slider').fill('1000');
    // The experiment's own setting is no change, so only the other is named.
    await expect(projector.locator('.oz-screen-status', { hasText: 'acks=1' })).toHaveCount(lost);
    await expect(projector.locator('.oz-screen-status [data-tone=bad]')).toHaveCount(lost);
  }
  await expectAccessible(page);

  await page.clock.setFixedTime(Date.now() + 12.5 * 60_000);
  await expect(page.locator('.oz-lectern-cuts li')).toHaveText([/7\sмин/]);
  await button(page, 'cut').click();
  await expect(page.locator('[data-pace]')).toHaveText('По графику');
  await tab(page, 'План');
  await expect(page.locator('.oz-lectern-outline [data-skipped]')).toHaveCount(1);
  await page.locator('.oz-lectern-outline li > button').nth(indexOf('choice')).click();
  await tab(page, 'Сейчас');
  await clickTo([page, projector], 'vote', 1);
  const hands = page.locator('.oz-lectern-hands input');
  const { quiz } = plan.steps[indexOf('choice')] as QuestionStep;
  const options = offeredItems(quiz, runExperiment(quiz.experiment));
  const wrongAtFirst = hands.nth(options.indexOf('kept'));
  await wrongAtFirst.fill('много');
  await expect(page.locator('.oz-console-trouble:not(:empty)')).toBeVisible();
  await wrongAtFirst.fill('１２');
  await clickTo([page, projector], 'discuss', 1);
  await expect(projector.locator('.oz-bars, [data-right]')).toHaveCount(0);
  await clickTo([page, projector], 'revote', 1);
  await hands.nth(options.length + options.indexOf('lost')).fill('20');

  await Promise.all([page.reload(), projector.reload()]);
  await expect(wrongAtFirst).toHaveValue('12');
  await page.setViewportSize({ width: 360, height: 740 });
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Прогон', exact: true }).click();
  await projector.locator('.oz-screen-run').waitFor();
  await page.getByRole('slider').fill('1000');
  await clickTo([page, projector], 'reveal', 1);
  await expect(projector.locator('.oz-round b')).toHaveText(['0/12', '20/20']);
  await expectAccessible(projector);
});

test.describe('with a server', () => {
  test.use({ allowedErrors: /Failed to load resource/, colorScheme: 'dark' });

  test('a room from its opening to its deletion, through a restart', async ({ page }) => {
    const dataFolder = mkdtempSync(join(tmpdir(), 'offset-zero-console-'));
    const start = (port: number) =>
      startRoomServer({
        host: '127.0.0.1',
        port,
        dataFolder,
        site: DIST,
        offered: { plans: [plan], faulty: [], revision: 0 },
      });
    let server = await start(0);
    const { port, secret } = server;
    const seats: Seat[] = [];
    try {
      await page.goto(`http://course.test:${port}/ko/console/#secret=stale`);
      await expect(page.getByRole('alert').first()).toContainText('강사 링크를 알지 못합니다');
      await page.goto(`http://course.test:${port}/console#secret=${secret}`);
      await expect(page.locator('[data-plan=talk] input')).toBeChecked();
      await button(page, 'open-room').click();
      const projector = await openProjector(page);
      const [, code] = /#room=(\d+)$/.exec(projector.url())!;
      const origin = `http://127.0.0.1:${port}`;
      for (const name of ['김민준', '<b>Анна</b>', '']) {
        const token = newToken();
        await joinRoom(origin, code!, { token, name, lang: name === '김민준' ? 'ko' : 'ru' });
        seats.push(openSeat(code!, token, { origin }));
      }
      await expect(projector.locator('.oz-qr')).toHaveAttribute('aria-label', `QR 코드: ${origin}/${code}`);
      await expect(projector.locator('.oz-screen-foot')).toContainText('3명 참여 중');

      const jump = async (id: string) => {
        await tab(page, '진행안');
        await page.locator(`li[data-step=${id}] > button`).click();
        await tab(page, '지금');
        await projector.locator(`.oz-screen[data-step=${id}]`).waitFor();
      };
      await jump('crash');
      for (const isReleased of [true, false]) {
        await button(page, 'release').click();
        await expect.poll(() => seats[0]!.$view.get()?.state.isReleased).toBe(isReleased);
      }

      const vote = (round: 1 | 2, answers: string[]) => {
        for (const [seat, answer] of answers.entries()) seats[seat]!.vote(indexOf('choice'), round, [answer]);
      };
      await jump('choice');
      await button(page, 'next').dblclick();
      await expect(projector.locator('[data-trouble]')).toContainText('응답 없음');
      await expect(projector.locator('.oz-screen[data-phase=vote][data-stop="1"]')).toBeVisible();
      vote(1, ['kept', 'lost']);
      await expect(projector.locator('[data-count]')).toHaveText('3명 중 2명 응답 Ответили 2 из 3');
      await expect(page.locator('.oz-lectern-votes .oz-round b')).toHaveText('1/2');
      await expect(projector.locator('.oz-bars, [data-right]')).toHaveCount(0);

      await server.close();
      await expect(page.getByRole('alert').first()).toContainText('서버가 응답하지 않거나');
      await expect(projector.locator('[data-trouble]')).toContainText('голоса подсчитаем позже');
      await projector.keyboard.press('PageDown');
      await expect(page.locator('[data-doubt=cut-off]')).toBeVisible();
      await expectAccessible(page);
      await page.waitForTimeout(DOUBLE_CLICK_MS);
      await clickTo([page, projector], 'discuss', 1);
      await clickTo([page, projector], 'revote', 1);
      await page.waitForTimeout(DOUBLE_CLICK_MS);
      vote(1, ['twice']);

      // With both windows closed, only the browser's storage knows that the first round is over.
      const addresses = [page.url(), projector.url()];
      for (const window of [page, projector]) await window.goto('about:blank');
      server = await start(port);
      await Promise.all([page.goto(addresses[0]!), projector.goto(addresses[1]!)]);
      await expect.poll(() => seats[0]!.$view.get()?.own.missed).toMatchObject([{ round: 1, isChange: true }]);
      for (const seat of seats) await expect.poll(() => seat.$view.get()?.state.phase).toBe('revote');
      await expect(page.getByRole('alert').first()).toBeEmpty();
      vote(2, ['lost', 'lost', 'lost']);
      await expect(projector.locator('[data-count]')).toContainText('3명 중 3명');
      await clickTo([page, projector], 'reveal', 0);
      await page.getByRole('slider').fill('1000');
      await clickTo([page, projector], 'reveal', 1);
      await expect(projector.locator('.oz-round b')).toHaveText(['1/2', '3/3']);

      await page.getByRole('button', { name: '재투표', exact: true }).click();
      await expect(projector.locator('[data-cue=closed]')).toBeVisible();
      await button(page, 'reopen').click();
      await button(page, 'confirm').click();
      await expect(projector.locator('[data-cue=revote]')).toBeVisible();

      await test.step('eight windows of one browser still move together', async () => {
        const more = [];
        while (more.length < 6) {
          more.push(await page.context().newPage());
          await more.at(-1).goto(projector.url());
          await more.at(-1).locator('.oz-screen').waitFor();
        }
        await clickTo([more.at(-1), page], 'discuss', 1, 'PageUp');
        await expect.poll(() => seats[0]!.$view.get()?.state.phase).toBe('discuss');
        for (const window of more) await window.close();
      });

      await jump('task');
      const step = indexOf('task');
      seats[0]!.report(step, { hints: 1, wantsHelp: true });
      seats[1]!.attempt(step, (plan.steps[step] as ChallengeStep).quiz.task.solution);
      await page.reload();
      await expect(page.locator('.oz-lectern-stuck li')).toHaveText([/김민준 #1.*도움 요청/]);
      await expect(page.locator('.oz-lectern-stuck li')).toBeInViewport();
      await expect(projector.locator('[data-count]')).toContainText('3명 중 1명 해결');
      await expectAccessible(page);
      const show = page.locator('[data-seat="2"] [data-do=spotlight]');
      await show.click();
      await expect(projector.locator('.oz-moves li')).toHaveCount(4);
      const everything = [page.url(), projector.url(), await projector.content()].join();
      for (const hidden of [secret, '김민준', 'Анна', '비밀 메모']) expect(everything).not.toContain(hidden);
      await page.locator('[name=with-name]').check();
      await show.click();
      await expect(projector.locator('.oz-screen-aside')).toContainText('<b>Анна</b> 님의 풀이');
      await page.getByRole('slider').fill('1000');
      await expect(projector.locator('[data-passed=true]')).toBeVisible();

      await tab(page, '결과');
      await expect(page.locator('.oz-lectern-mistakes .oz-bars b')).toHaveText(['1', '0']);
      const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'answers.csv').click()]);
      expect(download.suggestedFilename()).toBe(`offset-zero-${code}-answers.csv`);
      expect(readFileSync(await download.path(), 'utf8')).toMatch(/^\uFEFF.*김민준/s);
      await button(page, 'delete').click();
      await button(page, 'confirm').click();
      await projector.locator('[data-reason=gone]').waitFor();
      await button(page, 'open-room').waitFor();
      expect(server.roomCodes()).toEqual([]);
    } finally {
      for (const seat of seats) seat.close();
      await server.close();
      rmSync(dataFolder, { recursive: true, force: true });
    }
  });
});
