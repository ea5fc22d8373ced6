import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(directory: string): string {
  if (existsSync(join(directory, 'bin', 'offset-zero.mjs'))) return directory;
  if (dirname(directory) === directory) throw new Error(`No Offset Zero installation holds ${import.meta.url}.`);
  return findRoot(dirname(directory));
}

/**
 * The folder that holds `bin/`, `content/` and `dist/`: a checkout, an installed package or a kit's `app/`.
 * Found by search, because bundling moves this code to another depth.
 */
export const PACKAGE_ROOT: string = findRoot(dirname(fileURLToPath(import.meta.url)));

export function isCheckout(): boolean {
  return existsSync(join(PACKAGE_ROOT, 'astro.config.mjs'));
}

export function packageVersion(): string {
  return JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')).version;
}
