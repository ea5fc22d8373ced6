import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser } from '../../../scripts/browser.mjs';

/** Firefox calls home when it starts. With the page's own server as its proxy, those calls end there. */
function preferences({ hostname, port }: URL) {
  return {
    'network.proxy.type': 1,
    'network.proxy.http': hostname,
    'network.proxy.http_port': Number(port),
    'network.proxy.ssl': hostname,
    'network.proxy.ssl_port': Number(port),
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.trr.mode': 5,
    'network.dns.disablePrefetch': true,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    'browser.newtab.preload': false,
    'browser.startup.homepage_override.mstone': 'ignore',
    'dom.ipc.processPrelaunch.enabled': false,
    'dom.max_script_run_time': 0,
  };
}

/** Keeps a loopback page open until `done`. Playwright can drive only its own build of Firefox, so nothing drives this one. */
export async function whileOpenInFirefox<Result>(address: URL, done: Promise<Result>) {
  const program = findBrowser('firefox');
  if (!program) throw new Error('No Firefox found. "npm test" installs one, or set OFFSET_ZERO_FIREFOX to its path.');
  const profile = mkdtempSync(join(tmpdir(), 'offset-zero-firefox-'));
  const lines = Object.entries(preferences(address)).map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`);
  writeFileSync(join(profile, 'user.js'), lines.join('\n'));
  const firefox = spawn(program, ['--headless', '--no-remote', '--profile', profile, address.href], {
    env: { ...process.env, HOME: profile, MOZ_CRASHREPORTER_DISABLE: '1' },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let log = '';
  firefox.stderr.on('data', (chunk) => {
    log += chunk;
  });
  const closed = once(firefox, 'close');
  try {
    return await Promise.race([done, closed.then(() => Promise.reject(new Error(`Firefox ended early.\n${log}`)))]);
  } finally {
    firefox.kill();
    await closed;
    rmSync(profile, { recursive: true, maxRetries: 5 });
  }
}
