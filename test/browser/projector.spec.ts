import { coursePlan, coursePlanNames } from '../../src/workshop/plan/course.ts';
import { planAbout, planAboutRepeats } from './support/clusters.ts';
import { expect, test } from './support/fixture.ts';
import { measureEveryScreen, openOnProjector } from './support/projector.ts';

const LEAST_TEXT_PX = 20;
const LEAST_PICTURE_PX = 15;
/** The longest logs, the most replicas, clients and lanes, and the most words. */
const FULLEST = [
  'log-read-order',
  'keys-no-key',
  'groups-leave',
  'isr-cut',
  'acks-after-crash',
  'design-upgrade',
  'closing-recipe',
];

// Two languages are the tightest case. Every plan in every choice of language takes minutes, so that is on request.
const isThorough = process.env.OFFSET_ZERO_ALL_PLANS !== undefined;

for (const name of isThorough ? coursePlanNames() : ['full-day']) {
  for (const languages of isThorough ? ['ko', 'ru', 'ko ru', 'ru ko'] : ['ru ko']) {
    test(`${isThorough ? 'all' : 'the fullest'} screens of ${name} fit 1280×720 in ${languages}`, async ({ page }) => {
      test.slow();
      const plan = coursePlan(name);
      const ids = isThorough ? plan.steps.map(({ id }) => id) : FULLEST;
      await openOnProjector(
        page,
        { ...plan, steps: plan.steps.filter(({ id }) => ids.includes(id)) },
        languages.split(' '),
      );
      const screens = await page.evaluate(measureEveryScreen);
      expect([...new Set(screens.map((screen) => screen.name.split(' ')[0]))]).toEqual(ids);
      const isPoor = ({ faults, textPx, picturePx }) =>
        faults.length > 0 || textPx < LEAST_TEXT_PX || picturePx < LEAST_PICTURE_PX;
      const least = (size) => Math.min(...screens.map((screen) => screen[size]));
      if (isThorough)
        console.log(`${screens.length} screens; smallest text ${least('textPx')} px, label ${least('picturePx')} px`);
      expect(screens.filter(isPoor)).toEqual([]);
    });
  }
}

for (const [shape, leastPx] of [
  [{ partitions: 3, replicas: 3, consumers: 3, records: 30 }, 16],
  [{ partitions: 6, replicas: 3, consumers: 2, records: 60 }, LEAST_PICTURE_PX],
] as const) {
  test(`an author's ${shape.partitions} partitions of ${shape.replicas} replicas can be read`, async ({ page }) => {
    await openOnProjector(page, planAbout(shape), ['ru']);
    const screens = await page.evaluate(measureEveryScreen);
    expect(screens.slice(0, 3).map(({ name }) => name)).toEqual(['lost vote 0', 'lost vote 2', 'lost vote 1']);
    expect(
      screens.filter(({ faults, textPx, picturePx }) => faults.length > 0 || textPx < 25 || picturePx < leastPx),
    ).toEqual([]);
  });
}

test("an author's consumers fill the screen, with their own words translated and the task first", async ({ page }) => {
  await openOnProjector(page, planAboutRepeats(), ['ru', 'ko']);
  await expect(page.locator('.oz-screen-words')).toContainText('лаг 랙');
  await expect(page.locator('.oz-screen-words')).not.toContainText('лидер');
  const screens = await page.evaluate(measureEveryScreen);
  const pins = screens.map(({ pinPx }) => pinPx).filter((px) => px < 99);
  expect(pins.length).toBeGreaterThanOrEqual(3);
  expect(Math.min(...pins)).toBeGreaterThanOrEqual(19);
  expect(screens.flatMap(({ faults }) => faults)).toEqual([]);
  expect(screens.find(({ name }) => name === 'mend work 0')?.question).toMatch(/Уберите повторы.*중복을 없애세요/);
});
