import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { connectInstructor } from '../../../src/workshop/client/instructor.ts';
import { coursePlan } from '../../../src/workshop/plan/course.ts';
import type { ChallengeStep } from '../../../src/workshop/plan/types.ts';
import { PHASES } from '../../../src/workshop/protocol/state.ts';
import { startRoomServer } from '../../../src/workshop/server/start.ts';
import { indexOf, plan as talk } from '../../workshop/present/talk-plan.ts';
import { IS_WHOLE_SWEEP } from '../support/accessible.ts';
import { expect, live, test } from '../support/fixture.ts';
import { DIST } from '../support/serve.ts';
import { DESKTOP, EVERY_VISIT, inspect } from './looks.ts';

test.skip(!IS_WHOLE_SWEEP, 'The specs of the playground and of workshops check a part of this.');
// A deleted room answers 404.
test.use({ reducedMotion: 'reduce', actionTimeout: 60_000, allowedErrors: /Failed to load resource.*\/api\// });
test.describe.configure({ timeout: 900_000 });

const press = (page: Page, name: string) =>
  page.locator(`[data-control="${name}"], [data-do="${name}"]`).first().click();
const DIALOG = 'dialog[open]';
const PANEL = '[role=tabpanel]:not([hidden])';

for (const visit of EVERY_VISIT) {
  const { lang } = visit;

  test(`${lang}: the playground is accessible in every tab and dialog`, async ({ page }) => {
    const look = async (state: string, within?: string) => {
      await inspect(page, visit, state, within);
      await page.setViewportSize(DESKTOP);
    };
    const lookAtDialog = async (state: string) => {
      await page.locator(DIALOG).waitFor();
      for (const summary of await page.locator(`${DIALOG} details:not([open]) > summary`).elementHandles())
        await summary.click();
      await look(state, DIALOG);
      await page.keyboard.press('Escape');
    };
    await page.goto(`/${lang}/playground/?preset=groups`);
    await live(page.locator('.oz-pg-toolbar'));
    // A button that happens to lie half under the floating dock would count as too small.
    await page.addStyleTag({ content: '.oz-pg-dock { position: static !important; }' });
    await page.locator('[data-control=skip]').selectOption('1000');
    const board = page.locator('[data-board=A]');
    for (const thing of [
      '[data-broker]',
      '[data-client] >> nth=0',
      '[data-client] >> nth=-1',
      '[data-partition] button',
    ]) {
      await board.locator(thing).first().click();
      await lookAtDialog(thing);
    }
    await board.locator('[data-broker]').first().click();
    await page.locator('dialog [data-link]').first().click();
    await lookAtDialog('a link');

    await press(page, 'library');
    await page.locator('[data-do=save-file]').waitFor();
    await lookAtDialog('the library');
    await press(page, 'import');
    const pasted = page.locator('.oz-import textarea');
    const listing = 'Topic: pay\tPartition: 0\tLeader: 1\tReplicas: 1,2,3\tIsr: 1,2,3\n$ cat producer.properties\n';
    await pasted.fill(`${listing}acks=some`);
    await expect(page.locator('.oz-import').getByRole('status')).toContainText('acks');
    await look('a refused import', DIALOG);
    await pasted.fill(`${listing}acks=1\nlinger.ms=5\nclient.rack=a`);
    await page.locator('[data-do=import][aria-disabled=false]').waitFor();
    await look('an import', DIALOG);
    await page.locator('[data-do=import]').click();

    await press(page, 'search');
    await page.locator('[data-do=search]').click();
    await page.locator('[data-harm=loss][data-do=play-finding]').first().click();
    await press(page, 'compare-fix');
    await page.locator('[data-table=settings]').waitFor();
    await page.getByRole('slider').first().fill('1000');
    await look('two branches compared');
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      const name = await tab.getAttribute('data-tab');
      if (name === 'text') {
        await page.locator('.oz-code textarea').fill('format: 1\nbrokers: many');
        await press(page, 'apply');
      }
      await look(`the tab ${name}`, PANEL);
    }
    await page.locator('[data-tab=setup]').click();
    for (const subject of await page.locator('[data-subject]').all()) {
      await subject.click();
      const field = page.locator('.oz-pg-form input').last();
      await field.fill('?');
      await field.press('Enter');
      await look(`the form of ${await subject.getAttribute('data-subject')}`, PANEL);
    }

    await page.goto(`/${lang}/playground/?preset=nine-brokers#run=1.damaged`);
    await page.locator('[data-notice][data-tone=bad]').waitFor();
    await look('a damaged link');
  });

  test(`${lang}: the sheets of a workshop are accessible`, async ({ page }) => {
    for (const sheet of ['handout', 'take-home', 'answers', 'notes']) {
      await page.goto(`/${lang}/handout/?plan=90-minutes&sheet=${sheet}`);
      await page.locator('main [data-step]').first().waitFor();
      await inspect(page, visit, sheet);
    }
  });

  test(`${lang}: the console, the projector and a phone are accessible in every phase of a room`, async ({
    page: lectern,
    context,
  }) => {
    const comparison = coursePlan('90-minutes').steps.find(({ type }) => type === 'compare');
    const plan = { ...talk, steps: [...talk.steps, { ...comparison, section: 0 }] };
    const dataFolder = mkdtempSync(join(tmpdir(), 'offset-zero-access-'));
    const server = await startRoomServer({
      host: '127.0.0.1',
      port: 0,
      dataFolder,
      site: DIST,
      offered: { plans: [plan], faulty: [], revision: 0 },
    });
    const origin = `http://course.test:${server.port}/${lang}`;
    try {
      await lectern.goto(`${origin}/console/#secret=${server.secret}`);
      await lectern.locator('[data-plan=talk] input').check();
      await inspect(lectern, visit, "the console's first page");
      await press(lectern, 'open-room');
      const [projector] = await Promise.all([lectern.waitForEvent('popup'), press(lectern, 'projector')]);
      await projector.locator('.oz-screen').waitFor();
      const [code] = server.roomCodes();

      const phone = await context.newPage();
      await phone.goto(`${origin}/check/`);
      await phone.locator('[data-outcome=ready]').waitFor();
      await inspect(phone, visit, 'the connection check');
      await phone.goto(`${origin}/join/`);
      await press(phone, 'join');
      await expect(phone.getByRole('alert')).not.toBeEmpty();
      await inspect(phone, visit, 'the door');
      await phone.locator('[name=code]').fill(code);
      await press(phone, 'join');
      await phone.locator('.oz-room[data-connection=live]').waitFor();

      const lookAtAll = async (state: string) => {
        await inspect(lectern, visit, `the console at ${state}`);
        await inspect(projector, { ...visit, viewports: [DESKTOP] }, `the projector at ${state}`);
        await inspect(phone, visit, `a phone at ${state}`);
      };
      const desk = await connectInstructor(server.secret, `http://127.0.0.1:${server.port}`).openRoom(code);
      try {
        for (const [step, { id, type }] of plan.steps.entries()) {
          // The first question goes through every phase; the others differ only in how they are asked and answered.
          const phases = type === 'question' && id !== 'choice' ? (['vote', 'reveal'] as const) : PHASES[type];
          for (const phase of phases) {
            const stop = type === 'slide' || type === 'break' || phase === 'explain' || phase === 'solution' ? 0 : 1;
            desk.send({ type: 'goto', step, phase, stop });
            await projector.locator(`.oz-screen[data-step="${id}"][data-phase=${phase}]`).waitFor();
            if (phase === 'vote') await phone.locator('.oz-room-ballot input').first().click();
            if (phase === 'work') {
              for (const name of ['hint', 'check', 'help']) await press(phone, name);
              await phone.locator('.oz-quiz-verdict').waitFor();
            }
            if (phase === 'solution') {
              const { solution } = (talk.steps[indexOf('task')] as ChallengeStep).quiz.task;
              desk.send({ type: 'spotlight', spotlight: { moves: solution, by: null } });
              await projector.locator('.oz-moves').waitFor();
            }
            await lookAtAll(`${id}, ${phase}`);
          }
          if (type !== 'run') continue;
          desk.send({ type: 'release', isReleased: true });
          await phone.locator('[data-own]').waitFor();
          await lookAtAll('a released run');
        }
      } finally {
        desk.close();
      }
      for (const tab of await lectern.locator('.oz-lectern-tabs button').all()) {
        await tab.click();
        await inspect(lectern, visit, `the console's tab ${await tab.innerText()}`);
      }
      await press(lectern, 'delete');
      await inspect(lectern, visit, 'the question before a room is deleted');
      await press(lectern, 'confirm');
      await projector.locator('[data-reason=gone]').waitFor();
      await lookAtAll('a deleted room');
    } finally {
      for (const page of context.pages()) await page.close();
      await server.close();
      rmSync(dataFolder, { recursive: true, force: true });
    }
  });
}
