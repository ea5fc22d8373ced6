import { readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { compiledEngine } from './test/support/compiled-engine.ts';
import { TEST_SOURCES } from './test/support/sources.ts';

/** A store lets go of the clock and the browser a second after its last use, when the next file would be running. */
const changesGlobals = (path: string): boolean =>
  /stubGlobal|useFakeTimers|\.suite\.ts/.test(readFileSync(path, 'utf8'));
const ISOLATED = TEST_SOURCES.filter((path) => /\.test\.tsx?$/.test(path) && changesGlobals(path));

export default defineConfig({
  // Watching needs the sources.
  plugins: process.argv.includes('run') ? [compiledEngine()] : [],
  esbuild: { jsx: 'automatic', jsxImportSource: 'preact' },
  test: {
    // Generous, so that a busy machine makes a test slow rather than red.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
      {
        extends: true,
        test: {
          // They share a process, in which the engine is loaded and optimised once.
          name: 'shared',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: ['test/package/**', ...ISOLATED],
          isolate: false,
          setupFiles: 'test/support/fresh-modules.ts',
        },
      },
    ],
  },
});
