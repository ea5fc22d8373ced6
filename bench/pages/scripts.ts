import { LANGUAGES } from '../../src/i18n/language.ts';
import { gzipBytes, SCRIPT_BUDGET_BYTES } from '../../src/site/checks/page-scripts.ts';
import { type Bench, newVisit, scrollThrough, verdict } from './visit.ts';

async function bytesOf(bench: Bench, path: string): Promise<number> {
  const page = await newVisit(bench, 1280);
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => response.request().resourceType() === 'script' && bodies.push(response.body()));
  await page.goto(path);
  await scrollThrough(page);
  await page.waitForLoadState('networkidle');
  const inline = await page.$$eval('script:not([src])', (scripts) => scripts.map(({ textContent }) => textContent));
  const scripts = [inline.join('\n'), ...(await Promise.all(bodies))];
  await page.close();
  return scripts.reduce((sum, script) => sum + gzipBytes(script), 0);
}

/** What the browser really fetches, which the build's own count must match. */
export async function measureScripts(bench: Bench): Promise<boolean> {
  console.log(`JavaScript with every widget live, KB after gzip (${LANGUAGES.join(', ')})`);
  let most = 0;
  for (const slug of bench.slugs) {
    const sizes: number[] = [];
    for (const lang of LANGUAGES) sizes.push(await bytesOf(bench, `/${lang}/${slug}/`));
    console.log(`  ${slug.padEnd(18)}${sizes.map((bytes) => (bytes / 1000).toFixed(1).padStart(8)).join('')}`);
    most = Math.max(most, ...sizes);
  }
  return verdict('Heaviest chapter', `${most} bytes, of ${SCRIPT_BUDGET_BYTES}`, most <= SCRIPT_BUDGET_BYTES);
}
