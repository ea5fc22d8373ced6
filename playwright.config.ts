import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.mjs';

// Not localhost: a classroom's plain-HTTP address has no clipboard, crypto.subtle or service worker, and neither has this.
const HOST = 'course.test';

const running = process.env.OFFSET_ZERO_URL ? new URL(process.env.OFFSET_ZERO_URL) : undefined;
if (running && !['127.0.0.1', 'localhost'].includes(running.hostname)) {
  throw new Error(`OFFSET_ZERO_URL must be a server on 127.0.0.1 or localhost, not ${running.hostname}.`);
}

/** These go offline, open more windows, or count what a first visit fetches. They are long, so they go first. */
const NEED_A_NEW_CONTEXT =
  /[\\/](budget|embed|engines|offline|own-outage|presenting|room|screens|sub-path|widget-links)\.spec\.ts$/;
// It needs the build that `npm run test:sub-path` makes.
const SKIPPED = process.env.OFFSET_ZERO_SUB_PATH ? [] : ['sub-path.spec.ts'];

export default defineConfig({
  testDir: 'test/browser',
  projects: [
    { name: 'new', testMatch: NEED_A_NEW_CONTEXT, testIgnore: SKIPPED },
    // Storage, cache, routes and the clock are reset between tests. A new process for each would cost a third more.
    { name: 'reset', testMatch: '*.spec.ts', testIgnore: NEED_A_NEW_CONTEXT, use: { reuseContext: true } },
  ],
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than a small machine's cores, since a test spends much of its time waiting for a frame.
  workers: running ? 1 : 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  globalSetup: running ? [] : './test/browser/support/serve.ts',
  use: {
    // The global setup picks a free port, and the workers read this file again after it has run.
    baseURL: `http://${HOST}:${running ? running.port : (process.env.OFFSET_ZERO_TEST_PORT ?? 80)}`,
    viewport: { width: 1280, height: 800 },
    // Otherwise a step that can never succeed holds a worker until its whole test times out.
    actionTimeout: 45_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(),
      args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`, '--no-proxy-server', '--disable-gpu'],
    },
  },
});
