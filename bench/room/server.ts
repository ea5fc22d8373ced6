import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { PACKAGE_ROOT } from '../../src/disk/package-root.ts';

/** Not the system's temporary folder, which may be in memory and make every flush free. */
const FOLDER = join(PACKAGE_ROOT, 'node_modules/.cache/offset-zero/bench/room');

export interface BenchedServer {
  origin: string;
  secret: string;
  /** Resolves to the most memory that the process ever held, its replay thread included. */
  stop(): Promise<{ peakBytes: number }>;
}

/** `offset-zero workshop` as it ships, in a process of its own, on loopback. */
export async function startServer(): Promise<BenchedServer> {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/bundle.ts', FOLDER], { cwd: PACKAGE_ROOT });
  const data = mkdtempSync(join(FOLDER, 'data-'));
  const program = `
    const { main } = await import(${JSON.stringify(pathToFileURL(join(FOLDER, 'main.mjs')))});
    process.stdin.once('end', () => process.emit('SIGTERM')).resume();
    await main(['workshop', '--host', '127.0.0.1', '--port', '0', '--data', ${JSON.stringify(data)}]);
    console.log('peak', process.resourceUsage().maxRSS * 1024);`;
  const child = spawn(process.execPath, ['-e', `(async () => {${program}})()`], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const closed = once(child, 'close');
  const printed = async (pattern: RegExp): Promise<string[]> => {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const found = pattern.exec(line.value);
      if (found) return found.slice(1);
    }
    throw new Error('The server stopped early.');
  };
  const [origin = '', secret = ''] = await printed(/(http:\S+)\/console#secret=(\w+)/);
  return {
    origin,
    secret,
    async stop() {
      child.stdin.end();
      const [peak] = await printed(/^peak (\d+)/);
      await closed;
      rmSync(data, { recursive: true });
      return { peakBytes: Number(peak) };
    },
  };
}
