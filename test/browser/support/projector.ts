import { offeredItems, rightAnswer, runExperiment } from '@offset-zero/sim';
import type { Page } from '@playwright/test';
import type { Plan } from '../../../src/workshop/plan/types.ts';
import { firstDesk } from '../../../src/workshop/present/desk.ts';
import { initialState } from '../../../src/workshop/protocol/state.ts';

/** Two rounds of many different answers to each question, which is the most that its screens have to hold. */
function crowdedHands(plan: Plan) {
  return plan.steps.flatMap((step) => {
    if (step.type !== 'question') return [];
    const run = runExperiment(step.quiz.experiment);
    const [items, right] = [offeredItems(step.quiz, run), rightAnswer(step.quiz, run)];
    const turned = items.map((_, by) => [...items.slice(by), ...items.slice(0, by)]);
    const lists = step.quiz.task.kind === 'choice' ? items.map((item) => [item]) : turned;
    const answers = typeof right === 'number' ? [0, 1, 2, 3, 4].map((more) => right + more) : lists;
    return [[step.id, [10, 20].map((count) => answers.map((answer) => ({ answer, count })))]];
  });
}

export async function openOnProjector(page: Page, plan: Plan, languages: string[]) {
  const desk = { ...firstDesk(plan, 'ko'), languages, hands: Object.fromEntries(crowdedHands(plan)) };
  const stored = { talk: { plan }, 'talk-place': { state: initialState(plan), desk } };
  await page.addInitScript((values) => {
    for (const [name, value] of Object.entries(values)) {
      localStorage.setItem(`offset-zero:${name}:1`, JSON.stringify({ startedAtMs: 1, ...value }));
    }
  }, stored);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/ko/projector/#talk');
  await page.locator('.oz-screen').waitFor();
}

/** Runs in the page. Clicks to the end, and measures each screen once its run is at rest. */
export async function measureEveryScreen() {
  const screen = document.querySelector<HTMLElement>('.oz-screen')!;
  const all = (selector: string) => [...screen.querySelectorAll<HTMLElement>(selector)];
  const stored = () => JSON.parse(localStorage.getItem('offset-zero:talk-place:1')!).state;
  let nowMs = Date.now();
  Date.now = () => nowMs;
  /** An hour passes before the screen answers the press, so any run that it began is over. False at the end. */
  const press = async () => {
    const before = JSON.stringify(stored());
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown', code: 'PageDown', bubbles: true }));
    nowMs += 3_600_000;
    // One turn for the state's listeners, and one for those of the scene that it brings.
    for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setTimeout(resolve));
    return JSON.stringify(stored()) !== before;
  };
  const spills = (box: HTMLElement) => {
    const [outer, inner] = [box, box.firstElementChild!].map((each) => each.getBoundingClientRect());
    return inner!.bottom > outer!.bottom + 2 || inner!.right > outer!.right + 2;
  };
  const isCutOff = (element: HTMLElement) =>
    element.scrollWidth > element.clientWidth + 1 && getComputedStyle(element).overflowX !== 'visible';
  const faults = () =>
    [...all('.oz-fit').filter(spills), ...all('.oz-replicas, .oz-record-value, .oz-screen-foot').filter(isCutOff)].map(
      (element) => element.className,
    );
  const smallest = (selector: string) =>
    Math.min(
      ...all(selector).map((element) => {
        const scale = Number(element.closest<HTMLElement>('.oz-fit > div')?.style.scale ?? 1);
        return Math.round(Number.parseFloat(getComputedStyle(element).fontSize) * scale);
      }),
      99,
    );
  const screens = [];
  do {
    const name = [screen.dataset.step, screen.dataset.phase, screen.dataset.stop].join(' ');
    // A view is fetched when it is first shown, and is fitted in the frames after that.
    if (all('.oz-picture:empty').length > 0) {
      while (all('.oz-picture:empty').length > 0) await new Promise(requestAnimationFrame);
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }
    await document.fonts.ready;
    // A font that has just come changes sizes, and the screen answers within a few frames.
    for (let frame = 0; frame < 4 && faults().length > 0; frame++) await new Promise(requestAnimationFrame);
    const textPx = smallest('.oz-prose, .oz-slide-code, :is(li, .oz-caption, .oz-screen-question) > .oz-said');
    screens.push({
      name,
      faults: faults(),
      textPx,
      picturePx: smallest('.oz-broker strong'),
      pinPx: smallest('.oz-reading-pin > span'),
      question: all('.oz-screen-question')[0]?.textContent,
    });
  } while (await press());
  return screens;
}
