import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES, type Language } from '../../src/i18n/language.ts';
import { gzipBytes } from '../../src/site/checks/page-scripts.ts';
import type { Course } from '../../src/site/offline/contract.ts';
import { type Bench, newVisit, scrollThrough, verdict } from './visit.ts';

const PHONE_WIDTH = 390;
const SLOWDOWN = 4;
const LINE = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const TARGETS = { textMs: 1200, liveMs: 2000, bytes: { ko: 300_000, ru: 200_000 } };
const VISITS = 3;

interface Times {
  textMs: number;
  liveMs: number;
}
type Visit = Times & { bytes: number };

/** Runs in the page from its start, as a reader who scrolls to the first widget as soon as there is text. */
function watchStart(): void {
  const painted = (): Promise<number> =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  const shown = (selector: string): Element | undefined =>
    [...document.querySelectorAll(selector)].find((element) => element.checkVisibility());
  const watch = async (): Promise<Times> => {
    while (!shown('main p')) await new Promise(requestAnimationFrame);
    const textMs = await new Promise<number>((resolve) => setTimeout(() => resolve(performance.now())));
    while (!shown('astro-island > .oz-widget')) await painted();
    const widget = shown('astro-island > .oz-widget');
    widget?.scrollIntoView({ behavior: 'instant' });
    const island = widget?.parentElement;
    if (island?.hasAttribute('ssr')) await new Promise((resolve) => island.addEventListener('astro:hydrate', resolve));
    const liveMs = await painted();
    const [firstPaint] = performance.getEntriesByName('first-contentful-paint');
    return { textMs: Math.max(textMs, firstPaint?.startTime ?? 0), liveMs };
  };
  Object.assign(globalThis, { start: watch() });
}

async function visit(bench: Bench, path: string): Promise<Visit> {
  const page = await newVisit(bench, PHONE_WIDTH, 'lessons');
  const session = await page.context().newCDPSession(page);
  let bytes = 0;
  // A font inside the stylesheet is reported too, though its bytes have come with that.
  const inlined = new Set<string>();
  session.on('Network.requestWillBeSent', ({ requestId, request }) => {
    if (request.url.startsWith('data:')) inlined.add(requestId);
  });
  session.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    if (!inlined.has(requestId)) bytes += encodedDataLength;
  });
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', LINE);
  await session.send('Emulation.setCPUThrottlingRate', { rate: bench.isBusy ? 1 : SLOWDOWN });
  await page.addInitScript(watchStart);
  await page.goto(path, { waitUntil: 'commit' });
  const times = await page.evaluate<Times>('start');
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  // The bytes are those of the whole lesson, with what its scenes hold back.
  await page.evaluate(() => document.querySelector('.oz-lesson[data-open]')?.toggleAttribute('data-revealed', true));
  await scrollThrough(page);
  await page.evaluate(() => document.fonts.ready);
  await page.waitForLoadState('networkidle');
  await page.close();
  return { ...times, bytes };
}

async function medianVisit(bench: Bench, path: string): Promise<Visit> {
  const visits: Visit[] = [];
  while (visits.length < (bench.isBusy ? 1 : VISITS)) visits.push(await visit(bench, path));
  const median = (key: keyof Visit): number =>
    visits.map((each) => each[key]).sort((a, b) => a - b)[visits.length >> 1] ?? 0;
  return { textMs: median('textMs'), liveMs: median('liveMs'), bytes: median('bytes') };
}

/** What the service worker goes on to download, after gzip. */
function offlineBytes({ folder }: Bench, lang: Language): number {
  const list = readdirSync(join(folder, '_astro')).find((name) => /^course\..*\.json$/.test(name)) ?? '';
  const course: Course = JSON.parse(readFileSync(join(folder, '_astro', list), 'utf8'));
  const files = course[lang].map((path) => join(folder, path.replace(/(?<=^|\/)$/, 'index.html')));
  return files.reduce((sum, file) => sum + gzipBytes(readFileSync(file)), 0);
}

const seconds = (ms: number): string => (ms / 1000).toFixed(2);
const kilobytes = (bytes: number): string => (bytes / 1000).toFixed(0);

export async function measureColdVisit(bench: Bench): Promise<boolean> {
  const cpu = bench.isBusy ? 'CPU not slowed' : `CPU slowed ${SLOWDOWN} times`;
  console.log(`A cold first lesson at 1.6 Mbit/s and 150 ms, ${cpu} (seconds to text, to a live widget, and KB)`);
  const verdicts: boolean[] = [];
  for (const lang of LANGUAGES) {
    const visits: Visit[] = [];
    for (const slug of bench.slugs) {
      const one = await medianVisit(bench, `/${lang}/${slug}/`);
      const figures = [seconds(one.textMs), seconds(one.liveMs), kilobytes(one.bytes)];
      console.log(`  ${`${lang}/${slug}`.padEnd(24)}${figures.map((figure) => figure.padStart(8)).join('')}`);
      visits.push(one);
    }
    const worst = (key: keyof Visit): number => Math.max(...visits.map((each) => each[key]));
    const [textMs, liveMs, bytes] = [worst('textMs'), worst('liveMs'), worst('bytes')];
    console.log(`  Not counted: ${kilobytes(offlineBytes(bench, lang))} KB stored afterwards for offline reading`);
    const figure = [
      `text in ${seconds(textMs)} s, of ${seconds(TARGETS.textMs)}`,
      `live in ${seconds(liveMs)} s, of ${seconds(TARGETS.liveMs)}`,
      `${kilobytes(bytes)} KB, of ${kilobytes(TARGETS.bytes[lang])}`,
    ].join('; ');
    const holds = textMs <= TARGETS.textMs && liveMs <= TARGETS.liveMs && bytes <= TARGETS.bytes[lang];
    verdicts.push(verdict(`Worst in ${lang}`, figure, holds));
  }
  return verdicts.every(Boolean);
}
