import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/disk/package-root.ts';

const start = (root: string, args: string[], flags: string[] = []): ReturnType<typeof spawnSync> =>
  spawnSync(process.execPath, [...flags, join(root, 'bin/offset-zero.mjs'), ...args], { stdio: 'ignore' });

// A checkout bundles its sources when it first runs after a change.
start(PACKAGE_ROOT, ['--version']);

/** Wall time of the command in that checkout, from the start of its process to the end. `flags` are Node's. */
export function seconds(root: string, args: string[], flags?: string[]): string {
  const startMs = performance.now();
  const { status, signal } = start(root, args, flags);
  const time = `${((performance.now() - startMs) / 1000).toFixed(2)} s`;
  return signal ? `aborted after ${time}` : status === 2 ? `refused in ${time}` : time;
}
