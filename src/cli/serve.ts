import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { getRequestListener } from '@hono/node-server';
import { InputError } from '../i18n/english/input-error.ts';
import { staticSite } from '../workshop/server/static-site.ts';
import { type Command, EXIT } from './command.ts';
import { portOf } from './port.ts';
import { siteFolder } from './site-folder.ts';

const LOOPBACK = '127.0.0.1';
/** Progress is stored per origin, so the course should come back on the same port. */
const USUAL_PORT = 4321;
const SPARE_PORTS = 20;

async function listen(server: Server, port: number, spares: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    if (spares > 0) return listen(server, port + 1, spares - 1);
    const cause = code === 'EADDRINUSE' ? 'is in use' : 'is not open to this user';
    throw new InputError(`Port ${port} ${cause}. Choose another with --port.`);
  }
}

export const serveCommand: Command = {
  usage: '[--port PORT]',
  summary: 'Serve the course to this computer alone. Plain "offset-zero" does the same.',
  async run(args) {
    const { values } = parseArgs({ args, options: { port: { type: 'string' } } });
    const asked = values.port === undefined ? undefined : portOf(values.port);
    const server = createServer(getRequestListener(staticSite(siteFolder())));
    await listen(server, asked ?? USUAL_PORT, asked === undefined ? SPARE_PORTS : 0);
    const { port } = server.address() as AddressInfo;
    const address = `http://${LOOPBACK}:${port}/`;
    console.log(`Offset Zero is at ${address}\n  한국어   ${address}ko/\n  Русский  ${address}ru/`);
    if (asked === undefined && port !== USUAL_PORT) {
      console.log(`Port ${USUAL_PORT} is in use. Progress that your browser saved there won't show on this port.`);
    }
    console.log('Press Ctrl+C to stop.');
    await once(server, 'close');
    return EXIT.ok;
  },
};
