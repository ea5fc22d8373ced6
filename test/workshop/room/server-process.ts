import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const PLAN_FILE = fileURLToPath(new URL('./class.yaml', import.meta.url));
export const STEP = { slide: 0, choice: 1, number: 2, order: 3, set: 4, run: 5, settings: 6, actions: 7 };

const BIN = fileURLToPath(new URL('../../../bin/offset-zero.mjs', import.meta.url));

/** The real command, on loopback. Resolves once it has printed its addresses. */
export async function startWorkshop(site: string, data: string, port = 0, ...more: string[]) {
  const args = [BIN, 'workshop', '--host', '127.0.0.1', '--port', String(port), '--data', data, ...more];
  const child = spawn(process.execPath, args, { env: { ...process.env, OFFSET_ZERO_DIST: site } });
  const closed = once(child, 'close');
  let output = '';
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        output += text;
        if (output.includes('Ctrl+C')) resolve(undefined);
      });
    }
    closed.then(([status]) => reject(new Error(`Exit status ${status}: ${output}`)));
  });
  const [, origin, found, secret] = /(http:\/\/127\.0\.0\.1:(\d+))\/console#secret=(\w+)/.exec(output)!;
  return {
    origin: origin!,
    port: Number(found),
    secret: secret!,
    output: () => output,
    async stop(signal: NodeJS.Signals) {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}
