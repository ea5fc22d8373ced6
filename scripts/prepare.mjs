// npm's "prepare": builds the site and the bundle when the project is being packed, which an install from git does too.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { provideDependencies } from './dependencies.mjs';
import { ROOT, runAside } from './run.mjs';

/**
 * `npm install --global git+…` passes --global on to its own install in the temporary clone. That links the clone
 * into the global folder, and npm would unpack through the link and then delete the clone (npm/cli#3692).
 */
function undoLinkToClone() {
  const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (!prefix || !basename(ROOT).startsWith('git-clone')) return;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  const isLink = lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || realpathSync(installed) !== resolve(ROOT)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

// npm also runs this script after a plain install. Only for packing does it name the folder here.
const packed = process.env.npm_package_resolved;
if (packed && lstatSync(packed, { throwIfNoEntry: false }) && realpathSync(packed) === resolve(ROOT)) {
  undoLinkToClone();
  // Or the install on the next line would take itself for packing too.
  delete process.env.npm_package_resolved;
  provideDependencies();
  // The package holds dist/, so that is the site to bring up to date.
  delete process.env.OFFSET_ZERO_DIST;
  if (!runAside(process.execPath, ['--import', 'tsx', 'scripts/bundle.ts', '--with-site'])) process.exit(1);
}
