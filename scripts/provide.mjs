// Usage: provide.mjs dependencies|system-browsers|browsers. Each in a process of its own, so that they can overlap.
import { BROWSER_KINDS, installFromDebian, provideBrowser } from './browser.mjs';
import { provideDependencies } from './dependencies.mjs';

const [what] = process.argv.slice(2);
if (what === 'dependencies') provideDependencies();
else if (what === 'system-browsers') installFromDebian(BROWSER_KINDS);
else for (const kind of BROWSER_KINDS) console.log(`Using ${provideBrowser(kind)}`);
