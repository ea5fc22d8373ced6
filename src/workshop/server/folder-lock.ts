import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer, type Server } from 'node:net';
import { join } from 'node:path';
import { InputError } from '../../i18n/english/input-error.ts';

/**
 * Node has no file locks, and a kit's drive can hold no socket. So a server's claim names its process and a loopback
 * port that it keeps: the system frees both when it dies, and neither while it is merely suspended. No clock is asked.
 */

const CLAIM = /^server-(\d+)\.pid$/;
const PORT = /^port (\d+)$/;

async function holdPort(port: number): Promise<Server> {
  const holder = createServer((socket) => socket.destroy()).unref();
  await once(holder.listen(port, '127.0.0.1'), 'listening');
  return holder;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** After a restart of the computer the process number may be another program's, but then the port is free. */
async function isLive(pid: number, claim: string, ownPort: number): Promise<boolean> {
  if (!isRunning(pid) || !existsSync(claim)) return false;
  const port = Number(PORT.exec(readFileSync(claim, 'utf8'))?.[1]);
  if (!port) return pid !== process.pid;
  if (port === ownPort) return false;
  const holder = await holdPort(port).catch(() => null);
  holder?.close();
  return holder === null;
}

/**
 * Makes this process the folder's only server, and returns what gives it up. Each server writes its claim before it
 * looks for others, so of two that start together at least one sees the other.
 */
export async function claimFolder(folder: string): Promise<() => void> {
  const holder = await holdPort(0);
  const { port } = holder.address() as AddressInfo;
  const claimOf = (pid: number): string => join(folder, `server-${pid}.pid`);
  const clearOrRefuse = async (pid: number): Promise<void> => {
    if (!(await isLive(pid, claimOf(pid), port))) return rmSync(claimOf(pid), { force: true });
    throw new InputError(
      `Another workshop server (process ${pid}) is using ${folder}. Stop it, or choose another folder with --data.\n` +
        `If none is running, delete ${claimOf(pid)}.`,
    );
  };
  let isClaimed = false;
  const release = (): void => {
    if (isClaimed) rmSync(claimOf(process.pid), { force: true });
    isClaimed = false;
    holder.close();
  };
  try {
    await clearOrRefuse(process.pid);
    isClaimed = true;
    writeFileSync(claimOf(process.pid), `port ${port}`);
    for (const name of readdirSync(folder)) {
      const pid = Number(CLAIM.exec(name)?.[1]);
      if (pid && pid !== process.pid) await clearOrRefuse(pid);
    }
    return release;
  } catch (error) {
    release();
    throw error;
  }
}
