import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { run, runTool } from './run.mjs';

/** @typedef {'chromium' | 'firefox'} Kind */

const BROWSERS = {
  chromium: {
    variable: 'OFFSET_ZERO_BROWSER',
    // The headless shell comes first: the full browser draws its own toolbar for every test, which takes seconds.
    debian: ['chromium-headless-shell', 'chromium'],
    paths: [
      '/usr/bin/chromium-headless-shell',
      '/usr/bin/chromium',
      '/usr/bin/google-chrome',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
  },
  firefox: {
    variable: 'OFFSET_ZERO_FIREFOX',
    debian: ['firefox-esr'],
    // Not /usr/bin/firefox: on Ubuntu that is a snap, which cannot read a profile in the temporary folder.
    paths: [
      '/usr/bin/firefox-esr',
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ],
  },
};

export const BROWSER_KINDS = /** @type {Kind[]} */ (Object.keys(BROWSERS));

/** @param {Kind} kind @returns {string | undefined} */
function findOnSystem(kind) {
  const { variable, paths } = BROWSERS[kind];
  const chosen = process.env[variable];
  if (chosen && !existsSync(chosen)) throw new Error(`${variable} names ${chosen}, which does not exist.`);
  return chosen || paths.find((path) => existsSync(path));
}

/** @param {Kind} [kind] @returns {string | undefined} the browser that the tests will use */
export function findBrowser(kind = 'chromium') {
  const onSystem = findOnSystem(kind);
  if (onSystem) return onSystem;
  const path = createRequire(import.meta.url)('@playwright/test')[kind].executablePath();
  return existsSync(path) ? path : undefined;
}

/** When root on Debian, installs those that the system lacks. Needs no node_modules. @param {Kind[]} kinds */
export function installFromDebian(kinds) {
  const missing = kinds.filter((kind) => !findOnSystem(kind));
  if (missing.length === 0 || process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  console.log(`Installing Debian's ${missing.join(' and ')}.`);
  const apt = (...args) => run('apt-get', ['-qq', ...args], { DEBIAN_FRONTEND: 'noninteractive' });
  const install = (...names) => apt('install', '--no-install-recommends', ...names);
  apt('update');
  if (install(...missing.map((kind) => BROWSERS[kind].debian[0]))) return;
  for (const kind of missing) BROWSERS[kind].debian.some((name) => install(name));
}

/** Installs the browser if there is none: Debian's when root, else Playwright's. @param {Kind} [kind] @returns {string} */
export function provideBrowser(kind = 'chromium') {
  if (!findBrowser(kind)) installFromDebian([kind]);
  if (!findBrowser(kind)) {
    console.log(`Installing Playwright's ${kind}.`);
    runTool('playwright', ['install', '--no-shell', kind]);
  }
  const browser = findBrowser(kind);
  if (browser) return browser;
  console.error(`Could not install ${kind}. Install it and set ${BROWSERS[kind].variable} to its path.`);
  process.exit(1);
}
