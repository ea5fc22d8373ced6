import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from './experiment-file.ts';
import { isCheckout, PACKAGE_ROOT } from './package-root.ts';

/** The folder of the built site: `OFFSET_ZERO_DIST`, or else `dist/`, which a checkout builds if it has none. */
export function siteFolder(): string {
  const chosen = process.env.OFFSET_ZERO_DIST;
  const folder = chosen ? resolve(chosen) : join(PACKAGE_ROOT, 'dist');
  const isBuilt = (): boolean => existsSync(join(folder, 'index.html'));
  if (isBuilt()) return folder;
  if (chosen) throw new InputError(`OFFSET_ZERO_DIST names ${folder}, which has no index.html.`);
  if (!isCheckout()) throw new InputError(`The course is missing from ${folder}. Install or copy Offset Zero again.`);
  console.error('Building the course first; this takes about a minute.');
  const { status } = spawnSync(process.execPath, ['scripts/astro.mjs', 'build'], {
    cwd: PACKAGE_ROOT,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  if (status !== 0 || !isBuilt()) throw new InputError('The course did not build. "npm run build" shows every step.');
  return folder;
}
