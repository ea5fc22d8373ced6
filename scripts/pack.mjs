// Usage: pack.mjs before|after, around `npm pack`.
// An install from git has only "prepare" to build in. In a tarball it has nothing to do, yet npm warns of it, or under
// --strict-allow-scripts refuses the package. So the packed manifest has that script under a name that npm never runs.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildPackage } from './build-package.mjs';
import { ROOT } from './run.mjs';

const MANIFEST = join(ROOT, 'package.json');

/** @param {string} from @param {string} to */
function renameScript(from, to) {
  // In one step, since other programs may be reading it.
  writeFileSync(`${MANIFEST}.new`, readFileSync(MANIFEST, 'utf8').replace(`"${from}":`, `"${to}":`));
  renameSync(`${MANIFEST}.new`, MANIFEST);
}

if (process.argv[2] === 'after') {
  renameScript('prepare:from-git', 'prepare');
} else {
  // First, so that a build that fails leaves the manifest alone.
  buildPackage();
  renameScript('prepare', 'prepare:from-git');
}
