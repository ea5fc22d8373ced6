// A checkout runs a bundle too. Loading its sources one by one takes longer than most commands do, and runs slower.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { provideDependencies } from './dependencies.mjs';
import { ROOT, runAside } from './run.mjs';

const FOLDER = join(ROOT, 'node_modules/.cache/offset-zero/program');
const DATES_FILE = join(FOLDER, 'dates.json');

function isCurrent() {
  if (!existsSync(DATES_FILE)) return false;
  return Object.entries(JSON.parse(readFileSync(DATES_FILE, 'utf8'))).every(
    ([path, changedAtMs]) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs === changedAtMs,
  );
}

/** The address of a bundle of today's sources. @returns {string} */
export function provideProgram() {
  provideDependencies();
  const bundling = ['--import', 'tsx', 'scripts/bundle.ts', '--dated', FOLDER];
  if (!isCurrent() && !runAside(process.execPath, bundling)) process.exit(2);
  return pathToFileURL(join(FOLDER, 'main.mjs')).href;
}
