import { readFileSync } from 'node:fs';
import type { Challenge } from '@offset-zero/sim';
import type { Locator, Page } from '@playwright/test';
import { sidewaysScroll } from '../support/accessible.ts';
import { answersTo, askedVariants } from '../support/answers.ts';
import { expect, test } from '../support/fixture.ts';
import { PHONE } from './looks.ts';

/** It has every kind of question. */
const CHAPTER = 'log';
const QUIZZES = [...readFileSync(`content/ru/${CHAPTER}.mdx`, 'utf8').matchAll(/<Quiz name="([^"]+)"/g)].map(
  ([, name]) => name,
);

/** One way to work a page. */
interface Hands {
  /** Comes to a widget, which wakes when it is in view. */
  approach(widget: Locator): Promise<void>;
  press(control: Locator): Promise<void>;
  type(field: Locator, text: string): Promise<void>;
}

async function answerQuiz(quiz: Locator, name: string, hands: Hands) {
  const [variant] = askedVariants(name);
  const button = (does: string) => quiz.locator(`[data-do=${does}]`);
  const expectVerdict = async (isRight: boolean) =>
    expect(quiz.locator(`.oz-quiz-verdict[data-right=${isRight}]`)).toBeFocused();
  if (variant.task.kind === 'challenge') {
    await hands.press(button('start'));
    await expect(quiz.locator('.oz-run')).toBeFocused();
    for (const [address, value] of Object.entries((variant.task as Challenge).solution.settings)) {
      const options = quiz.getByRole('group', { name: address, exact: true });
      await hands.press(options.getByRole('button', { name: String(value), exact: true }));
    }
    await hands.press(button('hint'));
    await expect(quiz.locator('.oz-quiz-hints > div')).toBeFocused();
    await hands.press(button('check'));
    return expectVerdict(true);
  }
  const give = async (answer) => {
    if (typeof answer === 'number') await hands.type(quiz.getByRole('textbox'), String(answer));
    else for (const item of answer) await hands.press(quiz.locator(`[data-item="${item}"] input`));
    await hands.press(button('answer'));
  };
  const { right, wrong } = answersTo(variant);
  if (name === QUIZZES[0]) {
    await give(wrong);
    await expectVerdict(false);
    await hands.press(button('again'));
    await expect(quiz.locator('.oz-quiz-ask input').first()).toBeFocused();
  }
  await give(right);
  await expectVerdict(true);
}

async function playScene(scene: Locator, hands: Hands) {
  if ((await scene.getAttribute('data-phase')) === 'guess') await hands.press(scene.locator('[data-option]').first());
  while ((await scene.getAttribute('data-phase')) !== 'end') await hands.press(scene.locator('[data-control=next]'));
}

/** From the top of the chapter to the next one, lesson by lesson: each scene is played, and each quiz solved. */
async function takeChapter(page: Page, lang: string, hands: Hands) {
  await page.goto(`/${lang}/${CHAPTER}/`);
  for (const lesson of await page.locator('.oz-lesson').all()) {
    await expect(lesson).toBeVisible();
    for (const island of await lesson.locator('> astro-island').all()) {
      const widget = island.locator('> .oz-widget');
      await hands.approach(widget);
      await expect(island).not.toHaveAttribute('ssr');
      const [name] = await widget
        .locator('[data-quiz]')
        .evaluateAll((cards) => cards.map(({ dataset }) => dataset.quiz));
      if (name) {
        await expect(widget.locator('fieldset:disabled')).toHaveCount(0);
        await answerQuiz(widget, name, hands);
      } else await playScene(widget, hands);
      expect(await sidewaysScroll(page)).toBe(0);
    }
    await expect(lesson.locator('[data-quiz]:not([data-solved])')).toHaveCount(0);
    await hands.press(lesson.locator('.oz-lesson-next'));
  }
  await expect(page).toHaveURL(`/${lang}/partitions/`);
}

/** Runs in the page. Notes each stop of the Tab key that is out of sight or shows no ring. */
function watchFocus() {
  const hasRing = (element, part?: string) => {
    const { outlineStyle, outlineWidth } = getComputedStyle(element, part);
    return outlineStyle !== 'none' && outlineWidth !== '0px';
  };
  addEventListener('keyup', ({ key }) => {
    const stop = document.activeElement;
    if (key !== 'Tab') return;
    // A slider's ring is on its thumb, which a script can't see; a quiz's option has it on the card.
    const isRinged = [stop, stop.closest('label')].some((each) => each && hasRing(each)) || stop.type === 'range';
    const shown = stop.closest('label') ?? stop;
    const isSeen = [...shown.getClientRects()].some(({ left, top, width, height }) =>
      [2, height / 2, height - 2].some((down) =>
        shown.contains(document.elementFromPoint(left + width / 2, top + down)),
      ),
    );
    if (!isRinged || !isSeen)
      console.error(`${isSeen ? 'No ring on' : 'Out of sight:'} ${stop.outerHTML.slice(0, 160)}`);
  });
}

test.use({ reading: 'lessons', reducedMotion: 'reduce' });

test('a chapter is done by keyboard alone, with the focus always in sight', async ({ page }) => {
  test.slow();
  await page.addInitScript(watchFocus);
  const { keyboard } = page;
  /** Radio buttons are one stop, inside which the arrows move. */
  const keyTowards = (goal) => {
    const here = document.activeElement;
    if (goal.contains(here)) return null;
    if (here.type === 'radio' && here.name === goal.name) return 'ArrowDown';
    const isBehind = here !== document.body && here.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_PRECEDING;
    return isBehind ? 'Shift+Tab' : 'Tab';
  };
  const reach = async (target: Locator) => {
    const goal = await target.elementHandle();
    for (let presses = 0; presses < 300; presses++) {
      const key = await goal.evaluate(keyTowards);
      if (!key) return;
      await keyboard.press(key);
    }
    throw new Error(`The keyboard can't reach ${target}.`);
  };
  await takeChapter(page, 'ru', {
    approach: reach,
    async press(control) {
      await reach(control);
      await keyboard.press((await control.getAttribute('href')) ? 'Enter' : 'Space');
    },
    async type(field, text) {
      await reach(field);
      await keyboard.press('ControlOrMeta+a');
      await keyboard.type(text);
    },
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test('a chapter is done by touch, and the page never scrolls sideways', async ({ page }) => {
    test.slow();
    await takeChapter(page, 'ko', {
      approach: (widget) => widget.scrollIntoViewIfNeeded(),
      press: (control) => control.tap(),
      async type(field, text) {
        await field.tap();
        await field.fill(text);
      },
    });
  });
});
