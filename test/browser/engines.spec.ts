import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { build, type Rollup } from 'vite';
import { whileOpenInFirefox } from './engines/firefox.ts';
import { outcomesOf } from './engines/outcomes.ts';
import { expect, test } from './support/fixture.ts';

interface Report {
  agent: string;
  outcomes?: Record<string, string>;
  error?: string;
}

const sources = ['content/experiments', 'content/playground'].flatMap((folder) =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => ({ name: `${folder}/${file}`, text: readFileSync(`${folder}/${file}`, 'utf8') })),
);

/** Minified as a chapter's engine is, which must change no outcome either. */
async function bundlePage() {
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      minify: 'terser',
      target: 'es2022',
      rollupOptions: { input: 'test/browser/engines/page.ts' },
    },
  })) as Rollup.RollupOutput;
  return output[0].code;
}

function servePage(script: string) {
  const files = new Map([
    [
      '/',
      ['text/html', '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/page.js"></script>'],
    ],
    ['/page.js', ['text/javascript', script]],
    ['/sources', ['application/json', JSON.stringify(sources)]],
  ]);
  const server = createServer(async (request, response) => {
    if (request.url === '/report') server.emit('report', await json(request));
    const [type, body] = files.get(request.url!) ?? ['text/plain', ''];
    response.writeHead(200, { 'content-type': `${type}; charset=utf-8` }).end(body);
  });
  return server.listen(0, '127.0.0.1');
}

// Chromium runs under other digits, sorting and time of day than Node, none of which may reach a run.
test.use({ locale: 'ar-EG', timezoneId: 'Asia/Seoul' });

test('every experiment has the same outcome in Node, Chromium and Firefox', async ({ page }) => {
  test.slow();
  const inNode = outcomesOf(sources);
  expect(Object.keys(inNode)).toContain('content/experiments/acks-leader-dies.yaml@acks-1');
  const server = servePage(await bundlePage());
  await once(server, 'listening');
  const address = new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  const nextReport = async () => (await once(server, 'report'))[0] as Report;
  try {
    const [chromium] = await Promise.all([nextReport(), page.goto(`http://course.test:${address.port}/`)]);
    const firefox = await whileOpenInFirefox(address, nextReport());
    expect([chromium.agent, firefox.agent]).toEqual([
      expect.stringContaining('Chrome/'),
      expect.stringContaining('Firefox/'),
    ]);
    for (const { agent, outcomes = {}, error } of [chromium, firefox]) {
      expect(error, agent).toBeUndefined();
      const differing = Object.keys(inNode).filter((name) => outcomes[name] !== inNode[name]);
      // Parsed only now, for a difference that can be read.
      for (const name of differing.slice(0, 1)) {
        expect.soft(JSON.parse(outcomes[name] ?? 'null'), `${name} in ${agent}`).toEqual(JSON.parse(inNode[name]!));
      }
      expect(differing, agent).toEqual([]);
    }
  } finally {
    server.closeAllConnections();
    server.close();
  }
});
