import { defineConfig } from 'vitest/config';

export default defineConfig({
  esbuild: { jsx: 'automatic', jsxImportSource: 'preact' },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // Generous, so that a busy machine makes a test slow rather than red.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
