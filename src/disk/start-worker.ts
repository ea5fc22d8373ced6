import { join } from 'node:path';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import { PACKAGE_ROOT } from './package-root.ts';

/**
 * Starts a thread from a URL made of a relative NAME.worker.ts and `import.meta.url`. scripts/bundle.ts finds such
 * a URL and points it at a bundle of that file. In a checkout, the thread needs a TypeScript loader of its own.
 */
export function startWorker(url: URL, options: WorkerOptions = {}): Worker {
  if (!url.pathname.endsWith('.ts')) return new Worker(url, options);
  const argv = [...(options.argv ?? []), url.href];
  return new Worker(join(PACKAGE_ROOT, 'scripts/typescript-thread.mjs'), { ...options, argv, execArgv: [] });
}
