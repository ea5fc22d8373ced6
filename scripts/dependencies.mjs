import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runAside } from './run.mjs';

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

/**
 * Whether every package that the lock file requires is installed at its version.
 * @param {string} root @returns {boolean}
 */
export function dependenciesAreCurrent(root) {
  // npm writes this last, so an interrupted install has none.
  const record = join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson(join(root, 'package-lock.json')).packages).every(([path, wanted]) => {
    if (path === '' || (wanted.optional && !installed[path])) return true;
    return installed[path]?.version === wanted.version && existsSync(join(root, path));
  });
}

export function provideDependencies() {
  if (dependenciesAreCurrent(ROOT)) return;
  console.error('Installing dependencies.');
  // An npm command that led here hands its own options down.
  const here = ['--global=false', '--location=project', '--install-links=false', '--dry-run=false', '--prefix=.'];
  if (!runAside('npm', ['ci', '--include=dev', '--no-audit', '--no-fund', ...here])) process.exit(1);
}
