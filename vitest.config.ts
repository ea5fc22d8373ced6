import { defineConfig } from 'vitest/config';

export default defineConfig({
  esbuild: { jsx: 'automatic', jsxImportSource: 'preact' },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    exclude: ['test/package/**'],
    // By default one core is left idle, which on a two-core build machine is half of it.
    maxWorkers: '100%',
    // Generous, so that a busy machine makes a test slow rather than red.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
