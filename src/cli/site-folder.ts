import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isCheckout, PACKAGE_ROOT } from '../disk/package-root.ts';
import { isCurrentBuild } from '../disk/source-stamp.ts';
import { InputError } from '../i18n/english/input-error.ts';

function build(): void {
  console.error('Building the course first; this takes about a minute.');
  const { status } = spawnSync(process.execPath, ['scripts/astro.mjs', 'build'], {
    cwd: PACKAGE_ROOT,
    stdio: ['ignore', 'ignore', 'inherit'],
    // Our servers answer at the root, whatever address the course is published under.
    env: { ...process.env, OFFSET_ZERO_SITE: '' },
  });
  if (status !== 0) throw new InputError('The course did not build. "npm run build" shows every step.');
}

/** The folder of the built site: `OFFSET_ZERO_DIST`, or else `dist/`, which a checkout first brings up to date. */
export function siteFolder(): string {
  const chosen = process.env.OFFSET_ZERO_DIST;
  const folder = chosen ? resolve(chosen) : join(PACKAGE_ROOT, 'dist');
  if (!chosen && isCheckout() && !isCurrentBuild(folder, PACKAGE_ROOT)) build();
  if (existsSync(join(folder, 'index.html'))) return folder;
  if (chosen) throw new InputError(`OFFSET_ZERO_DIST names ${folder}, which has no index.html.`);
  throw new InputError(`The course is missing from ${folder}. Install or copy Offset Zero again.`);
}
