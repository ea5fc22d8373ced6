import { tmpdir } from 'node:os';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { complaintAbout, localiser, strayAddress } from '../../src/samples/desk.ts';
import { planJobs, requirePrograms } from '../../src/samples/plan.ts';
import { departure } from '../../src/samples/shown.ts';
import { Terminal } from '../../src/samples/terminal.ts';
import { checkSources } from '../../src/site/checks/recipes.check.ts';
import { describeFinding } from '../../src/site/source/finding.ts';
import type { Shown } from '../../src/site/source/recipe.ts';
import { parsePage } from '../../src/site/source/source-page.ts';
import { directoryOf } from '../site/directory.ts';

const fence = (head: string, text: string) => `\`\`\`${head}\n${text}\n\`\`\``;
const fold = (...parts: string[]) => ['<RealKafka>', ...parts, '</RealKafka>'].join('\n\n');

describe('the content check', () => {
  const found = (ko: string, ru = ko) =>
    checkSources({ root: '.', pages: [parsePage('ko', 'a.mdx', ko), parsePage('ru', 'a.mdx', ru)] }).map(
      describeFinding,
    );

  test('lets the prose differ, but no command, mark or link', () => {
    expect(found(fold('하나', fence('sh', 'ls')), fold('Раз', 'Два', fence('sh', 'ls')))).toEqual([]);
    expect(found(fold(fence('sh', 'ls\nls -a')), fold(fence('sh', 'ls\nls -l')))).toEqual([
      'content/ko/a.mdx:5: "ls -a" stands where content/ru/a.mdx:5 has "ls -l".',
    ]);
    expect(found(fold(fence('sh fails', 'ls')), fold(fence('sh', 'ls')))).toHaveLength(1);
    expect(found(fold('[a](/ko/log/#real-kafka)', fence('sh', 'ls')), fold(fence('sh', 'ls')))).toHaveLength(1);
  });

  test.each([
    [fence('sh fail', 'ls'), '"fail" is no mark'],
    [fence('bash', 'ls'), 'commands are an "sh" block'],
    [fence('text', 'a'), 'no "sh" block of its own'],
    [`${fence('sh', 'ls')}\n\n${fence('text varies="("', 'a')}`, 'Invalid regular expression'],
  ])('refuses a block that would go unchecked: %#', (block, message) => {
    expect(found(fold(block))[0]).toContain(message);
  });
});

describe('shown output', () => {
  test.each<[shown: string, output: string, holds: boolean, marks?: Partial<Shown>]>([
    ['a  1\nb', 'noise\na\t1\n\nb\n', true],
    ['paid', 'unpaid', false],
    ['a.b', 'axb', false],
    ['a\nb', 'b\na', false],
    ['a\nb', 'b\na', true, { isAnyOrder: true }],
    ['paid', 'paid\npaid', false],
    ['paid\npaid', 'paid', false, { isAnyOrder: true }],
    ['paid\n…', 'paid\npaid', true],
    ['… Isr: 1,2 …', 'Isr: 1,2', true],
    ['… Isr: 1,2 …', 'Leader: 1 Isr: 1,2,3 Elr:', false],
    ['…Exception: no', 'a.b.Exception: no', true],
    ['crc: 42 count: 3', 'crc: 7 count: 3', true, { varies: /42/g }],
    ['Isr: 1,2', 'Isr: 2,1,3', false, { varies: /\d/g }],
    ['crc: 42 count: 3', 'crc: 7 count: 4', false, { varies: /42/g }],
  ])('%j against %j holds: %s', (text, output, holds, marks) => {
    const shown = { line: 1, text, isAnyOrder: false, varies: undefined, ...marks };
    expect(departure(shown, output) === undefined).toBe(holds);
  });
});

describe.skipIf(process.platform === 'win32')('the terminal', () => {
  function open(): Terminal {
    const terminal = new Terminal(tmpdir(), process.env);
    onTestFinished(() => terminal.close());
    return terminal;
  }
  const complaint = async (text: string, fails = false, timeoutMs = 20_000) =>
    complaintAbout({ file: 'a', line: 1, text, isSetup: false, fails }, await open().type(text, timeoutMs));

  test('keeps variables, hears both streams, and gives a command no input', async () => {
    const terminal = open();
    await terminal.type('A=가; cat', 20_000);
    expect(await terminal.type('echo $A; echo b >&2', 20_000)).toEqual({ output: '가\nb\n', failures: [] });
  });

  test('judges the status of every command', async () => {
    expect(await complaint('for n in 1; do ls /nowhere > /dev/null; true; done\ntrue')).toMatch(
      /^Status \d: ls \/nowhere/,
    );
    expect(await complaint('sleep 60 & P=$!\nkill -9 $P; wait $P')).toBeUndefined();
    expect(await complaint('f() { false; true; }; f')).toBe('Status 1: false');
    expect(await complaint('f() { false; }; until ! f | f; do :; done')).toBeUndefined();
    expect(await complaint('false\ntrue', true)).toBeUndefined();
    expect(await complaint('false\nfalse', true)).toContain('Status 1');
    expect(await complaint('true', true)).toContain('marked "fails"');
    expect(await complaint('fi')).toContain('The shell ended');
    expect(await complaint('sleep 60', false, 50)).toContain('did not end');
  });
});

test('a recipe reaches only its own ports and folders', () => {
  expect(localiser(21_001, '/s')('localhost:9093 localhost:$((9092 + n)) /tmp/{a,b} --size 9092')).toBe(
    'localhost:21002 localhost:$((21001 + n)) /s/{a,b} --size 9092',
  );
  expect(strayAddress('A://localhost:9092,B://localhost:$((9100 + n))')).toBeUndefined();
  for (const stray of ['localhost:5432', 'localhost:9092$n', '127.0.0.1:9092', 'A://:9092']) {
    expect(stray).toContain(strayAddress(`ls ${stray}`) ?? 'nothing');
  }
});

describe('the plan', () => {
  const chapters = {
    one: fold(fence('sh setup', 'start one'), fence('sh', 'use one')),
    two: fold('[a](/ru/one/#real-kafka)', fence('sh setup', 'kafka-server-start two')),
    three: fold('[a](/ru/two/#real-kafka)', fence('sh', 'python3 used.py\nkcat -L')),
  };
  const course = () =>
    directoryOf({
      'content/samples/used.py': '',
      'content/samples/unused.py': '',
      ...Object.fromEntries(
        Object.entries(chapters).flatMap(([name, text]) =>
          ['ko', 'ru'].map((lang) => [`content/${lang}/${name}.mdx`, text]),
        ),
      ),
    });

  test('follows links to the setup, and finds a recipe by its sample', () => {
    expect(planJobs(course(), ['used.py'])).toMatchObject([
      { name: 'three', needsOwnCluster: false, setup: [{ text: 'start one' }, { text: 'kafka-server-start two' }] },
    ]);
    expect(planJobs(course(), ['two'])).toMatchObject([{ needsOwnCluster: true }]);
  });

  test('refuses an unknown name, and a sample that nothing runs', () => {
    expect(() => planJobs(course(), ['thre'])).toThrow('the nearest is "three"');
    expect(() => planJobs(course(), [])).toThrow('unused.py: no recipe runs this sample');
  });

  test('names every missing program and who needs it', async () => {
    const jobs = planJobs(course(), ['three']);
    vi.stubEnv('PATH', directoryOf({}));
    onTestFinished(() => void vi.unstubAllEnvs());
    await expect(requirePrograms(jobs)).rejects.toThrow(/"python3" is missing.*by three.*\n"kcat" is missing/);
  });
});
