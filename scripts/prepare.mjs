// npm's "prepare": builds the site and the bundle for an install from git, which packs the project without "prepack".
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { buildPackage } from './build-package.mjs';
import { ROOT } from './run.mjs';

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
  buildPackage();
}
