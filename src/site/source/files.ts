import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Every file below a directory, as sorted relative paths with forward slashes. */
export function filesUnder(directory: string): string[] {
  return readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(directory, path)).isFile())
    .map((path) => path.replaceAll('\\', '/'))
    .sort();
}
