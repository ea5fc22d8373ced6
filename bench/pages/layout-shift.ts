import { LANGUAGES } from '../../src/i18n/language.ts';
import { type Bench, newVisit, scrollThrough, verdict } from './visit.ts';

const TARGET = 0.02;
const WIDTHS = [360, 1280];

/** Every shift of the visit added up, which is never less than the worst burst that CLS reports. */
function totalShift(): Promise<number> {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'layout-shift', buffered: true });
  const shifts = observer.takeRecords() as (PerformanceEntry & { value: number; hadRecentInput: boolean })[];
  return Promise.resolve(shifts.reduce((sum, { value, hadRecentInput }) => sum + (hadRecentInput ? 0 : value), 0));
}

/** Without one, Korean is drawn as boxes of another width until our font comes, which no reader of Korean sees. */
async function hasKoreanFont(bench: Bench): Promise<boolean> {
  const page = await newVisit(bench, 360);
  const [syllable, missing] = await page.evaluate(() =>
    ['가', '\u{10fffd}'].map((text) => document.createElement('canvas').getContext('2d')?.measureText(text).width),
  );
  await page.close();
  return syllable !== missing;
}

async function shiftOf(bench: Bench, path: string, width: number, isLate: boolean): Promise<number> {
  const page = await newVisit(bench, width, 'lessons');
  const painted = new Promise((resolve) => page.once('domcontentloaded', resolve)).then(() =>
    page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0),
  );
  // Fonts come only after the text has been drawn without them.
  const late = painted.then(() => page.waitForTimeout(300));
  if (isLate) await page.route('**/*.woff2', (route) => late.then(() => route.continue()));
  await page.goto(path);
  await late;
  await page.evaluate(() => document.fonts.ready);
  await scrollThrough(page);
  // The other lessons, with the fonts in place. A shift that follows a press is the reader's own doing.
  await page.getByRole('switch').first().click();
  await scrollThrough(page);
  const shift = await page.evaluate(totalShift);
  await page.close();
  return shift;
}

export async function measureShift(bench: Bench): Promise<boolean> {
  const cases = LANGUAGES.flatMap((lang) => WIDTHS.map((width) => ({ lang, width })));
  const heading = cases.map(({ lang, width }) => `${lang} ${width} px`).join(', ');
  console.log(`Layout shift, with late fonts and scrolled through (${heading})`);
  const isKoreanLate = await hasKoreanFont(bench);
  if (!isKoreanLate)
    console.log('  This machine has no Korean font to fall back on, so Korean pages get theirs on time.');
  let most = 0;
  for (const slug of bench.slugs) {
    const shifts: number[] = [];
    for (const { lang, width } of cases)
      shifts.push(await shiftOf(bench, `/${lang}/${slug}/`, width, lang !== 'ko' || isKoreanLate));
    console.log(`  ${slug.padEnd(18)}${shifts.map((shift) => shift.toFixed(4).padStart(8)).join('')}`);
    most = Math.max(most, ...shifts);
  }
  return verdict('Largest layout shift', `${most.toFixed(4)}, of ${TARGET}`, most < TARGET);
}
