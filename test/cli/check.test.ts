import { execFileSync, spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { main } from '../../src/cli/main.ts';
import { setupFile } from '../fault-search/support.ts';
import { listing } from '../import/support.ts';

const folder = mkdtempSync(join(tmpdir(), 'offset-zero-check-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function cli(...words) {
  const [log, error] = (['log', 'error'] as const).map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  vi.spyOn(process.stdout, 'on').mockReturnThis();
  const status = await main(words);
  const [out, err] = [log, error].map((spy) => spy.mock.calls.join('\n'));
  vi.restoreAllMocks();
  return { status, out, err };
}

test('a finding gives status 1, is explained and fixed, and is saved without replacing another file', async () => {
  const saved = join(folder, 'found');
  const args = [
    'check',
    setupFile('acks-1'),
    '--faults',
    '1',
    '--harms',
    'loss',
    '--kinds',
    'isolate',
    '--save',
    saved,
  ];
  const { status, out } = await cli(...args);
  expect(status).toBe(1);
  expect(out).toMatch(/FOUND: an acknowledged record is lost after 1 fault.*isolate broker 1.*app\/acks: 1 -> all/s);
  expect((await cli('run', join(saved, 'acks-1-loss.yaml'))).status).toBe(0);
  writeFileSync(join(saved, 'acks-1-loss.yaml'), 'my notes');
  for (const _ of [1, 2]) await cli(...args, '--no-fix');
  expect(readdirSync(saved).sort()).toEqual(['acks-1-loss-2.yaml', 'acks-1-loss.yaml']);
  expect(readFileSync(join(saved, 'acks-1-loss.yaml'), 'utf8')).toBe('my notes');
});

test('a clean search gives 0 and never says safe; an unfinished one gives 3', async () => {
  const clean = await cli('check', setupFile('three-racks'), '--faults', '1', '--kinds', 'kill,wipe');
  expect(clean.status).toBe(0);
  expect(clean.out).toContain('NOTHING FOUND in');
  expect(clean.out).toContain('Searched: up to 1 fault of kill, wipe');
  expect(clean.out).not.toMatch(/safe/i);
  const cut = await cli('check', setupFile('three-racks'), '--limit', '5', '--json');
  expect(cut.status).toBe(3);
  expect(JSON.parse(cut.out)).toMatchObject({ format: 1, result: 'unfinished', searches: [{ status: 'stopped' }] });
});

test("a cluster's own files are searched shape by shape, and no password is printed", async () => {
  const topics = file(
    'topics.txt',
    [
      'Topic: pay\tPartitionCount: 1\tReplicationFactor: 2\tConfigs: min.insync.replicas=2',
      '\tTopic: pay\tPartition: 0\tLeader: 0\tReplicas: 0,1001\tIsr: 0,1001',
      'Topic: logs\tPartitionCount: 1\tReplicationFactor: 2\tConfigs: min.insync.replicas=1',
      '\tTopic: logs\tPartition: 0\tLeader: 1001\tReplicas: 1001,0\tIsr: 0,1001',
    ].join('\r\n'),
  );
  const producer = file('producer.properties', 'acks=-1\nssl.keystore.password=hunter2\n');
  const { status, out } = await cli('check', topics, producer, '--faults', '1', '--kinds', 'stop', '--json');
  expect(status).toBe(1);
  expect(out).not.toContain('hunter2');
  const byTopic = Object.fromEntries(JSON.parse(out).searches.map((one) => [one.shape.examples[0].topic, one]));
  expect(byTopic.logs).toMatchObject({ status: 'complete', findings: [], fix: null });
  expect(byTopic.pay).toMatchObject({
    findings: [{ harm: 'outage', replicas: [0, 1001], reasons: ['below-minimum'] }],
    fix: { changes: [{ address: 'pay/min.insync.replicas', from: 2, to: 1 }], remaining: [] },
  });
});

describe('a verdict on a cluster', () => {
  const quick = ['--faults', '1', '--kinds', 'stop', '--no-fix'];
  const orders = listing('orders', [[1, 2, 3]], 'min.insync.replicas=2');
  const accept = (...entries: string[]) => [
    '--accept',
    file('accepted.yaml', `format: 1\naccepted:\n${entries.map((entry) => `  - { ${entry} }\n`).join('')}`),
  ];

  test('names what it assumes on its own line', async () => {
    const { status, out } = await cli('check', file('orders.txt', orders), ...quick);
    expect(status).toBe(0);
    expect(out).toMatch(/^Nothing found in these schedules, assuming .*share a rack.*a producer with acks=all/m);
  });

  test('counts a partition that fails now', async () => {
    const args = ['check', file('now.txt', orders.replace('Isr: 1,2,3', 'Isr: 1')), ...quick];
    const { status, out } = await cli(...args);
    expect(status).toBe(1);
    expect(out).toContain('now.txt:2: orders-0 has fewer replicas in sync');
    expect((await cli(...args, ...accept('topic: orders, state: under-minimum, reason: a repair'))).status).toBe(0);
  });

  test('says what to supply when it hangs on eligible leader replicas', async () => {
    const args = ['check', file('blank.txt', orders), '--kinds', 'stop,wipe,cut', '--harms', 'loss', '--no-fix'];
    expect(await cli(...args)).toMatchObject({ status: 3, out: expect.stringContaining('--kafka VERSION') });
    expect((await cli(...args, '--kafka', '4.1.0')).status).toBe(0);
    expect(await cli(...args, '--kafka', '3.9')).toMatchObject({
      status: 1,
      out: expect.stringContaining('the same search finds no such loss'),
    });
    expect(await cli(...args, '--kafka', '7.9')).toMatchObject({ status: 2, err: expect.stringContaining('"7.9"') });
  });

  test('accepts under no-elr only what the feature would end', async () => {
    const check = (text: string) =>
      cli(
        'check',
        file('old.txt', text),
        '--kinds',
        'wipe,cut',
        '--harms',
        'loss',
        '--no-fix',
        ...accept('gap: no-elr, reason: until the upgrade'),
      );
    const older = orders.replace(/\tElr.*/, '');
    expect((await check(orders)).status).toBe(0);
    expect((await check(older)).status).toBe(0);
    expect((await check(older.replace('replicas=2', 'replicas=1'))).status).toBe(1);
  });

  test('fails only for what has not been accepted', async () => {
    const check = (topics: string[], entry: string) =>
      cli('check', file('single.txt', topics.map((name) => listing(name, [[1]])).join('')), ...quick, ...accept(entry));
    const entry = 'topic: logs-*, harm: outage, faults: 1, reason: they can wait';
    expect(await check(['logs-a'], entry)).toMatchObject({ status: 0, out: expect.stringContaining('they can wait') });
    const joined = await check(['logs-a', 'pay'], entry);
    expect(joined.status).toBe(1);
    expect(joined.out).toContain('- { topic: [ pay ], harm: outage, faults: 1, producer: app, reason: "" }');
    for (const other of [entry.replace('1', '2'), entry.replace('outage', 'loss'), `${entry}, producer: billing`]) {
      expect(await check(['logs-a'], other)).toMatchObject({
        status: 1,
        out: expect.stringContaining('accepts nothing'),
      });
    }
    expect(await check(['logs-a'], entry.replace('they can wait', '""'))).toMatchObject({
      status: 2,
      err: expect.stringContaining('accepted.yaml:3: the reason is empty'),
    });
  });

  test.each([
    ['format: 2\naccepted: []', 'this version reads format 1'],
    ['ssl.key.password=hunter2', 'no file of accepted findings'],
  ])('refuses %j as accepted findings', async (text, message) => {
    const { status, err } = await cli('check', file('orders.txt', orders), '--accept', file('other', text));
    expect([status, err.includes(message), err.includes('hunter2')]).toEqual([2, true, false]);
  });
});

test.skipIf(process.platform === 'win32')('a pipe, which can be read only once, stands for a file', async () => {
  const pipe = join(folder, 'pipe');
  execFileSync('mkfifo', [pipe]);
  spawn('sh', ['-c', 'echo retries=7 > "$0"', pipe]);
  const { status, out } = await cli('check', pipe, '--faults', '1', '--kinds', 'drop-response');
  expect(status).toBe(0);
  expect(out).toContain('producer retries=7');
});

test.each([
  [[], 'Name an experiment'],
  [['missing.yaml'], 'missing.yaml: no such file'],
  [[setupFile('acks-1'), '--faults', '4'], '--faults takes a whole number from 1 to 3, not "4"'],
  [[setupFile('acks-1'), '--kinds', 'kil'], 'The nearest to "kil" is "kill"'],
  [[setupFile('acks-1'), '--save', setupFile('acks-1')], 'findings cannot be saved there'],
  [[file('wide.yaml', 'format: 1\nbrokers: 10\ntopics: { t: { replication.factor: 10 } }')], "search's limit of 9"],
])('bad input gives 2 and prints no result: %j', async (args, message) => {
  expect(await cli('check', ...args)).toEqual({ status: 2, out: '', err: expect.stringContaining(message) });
});
