import type { ChildProcess } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';

/** Whatever ends this process, its children and scratch folders go with it. */

const children = new Set<ChildProcess>();
const folders = new Set<string>();
let isWatching = false;

function watchForExit(): void {
  if (isWatching) return;
  isWatching = true;
  process.on('exit', () => {
    for (const child of children) child.kill('SIGKILL');
    for (const folder of folders) removeScratchFolder(folder);
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

export function adopt(child: ChildProcess): void {
  watchForExit();
  children.add(child);
  child.once('close', () => children.delete(child));
}

export function makeScratchFolder(): string {
  watchForExit();
  const folder = mkdtempSync(join(tmpdir(), 'offset-zero-kafka-'));
  folders.add(folder);
  return folder;
}

export function removeScratchFolder(folder: string): void {
  // A broker that was killed a moment ago may still finish creating a file.
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  folders.delete(folder);
}
