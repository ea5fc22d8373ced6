import { defineConfig } from 'vitest/config';

/** These change no global and no module's state, so they can share a process and import the engine once. */
const PURE = [
  'test/{sim,kafka,fault-search,import,defaults,workshop/plan}/*.test.ts',
  'test/quiz/{incidents,grading,wording,checks}.test.ts',
  'test/site/{fidelity,shell,budget,language,first-frame,traps,checks,reference,layering,search,hosting}.test.ts',
  'test/playground/{sandbox,forms}.test.ts',
  'test/widgets/{acks-matrix,key-runs,key-list}.test.ts',
];
const REWRITES_THE_ENGINE = 'test/sim/broken-rules.test.ts';

export default defineConfig({
  esbuild: { jsx: 'automatic', jsxImportSource: 'preact' },
  test: {
    // By default one core is left idle, which on a two-core build machine is half of it.
    maxWorkers: '100%',
    // Generous, so that a busy machine makes a test slow rather than red.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'pure', include: PURE, exclude: [REWRITES_THE_ENGINE], isolate: false } },
      { extends: true, test: { name: 'rules', include: [REWRITES_THE_ENGINE] } },
      {
        extends: true,
        test: { name: 'rest', include: ['test/**/*.test.{ts,tsx}'], exclude: ['test/package/**', ...PURE] },
      },
    ],
  },
});
