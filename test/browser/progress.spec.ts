import { answersTo, askedVariants } from './support/answers.ts';
import { expect, test } from './support/fixture.ts';

const QUIZ = 'log-next-offset';

test.use({ viewport: { width: 360, height: 740 }, reducedMotion: 'reduce' });

test('an export of format 1 leads from home through a review, and is exported again with the lessons', async ({
  page,
}) => {
  const [first, second] = askedVariants(QUIZ);
  const last = { correct: false, variant: first.variant, atMs: 0 };
  const record = {
    version: 1,
    attempts: 1,
    solved: null,
    last,
    missed: [last.variant],
    fewestMoves: null,
    reviewAtMs: 1,
  };
  const text = JSON.stringify({ kind: 'offset-zero-progress', format: 1, quizzes: { [QUIZ]: record } });
  const upload = (content: string) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'p.json', mimeType: 'text/plain', buffer: Buffer.from(content) });
  const ways = page.locator('.oz-way-in a');
  const boxes = () => ways.evaluateAll((links) => links.map((link) => link.getBoundingClientRect().toJSON()));
  await page.goto('/ru/');
  await expect(ways.first()).toHaveAttribute('data-way', 'start');
  await expect(ways.first()).toBeInViewport({ ratio: 1 });
  const asBuilt = await boxes();

  await page.goto('/ru/progress/');
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  await upload(text.slice(0, 40));
  await expect(page.locator('.oz-overview .oz-refusal')).toContainText('p.json');
  await upload(text);
  await expect(page.locator(`[data-review="${QUIZ}"]`)).toHaveAttribute('data-due', 'true');
  await page.locator(`[data-review="${QUIZ}"] a`).click();
  await expect(page.locator(`[data-quiz="${QUIZ}"]`)).toHaveAttribute('data-variant', '1');

  await page.goto('/ru/');
  await expect(ways.first()).toHaveAttribute('href', /^\/ru\/log\/#./);
  expect(await boxes()).toEqual(asBuilt);
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/quizzes\/.*\.json$/) ?? [])));
  await page.locator('[data-way=due]').click();
  await page.locator('.oz-quiz-number input').fill(String(answersTo(second!).right));
  await page.locator('[data-do=answer]').click();
  await expect(page.locator('.oz-quiz-verdict')).toHaveAttribute('data-right', 'true');
  await page.locator('[data-do=next]').click();
  await expect(page.locator('.oz-session-summary')).toContainText(/1 из 1.*через 3\s/);
  expect(fetched).toEqual([`quizzes/${QUIZ}.json`]);

  await page.goto('/ko/progress/');
  await expect(page.locator(`[data-quiz-state="${QUIZ} after-mistake"]`)).toBeAttached();
  const [download] = await Promise.all([page.waitForEvent('download'), page.locator('[data-action=export]').click()]);
  const exported = JSON.parse(Buffer.concat(await (await download.createReadStream()).toArray()).toString());
  expect(exported).toMatchObject({ reading: { last: { chapter: 'log' } }, quizzes: { [QUIZ]: { attempts: 2 } } });
});
