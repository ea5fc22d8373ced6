// The whole test suite. Every stage runs even after a failure, so one run reports all that is wrong.
import { provideDependencies } from './dependencies.mjs';
import { runTool } from './run.mjs';

// The suite always tests its own strict build, served at the root.
for (const name of ['CHECKS', 'SITE', 'DIST', 'URL']) delete process.env[`OFFSET_ZERO_${name}`];

provideDependencies();
// It imports Playwright, which may have only just been installed.
const { provideBrowser } = await import('./browser.mjs');

const failed = [];

/** @param {string} name @param {() => boolean} action @returns {boolean} */
function stage(name, action) {
  console.log(`\n== ${name}`);
  const started = performance.now();
  const passed = action();
  console.log(`== ${name}: ${passed ? 'passed' : 'FAILED'} in ${Math.round((performance.now() - started) / 1000)} s`);
  if (!passed) failed.push(name);
  return passed;
}

stage('lint', () => runTool('biome', ['check', '--error-on-warnings']));
stage('types', () => runTool('astro', ['check']));
stage('unit tests', () => runTool('vitest', ['run']));
if (stage('build', () => runTool('astro', ['build']))) {
  stage('browser tests', () => {
    console.log(`Using ${provideBrowser()}`);
    return runTool('playwright', ['test']);
  });
} else {
  failed.push('browser tests (no site to test)');
}

console.log(failed.length > 0 ? `\nFailed: ${failed.join(', ')}.` : '\nAll stages passed.');
process.exitCode = failed.length > 0 ? 1 : 0;
