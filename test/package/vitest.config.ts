import { defineConfig } from 'vitest/config';

// Apart from the unit tests, because these need the built site.
export default defineConfig({
  test: { include: ['test/package/*.test.ts'], fileParallelism: false, testTimeout: 900_000, hookTimeout: 900_000 },
});
