// The whole test suite. A failure stops only the stages that need its result, so one run reports all that is wrong.
import { runStages } from './stages.mjs';

// The suite always tests its own strict build.
for (const name of ['CHECKS', 'SITE', 'DIST', 'URL', 'SUB_PATH']) delete process.env[`OFFSET_ZERO_${name}`];
// The engine and the compilers make much short-lived garbage, which a larger nursery collects less often.
process.env.NODE_OPTIONS = `--max-semi-space-size=64 ${process.env.NODE_OPTIONS ?? ''}`;

const provide = (what) => ['scripts/provide.mjs', what];
const astro = (...args) => ['scripts/astro.mjs', ...args];
const vitest = (...args) => ['node_modules/vitest/vitest.mjs', 'run', ...args];
const needs = ['dependencies'];

// The unit tests leave one core to the build, and the browser's tests then take them all. Astro's two stages share a
// cache, so one follows the other.
const reports = await runStages([
  { name: 'dependencies', args: provide('dependencies') },
  { name: 'system browsers', args: provide('system-browsers') },
  { name: 'browsers', args: provide('browsers'), needs, after: ['system browsers'] },

  { name: 'lint', args: ['node_modules/@biomejs/biome/bin/biome', 'check', '--error-on-warnings'], needs },
  {
    name: 'imports',
    args: ['node_modules/dependency-cruiser/bin/dependency-cruise.mjs', 'src'],
    needs,
    after: ['lint'],
  },
  { name: 'unit tests', args: vitest(), needs, after: ['imports'] },

  { name: 'build', args: astro('build', '--silent'), needs },
  { name: 'types', args: astro('check'), needs, after: ['build'], fillsGaps: true },

  {
    name: 'package tests',
    args: vitest('--config', 'test/package/vitest.config.ts', 'quick'),
    needs: ['build'],
  },
  {
    name: 'browser tests',
    args: ['node_modules/@playwright/test/cli.js', 'test'],
    needs: ['browsers', 'build'],
    after: ['unit tests'],
  },
]);

for (const { name, outcome, seconds } of reports) console.log(`${name.padEnd(18)}${outcome.padEnd(9)}${seconds} s`);
const hasPassed = reports.every(({ outcome }) => outcome === 'passed');
console.log(`\n${hasPassed ? 'All stages passed' : 'FAILED'} in ${Math.round(performance.now() / 1000)} s.`);
process.exitCode = hasPassed ? 0 : 1;
