import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isCheckout, PACKAGE_ROOT } from '../disk/package-root.ts';
import { InputError } from '../i18n/english/input-error.ts';

/** By content alone: a stick's file system has no links, and may refuse to copy a file's permissions. */
function copy(from: string, to: string): void {
  if (statSync(from).isDirectory()) {
    mkdirSync(to, { recursive: true });
    for (const name of readdirSync(from)) if (!name.startsWith('.')) copy(join(from, name), join(to, name));
  } else {
    mkdirSync(dirname(to), { recursive: true });
    writeFileSync(to, readFileSync(from));
  }
}

function bundle(to: string): void {
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/bundle.ts', to], {
    cwd: PACKAGE_ROOT,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  if (status !== 0) throw new InputError(`The program could not be bundled into ${to}.`);
}

/** What the package has, as paths in it. */
export function packagedPaths(): string[] {
  return JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')).files;
}

/** Writes the same files that an installed package has, with `site` as its built course. */
export function writeApp(folder: string, site: string): void {
  mkdirSync(folder);
  for (const path of ['package.json', ...packagedPaths()]) {
    if (path === 'lib' && isCheckout()) bundle(join(folder, path));
    else copy(path === 'dist' ? site : join(PACKAGE_ROOT, path), join(folder, path));
  }
}
