import { randomInt } from 'node:crypto';
import { createServer, type Server } from 'node:net';
import { RunnerError } from './errors.ts';

export const LOOPBACK = '127.0.0.1';

// Under the range that systems use for outgoing connections, one of which could take a stopped broker's port.
const FIRST_PORT = 21_000;
const BLOCKS = 100;
const BLOCK_SIZE = 100;

export interface PortBlock {
  take(): number;
  release(): void;
}

export function listen(server: Server, port: number): Promise<Server> {
  return new Promise((resolve, reject) => server.once('error', reject).listen(port, LOOPBACK, () => resolve(server)));
}

/** Holds the first port of a free block, which tells other runs on this machine that the block is taken. */
export async function reservePorts(count: number): Promise<PortBlock> {
  const firstBlock = randomInt(BLOCKS);
  for (let tried = 0; tried < BLOCKS; tried++) {
    let port = FIRST_PORT + ((firstBlock + tried) % BLOCKS) * BLOCK_SIZE;
    const guard = await listen(createServer(), port).catch(() => undefined);
    if (!guard) continue;
    if (await areFree(port + 1, count)) return { take: () => ++port, release: () => guard.close() };
    guard.close();
  }
  throw new RunnerError(
    `No ${count} free ports on ${LOOPBACK} from ${FIRST_PORT} to ${FIRST_PORT + BLOCKS * BLOCK_SIZE}.`,
  );
}

async function areFree(first: number, count: number): Promise<boolean> {
  for (let port = first; port < first + count; port++) {
    const probe = await listen(createServer(), port).catch(() => undefined);
    if (!probe) return false;
    await new Promise((resolve) => probe.close(resolve));
  }
  return true;
}
