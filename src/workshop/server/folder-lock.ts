import { readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../files/input-error.ts';

const CLAIM = /^server-(\d+)\.pid$/;
/** The boot time is worked out from two clocks, which drift apart. */
const BOOT_SLACK_MS = 60_000;

const heldHere = new Set<string>();

function isRunning(pid: number, claim: string): boolean {
  try {
    // After a restart of the computer, the number belongs to some other program.
    if (Number(readFileSync(claim, 'utf8') || Date.now()) < Date.now() - uptime() * 1000 - BOOT_SLACK_MS) return false;
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/**
 * Makes this process the folder's only server, and returns what gives it up. Each server writes its claim before it
 * looks for others, so of two that start together at least one sees the other.
 */
export function claimFolder(folder: string): () => void {
  const own = join(realpathSync(folder), `server-${process.pid}.pid`);
  const inUse = (pid: number, claim: string): InputError =>
    new InputError(
      `Another workshop server (process ${pid}) is using ${folder}. Stop it, or choose another folder with --data.\n` +
        `If none is running, delete ${claim}.`,
    );
  if (heldHere.has(own)) throw inUse(process.pid, own);
  writeFileSync(own, String(Date.now()));
  heldHere.add(own);
  const release = (): void => {
    heldHere.delete(own);
    rmSync(own, { force: true });
  };
  for (const name of readdirSync(folder)) {
    const pid = Number(CLAIM.exec(name)?.[1]);
    if (!pid || pid === process.pid) continue;
    if (isRunning(pid, join(folder, name))) {
      release();
      throw inUse(pid, join(folder, name));
    }
    rmSync(join(folder, name), { force: true });
  }
  return release;
}
