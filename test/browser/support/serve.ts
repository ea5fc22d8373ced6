import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

export const DIST = process.env.OFFSET_ZERO_DIST ?? 'dist';

/** Serves the built site on a free loopback port, as a static host would. */
export default async function serveBuiltSite() {
  if (!existsSync(join(DIST, 'index.html'))) throw new Error(`${DIST} holds no site. Run "npm run build" first.`);
  const files = sirv(DIST, {
    onNoMatch: (_request, response) => {
      response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' });
      response.end(readFileSync(join(DIST, '404.html')));
    },
  });
  const server = createServer(files).listen(0, '127.0.0.1');
  await once(server, 'listening');
  process.env.OFFSET_ZERO_TEST_PORT = String((server.address() as AddressInfo).port);
  return () => {
    server.closeAllConnections();
    server.close();
  };
}
