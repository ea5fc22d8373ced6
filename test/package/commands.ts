import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { attempt, output, start } from './programs.ts';
import { holdRoom, startWorkshop } from './workshop.ts';

export async function expectCourseAt(origin: string) {
  for (const lang of ['ko', 'ru']) {
    const html = await (await fetch(`${origin}/${lang}/acks/`)).text();
    expect(html).toContain(`<html lang="${lang}"`);
    const script = await fetch(origin + /component-url="([^"]+)"/.exec(html)![1]);
    expect([script.status, script.headers.get('content-type')]).toEqual([200, expect.stringContaining('javascript')]);
  }
  expect(await (await fetch(`${origin}/notices.txt`)).text()).toMatch(/^preact .*^pretendard .*SIL OPEN FONT/ims);
}

/** What a user does first with an installed command, from a folder of their own. */
export async function expectCommandsWork(command: string[], cwd: string) {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(output([...command, '--version'], cwd)).toBe(`${version}\n`);

  copyFileSync('content/experiments/acks-leader-dies.yaml', join(cwd, '실험.yaml'));
  const { ledger } = JSON.parse(output([...command, 'run', '실험.yaml', '--variant', 'acks-1', '--json'], cwd));
  expect(ledger.map(({ fate }) => fate)).toContain('lost');

  const search = ['check', '실험.yaml', '--variant', 'acks-1', '--faults', '1', '--no-fix', '--json'];
  const { status, stdout, stderr } = attempt([...command, ...search], cwd);
  expect([status, stderr.replace(/^(Found:|Now) .*\n/gm, '')]).toEqual([1, '']);
  expect(JSON.parse(stdout).searches[0].findings.map(({ harm }) => harm)).toContain('loss');

  output([...command, 'embed', '실험.yaml', '--lang', 'ko'], cwd);
  expect(readFileSync(join(cwd, '실험.html'), 'utf8')).toMatch(/<html lang="ko".*content="scene=1\..*<script>/s);

  const course = await start([...command, '--port', '0'], cwd, /is at (http:\/\/127\.0\.0\.1:\d+)\//);
  await expectCourseAt(course.match[1]!);
  await course.stop();

  const workshop = await startWorkshop([...command, 'workshop', '--data', 'rooms'], cwd);
  await holdRoom(workshop);
  await workshop.stop();
}
