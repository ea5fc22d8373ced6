import type { ChildProcess } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';

/** Whatever ends this process, its children and scratch folders go with it. */

const killers = new Set<() => void>();
const folders = new Set<string>();
let isWatching = false;

function watchForExit(): void {
  if (isWatching) return;
  isWatching = true;
  process.on('exit', () => {
    for (const kill of killers) kill();
    for (const folder of folders) removeScratchFolder(folder);
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

export function adopt(child: ChildProcess, kill = (): void => void child.kill('SIGKILL')): void {
  watchForExit();
  killers.add(kill);
  child.once('close', () => killers.delete(kill));
}

/** For a detached child, which leads a group of processes. Returns a way to kill them all. */
export function adoptGroup(leader: ChildProcess): () => void {
  const kill = (): void => {
    const isRunning = leader.exitCode === null && leader.signalCode === null;
    if (leader.pid && isRunning) process.kill(-leader.pid, 'SIGKILL');
  };
  adopt(leader, kill);
  return kill;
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
