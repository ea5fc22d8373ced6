// Every way to install, from a fresh clone of the working tree. It builds the site three times and needs the registry.
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, test } from 'vitest';
import { expectCommandsWork } from './commands.ts';
import { npm, output, pack, scratchFolders } from './programs.ts';
import { expectSimulationWorks } from './simulation.ts';

const folder = scratchFolders();
const repository = folder('repository');

function project(name: string) {
  writeFileSync(join(folder(name), 'package.json'), '{ "private": true }');
  return folder(name);
}

function clone(name: string) {
  output(['git', 'clone', '--quiet', repository, '.'], folder(name));
  return folder(name);
}

beforeAll(() => {
  const files = output(['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'], '.').split('\0');
  for (const file of files.filter((each) => existsSync(each))) cpSync(file, join(repository, file));
  const git = (...args: string[]) =>
    output(['git', '-c', 'user.name=test', '-c', 'user.email=test@example.org', ...args], repository);
  git('init', '--quiet');
  git('add', '--all');
  git('commit', '--quiet', '--no-gpg-sign', '--message', 'The working tree');
});

describe.each([
  ['npm pack', () => pack(clone('packed'), folder('tarball'))],
  ['a git URL', () => `git+${pathToFileURL(repository)}`],
])('from %s', (name, prepare) => {
  let source: string;
  beforeAll(() => {
    source = prepare();
  });

  test('into a project', async () => {
    const cwd = project(`${name}, local`);
    npm(['install', source], cwd);
    await expectCommandsWork([join(cwd, 'node_modules/.bin/offset-zero')], cwd);
  });

  test('globally', async () => {
    const [prefix, cwd] = [folder(`${name}, prefix`), folder(`${name}, global`)];
    npm(['install', '--global', '--prefix', prefix, source], cwd);
    await expectCommandsWork([join(prefix, 'bin/offset-zero')], cwd);
  });
});

test('the simulation installs on its own', () => {
  const cwd = project('simulation');
  npm(['install', pack(clone('simulation source'), cwd, '--workspace', '@offset-zero/sim')], cwd);
  expectSimulationWorks(cwd);
});
