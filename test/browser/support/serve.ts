import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { staticSite } from '../../../src/workshop/server/static-site.ts';

export const DIST = process.env.OFFSET_ZERO_DIST ?? 'dist';

/** Serves the built site on a free loopback port, as `offset-zero serve` does. */
export default async function serveBuiltSite() {
  if (!existsSync(join(DIST, 'index.html'))) throw new Error(`${DIST} holds no site. Run "npm run build" first.`);
  const server = createServer(getRequestListener(staticSite(DIST))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  process.env.OFFSET_ZERO_TEST_PORT = String((server.address() as AddressInfo).port);
  return () => {
    server.closeAllConnections();
    server.close();
  };
}
