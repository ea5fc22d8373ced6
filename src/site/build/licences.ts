import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/.][^/]*)(?:\/|$)/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = '='.repeat(78);

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = [folder, join(folder, 'dist')]
    .filter((place) => existsSync(place))
    .flatMap((place) => readdirSync(place).flatMap((file) => (LICENCE_FILE.test(file) ? join(place, file) : [])))
    .map((file) => readFileSync(file, 'utf8').trim());
  return [`${RULE}\n${name} ${version} (${license})\n${RULE}`, ...texts].join('\n\n');
}

/** The licences of the packages that these absolute paths lie in, to ship beside a bundle made of them. */
export function noticesFor(paths: Iterable<string>): string {
  const folders = new Set([...paths].flatMap((path) => PACKAGE_FOLDER.exec(path.replaceAll('\\', '/'))?.[1] ?? []));
  const notices = [...new Set([...folders].map(noticeOf))].sort();
  return `${['Offset Zero includes this third-party software.', ...notices].join('\n\n')}\n`;
}
