import { coursePlan, coursePlanNames } from '../../src/workshop/plan/course.ts';
import { expect, test } from './support/fixture.ts';
import { measureEveryScreen, openOnProjector } from './support/projector.ts';

const LEAST_TEXT_PX = 20;
const LEAST_PICTURE_PX = 10;

// Two languages are the tightest case. Every plan in every choice of language takes minutes, so that is on request.
const isThorough = process.env.OFFSET_ZERO_ALL_PLANS !== undefined;

for (const name of isThorough ? coursePlanNames() : ['90-minutes']) {
  for (const languages of isThorough ? ['ko', 'ru', 'ko ru', 'ru ko'] : ['ru ko']) {
    test(`every screen of ${name} fits 1280×720 in ${languages}`, async ({ page }) => {
      test.slow();
      const plan = coursePlan(name);
      await openOnProjector(page, plan, languages.split(' '));
      const screens = await page.evaluate(measureEveryScreen);
      expect([...new Set(screens.map((screen) => screen.name.split(' ')[0]))]).toEqual(plan.steps.map(({ id }) => id));
      const isPoor = ({ faults, textPx, picturePx }) =>
        faults.length > 0 || textPx < LEAST_TEXT_PX || picturePx < LEAST_PICTURE_PX;
      const least = (size) => Math.min(...screens.map((screen) => screen[size]));
      if (isThorough)
        console.log(`${screens.length} screens; smallest text ${least('textPx')} px, label ${least('picturePx')} px`);
      expect(screens.filter(isPoor)).toEqual([]);
    });
  }
}
