import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { expect, live, test } from './support/fixture.ts';
import { openDetails, playThrough, sceneOn } from './support/scene.ts';
import { DIST } from './support/serve.ts';

test.use({ reducedMotion: 'reduce' });

/** What Chromium gets from a Korean input method: Enter ends the syllable, and then comes again as itself. */
async function enterWhileComposing(page: Page, field: Locator, syllable: string) {
  const ime = await page.context().newCDPSession(page);
  await field.fill('');
  await ime.send('Input.imeSetComposition', { text: syllable, selectionStart: 1, selectionEnd: 1 });
  await ime.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Enter',
    code: 'Enter',
    windowsVirtualKeyCode: 229,
  });
  await ime.send('Input.insertText', { text: syllable });
  await page.keyboard.press('Enter');
}

test('our own fonts draw every letter of the course, and all of Russian', async ({ page }) => {
  const course = ['ko', 'ru'].map((lang) => readFileSync(join(DIST, lang, 'search.json'), 'utf8'));
  const all = [...new Set(`${course.join('')}ЁёЪЩЭЮ`.match(/[\p{sc=Hangul}\p{sc=Cyrillic}]/gu))].join('');
  expect(all.length).toBeGreaterThan(500);
  const devtools = await page.context().newCDPSession(page);
  const visit = async (lang: string, letters: string, faces: string[]) => {
    await page.goto(`/${lang}/progress/`);
    await page.evaluate(async (text) => {
      document.querySelector('main').innerHTML = `<p data-probe>${text}</p>`;
      await new Promise(requestAnimationFrame);
      document.body.getBoundingClientRect();
      await document.fonts.ready;
    }, letters);
    await devtools.send('DOM.enable');
    await devtools.send('CSS.enable');
    const facesOf = async (selector: string) => {
      const { root } = await devtools.send('DOM.getDocument');
      const { nodeId } = await devtools.send('DOM.querySelector', { nodeId: root.nodeId, selector });
      const { fonts } = await devtools.send('CSS.getPlatformFontsForNode', { nodeId });
      const names = fonts.map(({ familyName, isCustomFont }) => (isCustomFont ? familyName.split(' ')[0] : 'system'));
      return [...new Set(names)].sort();
    };
    await expect.poll(() => facesOf('p[data-probe]'), { timeout: 3000 }).toEqual(faces);
  };
  // Onest is never swapped in, so a page to which it came late keeps the system's font.
  await expect(() => visit('ko', all, ['Onest', 'Pretendard'])).toPass({ timeout: 40_000 });
  // A Russian page does without the Korean font, which is large.
  await expect(() => visit('ru', all.replace(/\p{sc=Hangul}/gu, ''), ['Onest'])).toPass({ timeout: 40_000 });
});

test('a Korean chapter does without the font of all rare syllables, until its own font can’t be had', async ({
  page,
}) => {
  const fontsOfVisit = async (): Promise<string[]> => {
    await page.goto('/ko/transactions/', { waitUntil: 'networkidle' });
    return page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .flatMap(({ name }) => /[\w-]+(?=\.[\w-]+\.woff2$)/.exec(name) ?? [])
        .sort(),
    );
  };
  expect(await fontsOfVisit()).toEqual(['hangul', 'hangul-page', 'onest-latin']);
  await page.route('**/hangul-page.*', (route) => route.fulfill({ body: '' }));
  expect(await fontsOfVisit()).toContain('hangul-rare');
});

test('Korean breaks between words, is never slanted, and has room between its lines', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/ko/log/');
  const paragraph = page.locator('.oz-lesson > p').first();
  const brokenWords = await page.locator('main').evaluate((main) => {
    const broken = [];
    const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      for (const { 0: word, index } of text.data.matchAll(/[가-힣]{2,}/g)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        // Clipped text is there for screen readers only.
        const isShown = getComputedStyle(text.parentElement).clipPath === 'none';
        const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
        if (isShown && lines.size > 1) broken.push(word);
      }
    }
    return broken;
  });
  expect(brokenWords).toEqual([]);

  await paragraph.evaluate((element) => element.insertAdjacentHTML('beforeend', `<em>${'가'.repeat(80)}</em>`));
  await expect(paragraph.locator('em').last()).toHaveCSS('font-style', 'normal');
  const { spill, leading } = await paragraph.evaluate((element) => {
    const { lineHeight, fontSize } = getComputedStyle(element);
    return {
      spill: element.scrollWidth - element.clientWidth,
      leading: Number.parseFloat(lineHeight) / Number.parseFloat(fontSize),
    };
  });
  expect(spill).toBe(0);
  expect(leading).toBeGreaterThan(1.75);
});

