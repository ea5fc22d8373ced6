import type { Locator, Page } from '@playwright/test';
import { type Bench, newVisit, verdict } from './visit.ts';

const TARGET_MS = 8;
const SLOWDOWN = 4;
const FRAMES_PER_WIDGET = 240;
const IDLE_MS = 500;
/** Nanostores releases an unused store from a timer, once, a second after its last use. */
const SETTLE_MS = 1200;
const CATEGORIES = ['devtools.timeline', 'v8.execute', 'disabled-by-default-devtools.timeline.frame'];
const SCRIPT_EVENTS = ['FireAnimationFrame', 'FunctionCall', 'RunMicrotasks', 'TimerFire'];

/** In microseconds. `tdur` is the time for which the thread really ran. */
interface TraceEvent {
  name: string;
  ts: number;
  dur?: number;
  tdur?: number;
}

async function trace({ browser }: Bench, page: Page, work: () => Promise<unknown>): Promise<TraceEvent[]> {
  await browser.startTracing(page, { categories: CATEGORIES });
  await work();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  return events.sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
}

/** The script time of each frame in which any ran, with the layout and the collections that it forced. */
function frameTimesMs(events: readonly TraceEvent[]): number[] {
  const frames = [0];
  let busyUntil = 0;
  for (const { name, ts, dur = 0, tdur = 0 } of events) {
    if (name === 'BeginMainThreadFrame') frames.push(0);
    if (!SCRIPT_EVENTS.includes(name) || ts < busyUntil) continue;
    busyUntil = ts + dur;
    frames.push((frames.pop() ?? 0) + tdur / 1000);
  }
  return frames.filter((ms) => ms > 0);
}

/** Plays for a number of frames, not of seconds, so that a slow machine sees as many. */
function play(run: Locator, frames: number): Promise<void> {
  return run.evaluate(async (element, count) => {
    const press = (): void =>
      element.querySelector<HTMLElement>('[data-option], [data-control=next], [data-control=play]')?.click();
    press();
    for (let frame = 0; frame < count; frame++) {
      await new Promise(requestAnimationFrame);
      if (frame < 2 || element.dataset.playing === 'true') continue;
      // A scene waits at each stop.
      if (element.dataset.phase !== 'watch') return;
      press();
    }
  }, frames);
}

/** One button starts and stops a run, so a press that comes just after it has stopped by itself starts it again. */
async function rest(run: Locator): Promise<void> {
  while ((await run.getAttribute('data-playing')) === 'true') await play(run, 2);
}

const percentile95 = (values: readonly number[]): number =>
  [...values].sort((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1] ?? 0;

async function idleCalls(bench: Bench, page: Page): Promise<number> {
  await page.waitForTimeout(SETTLE_MS);
  const events = await trace(bench, page, () => new Promise((resolve) => setTimeout(resolve, IDLE_MS)));
  return events.filter(({ name }) => name === 'FunctionCall').length;
}

async function measureChapter(bench: Bench, slug: string): Promise<{ p95Ms: number; calls: number }> {
  const page = await newVisit(bench, 1280);
  await page.goto(`/ru/${slug}/`);
  // Chromium slows the page from a second thread, which a busy machine starves. Thread time is then multiplied instead.
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: bench.isBusy ? 1 : SLOWDOWN });
  const widgets: { name: string | null; timesMs: number[] }[] = [];
  const runs = await page
    .locator('.oz-scene:visible, .oz-widget:has([data-control=play]) [data-playing]:visible')
    .all();
  for (const run of runs) {
    await run.scrollIntoViewIfNeeded();
    await run.locator('xpath=ancestor::astro-island[not(@ssr)]').waitFor({ state: 'attached' });
    const timesMs = frameTimesMs(await trace(bench, page, () => play(run, FRAMES_PER_WIDGET)));
    const name = await run.evaluate(
      (element) => element.dataset.scene ?? element.closest('figure')?.dataset.experiment ?? 'quiz',
    );
    widgets.push({ name, timesMs: timesMs.map((ms) => ms * (bench.isBusy ? SLOWDOWN : 1)) });
    await rest(run);
  }
  let calls = await idleCalls(bench, page);
  if (runs[0]) {
    await runs[0].scrollIntoViewIfNeeded();
    await play(runs[0], 3);
    await page.evaluate(() => scrollTo({ top: document.body.scrollHeight, behavior: 'instant' }));
    await page.waitForTimeout(IDLE_MS);
    calls += await idleCalls(bench, page);
  }
  await page.close();
  const p95Ms = percentile95(widgets.flatMap(({ timesMs }) => timesMs));
  const each = widgets.map(({ name, timesMs }) => `${name} ${percentile95(timesMs).toFixed(1)}`).join(', ');
  console.log(`  ${slug.padEnd(18)}${p95Ms.toFixed(1).padStart(8)}${String(calls).padStart(4)}   ${each}`);
  return { p95Ms, calls };
}

export async function measureFrames(bench: Bench): Promise<boolean> {
  console.log(
    `Script ms in a frame at the 95th percentile, CPU slowed ${SLOWDOWN} times (chapter, idle calls, widgets)`,
  );
  const chapters = [];
  for (const slug of bench.slugs) chapters.push(await measureChapter(bench, slug));
  const worstMs = Math.max(...chapters.map(({ p95Ms }) => p95Ms));
  const calls = chapters.reduce((sum, chapter) => sum + chapter.calls, 0);
  const figure = `${worstMs.toFixed(1)} ms, of ${TARGET_MS}; ${calls} calls while paused or off screen`;
  return verdict('Slowest chapter', figure, worstMs < TARGET_MS && calls === 0);
}
