// Builds the site for an address with a path, for test/browser/sub-path.spec.ts.
import { run } from './run.mjs';
import { SUB_PATH } from './sub-path.mjs';

const args = ['scripts/astro.mjs', 'build', '--silent', '--outDir', SUB_PATH.folder];
process.exitCode = run(process.execPath, args, { OFFSET_ZERO_SITE: SUB_PATH.address }) ? 0 : 1;