test('the Enter that ends a syllable sends one record, and look-alike keys keep their own bytes', async ({ page }) => {
  await page.goto('/ko/log/');
  const lab = await sceneOn(page, 'log-append');
  await playThrough(lab);
  await openDetails(lab);
  await enterWhileComposing(page, lab.locator('input[name=value]'), '밥');
  await expect(lab.locator('.oz-track i')).toHaveCount(1);
  await lab.getByRole('slider').fill('1000');
  await expect(lab.locator('.oz-stage')).toContainText('밥');

  await page.locator('details:has(.oz-bytes) > summary').click();
  const widget = await live(page.locator('.oz-bytes'));
  const [key, records] = [widget.locator('input[name=key]'), widget.locator('.oz-bytes-log button')];
  const bytes = widget.locator('[data-field=key] code');
  const before = await records.count();
  await enterWhileComposing(page, key, '한');
  await expect(bytes).toHaveText('ed 95 9c');
  await expect(records).toHaveCount(before + 1);
  for (const [text, expected] of [
    ['한'.normalize('NFD'), 'e1 84 92 e1 85 a1 e1 86 ab'],
    ['ёе', 'd1 91 d0 b5'],
    ['c\u0441', '63 d1 81'],
  ]) {
    await key.fill(text);
    await key.press('Enter');
    await expect(bytes).toHaveText(expected);
  }
});

test('the playground takes an input method, other layouts, and numbers as people type them', async ({ page }) => {
  await page.goto('/ko/playground/?preset=groups');
  await live(page.locator('.oz-pg-toolbar'));
  await page.locator('[data-control=skip]').selectOption('1000');
  const dialog = page.getByRole('dialog');
  const open = (selector: string) => page.locator('[data-board=A]').locator(selector).first().click();
  const actions = page.locator('.oz-track i');

  await open('[data-client=shop]');
  await page.locator('[name=plays-on]').uncheck();
  await enterWhileComposing(page, dialog.locator('[name=key]'), '밥');
  await expect(actions).toHaveCount(1);
  for (const key of ['я', 'ㅋ', 'Process']) {
    for (const shiftKey of [false, true]) {
      await page.dispatchEvent('body', 'keydown', { key, code: 'KeyZ', ctrlKey: true, shiftKey });
      await expect(actions).toHaveCount(shiftKey ? 1 : 0);
    }
  }

  /** Half of anything is refused by name, and isn't taken for 0. */
  const refusesHalf = async (formName: string, names: string[]) => {
    const form = dialog.locator(`[data-form=${formName}]`);
    await form.evaluate((fold) => fold.setAttribute('open', ''));
    for (const name of names) {
      if (formName === 'seek') await form.locator('[name=to]').selectOption(name);
      const field = form.locator(`input[name=${name}]`);
      const label = await field.locator('..').innerText();
      await field.fill('0,5');
      await field.press('Enter');
      await expect(form.getByRole('alert')).toContainText(`${label.trim()}: `);
      await field.fill('３');
    }
  };
  await open('[data-client=shop]');
  await refusesHalf('send', ['count', 'every', 'partition', 'size']);
  await page.keyboard.press('Escape');
  await open('[data-client=audit]');
  await refusesHalf('consume', ['every']);
  await refusesHalf('seek', ['offset', 'ago']);
  await page.keyboard.press('Escape');
  await open('[data-partition] button');
  await refusesHalf('add-partitions', ['total']);
  await page.keyboard.press('Escape');
  await open('[data-broker]');
  await dialog.locator('[data-link]').first().click();
  await refusesHalf('slow', ['delay']);
  await dialog.locator('[name=delay]').fill('３ 000');
  await dialog.locator('[name=delay]').press('Enter');
  await page.locator('[data-tab=script]').click();
  await expect(page.getByRole('tabpanel')).toContainText('3초');

  await page.locator('[data-tab=setup]').click();
  const reads = async (name: string, typed: string, meant: string) => {
    const field = page.locator(`.oz-pg-form [name="${name}"]`).last();
    await field.fill('0,5');
    await field.press('Enter');
    await expect(field).toHaveAttribute('aria-invalid', 'true');
    await field.fill(typed);
    await field.press('Enter');
    await expect(field).toHaveValue(meant);
  };
  await reads('id', '1 001', '1001');
  await reads('seed', '30 000', '30000');
  await page.locator('[data-subject="topic/orders"]').click();
  await reads('partitions', '５', '5');
  await reads('factor', '２', '2');
  await reads('retention.ms', '30 000', '30000');
});
