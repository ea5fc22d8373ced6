import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { run, runTool } from './run.mjs';

// The headless shell comes first: the full browser draws its own toolbar for every test, which takes seconds.
const SYSTEM_BROWSERS = [
  '/usr/bin/chromium-headless-shell',
  '/usr/bin/chromium',
  '/usr/bin/google-chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

/** @returns {string | undefined} the Chromium that the browser tests will use */
export function findBrowser() {
  const chosen = process.env.OFFSET_ZERO_BROWSER;
  if (chosen && !existsSync(chosen)) throw new Error(`OFFSET_ZERO_BROWSER names ${chosen}, which does not exist.`);
  return chosen || [...SYSTEM_BROWSERS, chromium.executablePath()].find((path) => existsSync(path));
}

/** Installs a Chromium if there is none: Debian's when root, else Playwright's. @returns {string} */
export function provideBrowser() {
  if (!findBrowser() && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    console.log("No browser found: installing Debian's chromium.");
    const env = { DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update'], env);
    const install = (name) => run('apt-get', ['install', '--yes', '--no-install-recommends', name], env);
    if (!install('chromium-headless-shell')) install('chromium');
  }
  if (!findBrowser()) {
    console.log("No browser found: installing Playwright's Chromium.");
    runTool('playwright', ['install', '--no-shell', 'chromium']);
  }
  const browser = findBrowser();
  if (browser) return browser;
  console.error('Could not install a browser. Install Chromium and set OFFSET_ZERO_BROWSER to its path.');
  process.exit(1);
}
