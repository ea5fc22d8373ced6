import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished } from 'vitest';

/** A user's shell: nothing from the npm script or the test runner that led here. */
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|command)|npm_config_local_prefix|NODE_(PATH|ENV)|OFFSET_ZERO_(DIST|SITE)|VITEST|BASE_URL$|(DEV|PROD|MODE|SSR|TEST)$)/.test(
        name,
      ),
  ),
);

/** Gives new folders outside the checkout, under a name that breaks careless quoting and URL handling. */
export function scratchFolders() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'offset zero 강좌 курс-')));
  afterAll(() => rmSync(root, { recursive: true }));
  return (name: string) => {
    mkdirSync(join(root, name), { recursive: true });
    return join(root, name);
  };
}

export function attempt([program, ...args]: string[], cwd: string) {
  const { status, stdout, stderr, error } = spawnSync(program!, args, { cwd, env: ENV, encoding: 'utf8' });
  if (error) throw error;
  return { status, stdout, stderr };
}

/** The standard output of a command that must succeed. */
export function output(command: string[], cwd: string) {
  const { status, stdout, stderr } = attempt(command, cwd);
  expect(status, `${command.join(' ')}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

export function npm(args: string[], cwd: string) {
  return output(['npm', ...args, '--no-audit', '--no-fund', '--no-update-notifier'], cwd);
}

export function pack(cwd: string, destination: string, ...args: string[]) {
  const [{ filename }] = JSON.parse(npm(['pack', '--json', '--pack-destination', destination, ...args], cwd));
  return join(destination, filename);
}

/** Starts a server and waits until its output matches `ready`. It stops with the test at the latest. */
export async function start([program, ...args]: string[], cwd: string, ready: RegExp) {
  const server = spawn(program!, args, { cwd, env: ENV, stdio: ['ignore', 'pipe', 'pipe'] });
  const closed = once(server, 'close');
  const stop = async () => {
    server.kill();
    await closed;
  };
  onTestFinished(stop);
  let printed = '';
  const match = await new Promise<RegExpExecArray>((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        printed += text;
        const found = ready.exec(printed);
        if (found) resolve(found);
      });
    }
    closed.then(() => reject(new Error(`${program} ended early:\n${printed}`)), reject);
  });
  return { match, stop };
}
