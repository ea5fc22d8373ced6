// Usage: pages.ts [cold|scripts|shift|frames|search]… [--only SLUG] [--site FOLDER] [--busy]. Measures the built chapters in Chromium.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { getRequestListener } from '@hono/node-server';
import { chromium } from '@playwright/test';
import { provideBrowser } from '../scripts/browser.mjs';
import { siteFolder } from '../src/cli/site-folder.ts';
import type { SearchData } from '../src/site/search/types.ts';
import { staticSite } from '../src/workshop/server/static-site.ts';
import { measureColdVisit } from './pages/cold-visit.ts';
import { measureFrames } from './pages/frames.ts';
import { measureShift } from './pages/layout-shift.ts';
import { measureScripts } from './pages/scripts.ts';
import { measureSearch } from './pages/search.ts';

const MEASURES = {
  cold: measureColdVisit,
  scripts: measureScripts,
  shift: measureShift,
  frames: measureFrames,
  search: measureSearch,
};

const { values, positionals } = parseArgs({
  options: {
    only: { type: 'string', multiple: true },
    site: { type: 'string' },
    busy: { type: 'boolean', default: false },
  },
  allowPositionals: true,
});
const folder = values.site ?? siteFolder();
const { pages }: SearchData = JSON.parse(readFileSync(join(folder, 'ru/search.json'), 'utf8'));
const slugs = pages
  .filter(({ slug, chapter }) => values.only?.includes(slug) ?? chapter !== null)
  .sort((a, b) => Number(a.chapter) - Number(b.chapter))
  .map(({ slug }) => slug);

const server = createServer(getRequestListener(staticSite(folder))).listen(0, '127.0.0.1');
await once(server, 'listening');
const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const browser = await chromium.launch({
  executablePath: provideBrowser(),
  args: ['--no-proxy-server', '--disable-gpu'],
});
try {
  for (const [name, measure] of Object.entries(MEASURES)) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    if (!(await measure({ browser, origin, folder, slugs, isBusy: values.busy }))) process.exitCode = 1;
  }
} finally {
  await browser.close();
  server.close();
}
