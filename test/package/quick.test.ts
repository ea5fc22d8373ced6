// The packed product, from the site as built and with no registry. install.test.ts tries every way to install.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { SOURCES } from '../../src/kafka/trials.ts';
import { expectCommandsWork, expectCourseAt } from './commands.ts';
import { attempt, output, pack, scratchFolders } from './programs.ts';
import { expectSimulationWorks, packSimulation } from './simulation.ts';
import { holdRoom, startWorkshop } from './workshop.ts';

const folder = scratchFolders();
const project = folder('project');
const installed = join(project, 'node_modules/offset-zero');
const program = join(project, 'node_modules/.bin/offset-zero');

const entriesOf = (root: string) => readdirSync(root, { recursive: true, withFileTypes: true });

let installing: ReturnType<typeof attempt>;

beforeAll(() => {
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  installing = attempt(['npm', 'install', '--offline', '--no-audit', pack('.', project)], project);
  expect(installing.status, installing.stderr).toBe(0);
});

test('the tarball has no script for npm to warn of, and the checkout keeps the one that an install from git needs', () => {
  const scriptsIn = (root: string) => JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).scripts;
  expect(installing.stderr).not.toMatch(/script/i);
  expect(scriptsIn(installed)).not.toHaveProperty('prepare');
  expect(scriptsIn('.')).toHaveProperty('prepare');
});

test('the package serves the course, runs, checks and holds a room', () => expectCommandsWork([program], project));

test('the package has all that verify reads', () => {
  const experiments = Object.values(SOURCES).map((source) => source.folder);
  for (const path of [...experiments, 'test/kafka/terms', 'test/recordings', 'src/kafka/java']) {
    expect(readdirSync(join(installed, path))).toEqual(readdirSync(path));
  }
});

test('the package has the licence of everything in its bundle', () => {
  const notices = readFileSync(join(installed, 'lib/notices.txt'), 'utf8');
  const bundle = readFileSync(join(installed, 'lib/main.mjs'), 'utf8');
  const bundled = [...bundle.matchAll(/^\/\/ .*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm)].map(([, name]) => name);
  expect(bundled).toContain('node-sqlite3-wasm');
  for (const name of new Set(bundled)) expect(notices).toMatch(new RegExp(`^${name} .*\\n=+\\n\\n[^=]`, 'm'));
});

describe('a kit', () => {
  test('keeps its rooms and plans when it is moved and updated, and fits any stick', async () => {
    const [stick, elsewhere] = [folder('USB 메모리'), folder('elsewhere')];
    const written = join(stick, 'first');
    output([program, 'kit', written], project);
    const paths = entriesOf(written).map((entry) => join(entry.parentPath, entry.name).slice(written.length));
    expect(entriesOf(written).filter((entry) => entry.isSymbolicLink())).toEqual([]);
    // FAT refuses these signs and ignores case, and Windows allows a whole path 260 characters.
    expect(paths.filter((path) => /["*:<>?\\|]|[. ]$/.test(path) || path.length > 160)).toEqual([]);
    expect(new Set(paths.map((path) => path.toLowerCase())).size).toBe(paths.length);

    copyFileSync('content/workshops/90-minutes.yaml', join(written, 'plans/свой.yaml'));
    writeFileSync(join(written, 'notes.txt'), 'mine');
    const morning = await startWorkshop(['sh', join(written, 'start-linux.sh')], elsewhere);
    await expectCourseAt(morning.origin);
    const code = await holdRoom(morning);
    await morning.stop();

    const moved = join(stick, 'второй #2 100%');
    renameSync(written, moved);
    expect(output(['node', 'app/bin/offset-zero.mjs', 'kit', '.'], moved)).toMatch(/^Updated/);
    const afternoon = await startWorkshop([join(moved, 'start-mac.command')], elsewhere);
    expect(afternoon.secret).toBe(morning.secret);
    expect(await afternoon.instructor.overview()).toMatchObject({
      rooms: [{ code, participants: 1 }],
      plans: [{ name: 'свой' }],
    });
    expect(readFileSync(join(moved, 'notes.txt'), 'utf8')).toBe('mine');
    expect(readdirSync(elsewhere)).toEqual([]);
  });

  test.each([
    ['README.txt', 'mine', /is not a kit, and already has README.txt/],
    ['kit.json', '{ "drums": 4 }', /is not a kit, and already has kit.json/],
    ['kit.json', '{ "kind": "offset-zero-kit", "format": 2 }', /A newer Offset Zero/],
  ])('is not written over %s holding %s', (name, text, refusal) => {
    const target = folder(`taken ${text.length}`);
    writeFileSync(join(target, name), text);
    expect(attempt([program, 'kit', target], project)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(refusal),
    });
    expect([readdirSync(target), readFileSync(join(target, name), 'utf8')]).toEqual([[name], text]);
  });

  test.each([
    [['package.json'], /a file stands where a folder is needed/],
    [['node_modules/offset-zero/content/kit'], /cannot lie inside it/],
    [['my', 'stick'], /in quotes/],
  ])('is refused at %j', (args, refusal) => {
    expect(attempt([program, 'kit', ...args], project)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(refusal),
    });
  });
});

test('the simulation runs and type-checks with only the dependencies that it declares', () => {
  const consumer = folder('consumer');
  const target = join(consumer, 'node_modules/@offset-zero/sim');
  mkdirSync(target, { recursive: true });
  output(['tar', '-xzf', packSimulation(folder('simulation')), '--strip-components=1'], target);
  for (const name of Object.keys(JSON.parse(readFileSync(join(target, 'package.json'), 'utf8')).dependencies)) {
    symlinkSync(resolve('node_modules', name), join(consumer, 'node_modules', name));
  }
  expectSimulationWorks(consumer);
});
