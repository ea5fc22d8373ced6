import { afterAll, vi } from 'vitest';

// So that files which share a process share no store, cache or mock.
afterAll(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.resetModules();
});
