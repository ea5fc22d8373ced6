import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { setupFile } from '../fault-search/support.ts';

test.skipIf(process.platform === 'win32')(
  'a long check tells a log how far it is, and Ctrl+C gives what is known',
  async () => {
    const files = [setupFile('three-racks'), setupFile('acks-1')];
    const child = spawn(process.execPath, [
      'bin/offset-zero.mjs',
      'check',
      ...files,
      '--faults',
      '3',
      '--exact',
      '--jobs',
      '2',
    ]);
    const [printed, closed] = [text(child.stdout), once(child, 'close')];
    const [progress] = await once(child.stderr, 'data');
    child.kill('SIGINT');
    expect(`${progress}`).toMatch(/^Now searching with \d faults? of 3, \d+%, [\d,]+ schedules?\n$/);
    expect((await closed)[0]).toBe(130);
    expect(await printed).toMatch(/NOTHING FOUND in [\d,]+ schedules? so far/);
    expect(await printed).toContain('UNFINISHED: an interruption ended it');
    expect(await printed).toContain('The search did not finish.');
    expect(await printed).not.toContain('exact: every');
  },
  60_000,
);
