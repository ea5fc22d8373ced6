import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** In a built site: what it was built from. */
export const STAMP_FILE = '.source-stamp';

const SOURCES = ['astro.config.mjs', 'package-lock.json', 'content', 'public', 'src', 'test/kafka', 'test/recordings'];

/** Changes with anything that the build reads. By content, since a clone or a switch of branch renews every date. */
export function sourceStamp(root: string, address = ''): string {
  const hash = createHash('sha256').update(address);
  const add = (path: string): void => {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (stats?.isFile()) hash.update(`\0${path}\0`).update(readFileSync(join(root, path)));
    if (!stats?.isDirectory()) return;
    for (const name of readdirSync(join(root, path)).sort()) if (!name.startsWith('.')) add(`${path}/${name}`);
  };
  SOURCES.forEach(add);
  return hash.digest('hex');
}

/** Whether `site` is a finished build of today's sources, for the root of a host. */
export function isCurrentBuild(site: string, root: string): boolean {
  const file = join(site, STAMP_FILE);
  return existsSync(file) && readFileSync(file, 'utf8') === sourceStamp(root);
}
