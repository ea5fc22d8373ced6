import { loadQuiz } from '../../src/files/quiz-file.ts';
import { withAttempt } from '../../src/widgets/progress/record.ts';
import { writeProgressFile } from '../../src/widgets/progress/transfer.ts';
import { expect, test } from './support/fixture.ts';

const QUIZ = 'log-next-offset';

test('imported progress shows, exports, and brings a missed question back as another variant', async ({ page }) => {
  const [{ variant }] = loadQuiz('content', QUIZ).variants;
  const text = writeProgressFile([[QUIZ, withAttempt(undefined, { correct: false, variant, atMs: 0 })]]);
  const upload = (content) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'p.json', mimeType: 'text/plain', buffer: Buffer.from(content) });
  await page.goto('/ru/progress/');
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  await upload(text.slice(0, 40));
  await expect(page.locator('.oz-overview .oz-refusal')).toContainText('p.json');
  await upload(text);
  await expect(page.locator(`[data-review="${QUIZ}"]`)).toHaveAttribute('data-due', 'true');

  await page.goto('/ko/progress/');
  const review = page.locator(`[data-review="${QUIZ}"] a`);
  await expect(review).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('[data-action=export]').click()]);
  expect(Buffer.concat(await (await download.createReadStream()).toArray()).toString()).toBe(text);
  await review.click();
  await expect(page.locator(`[data-quiz="${QUIZ}"]`)).toHaveAttribute('data-variant', '1');
});
