// Builds the site for an address with a path, and visits it. A second build is too slow to be part of every test run.
import { run } from './run.mjs';
import { SUB_PATH } from './sub-path.mjs';

const build = ['scripts/astro.mjs', 'build', '--silent', '--outDir', SUB_PATH.folder];
const visit = ['node_modules/@playwright/test/cli.js', 'test', 'sub-path'];
const hasPassed =
  run(process.execPath, build, { OFFSET_ZERO_SITE: SUB_PATH.address }) &&
  run(process.execPath, visit, { OFFSET_ZERO_SUB_PATH: '1', OFFSET_ZERO_DIST: SUB_PATH.folder });
process.exitCode = hasPassed ? 0 : 1;
